import inspect
import json
import re
from pathlib import Path

from tangent.pipeline import Pipeline
from tangent.search.rehearsing import RehearsingChooser
from tangent.tuning import Tuning
from tests.bot.builders import ball, car, played, rival, world

START = world(car(-500, 0, speed=900), ball(0, 2000), rival(300, 5000))


def test_the_diagram_in_the_docs_has_the_stages_of_a_tick_in_their_order():
    design = (Path(__file__).parents[2] / "docs" / "design.md").read_text(encoding="utf-8")
    diagram = design.split("```")[1]
    stages = re.findall(r"  # (.+)$", inspect.getsource(Pipeline.tick), re.MULTILINE)
    assert len(stages) == 6
    assert re.findall(r"\[(.+?)\]", diagram) == stages


def test_a_thought_explains_its_winner_and_runner_up_by_their_terms():
    why = json.loads(json.dumps(played(START, 0.2)[-1].explain()))
    assert {"label": why["chosen"], "applies": True} in why["behaviours"]
    assert {"label": "save", "applies": False} in why["behaviours"]
    for plan in (why["winner"], why["runner_up"]):
        assert abs(sum(plan["terms"].values()) - plan["score"]) < 0.01
        assert "time" in plan["terms"]


def test_the_winner_is_what_is_driven_and_the_runner_up_never_outscores_it():
    contested = world(car(-900, -2500, speed=600), ball(0, 0, 400), rival(300, 3400, speed=900))
    whys = []

    class Asked(Pipeline):
        def tick(self, world, effort=1.0):
            thought = super().tick(world, effort)
            whys.append((thought.choice, thought.explain()))
            return thought

    played(contested, 1.5, Asked(RehearsingChooser(Tuning()), Tuning()))
    for driven, why in whys:
        assert (why["winner"] or {}).get("kind") == (driven and driven.plan.name)
    pairs = [(why["winner"], why["runner_up"]) for _, why in whys if why["winner"]]
    leads = [won["score"] - lost["score"] for won, lost in pairs if lost]
    assert len(leads) > 50
    assert min(leads) >= 0


def test_a_plan_that_is_passed_over_is_shown_as_that_with_the_reason():
    beaten = world(car(-2500, -800, 0.0, speed=900), ball(0, -500), rival(0, 300, speed=500))
    thought = played(beaten, 0.2)[-1]
    why = thought.explain()
    assert (why["chosen"], why["winner"]) == ("defend", None)
    assert why["runner_up"]["kind"] == thought.best.plan.name
    late, allowed = map(float, re.findall(r"-?\d+\.\d+", why["because"])[:2])
    assert late > allowed


def test_asking_why_changes_nothing():
    class Asked(Pipeline):
        def tick(self, world, effort=1.0):
            thought = super().tick(world, effort)
            thought.explain()
            return thought

    asked = played(START, 0.5, Asked(RehearsingChooser(Tuning()), Tuning()))
    assert [t.controls for t in asked] == [t.controls for t in played(START, 0.5)]
