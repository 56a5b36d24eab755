"""The search, on a toy kind of plan and a toy evaluator, with no simulator."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from tangent.control.controls import Controls
from tangent.control.plan import Plan
from tangent.control.route import Route
from tangent.reach.race import RaceTimer
from tangent.search.choice import Choice, Dropped
from tangent.search.incumbent import Incumbent
from tangent.search.search import Search
from tangent.search.task import Task
from tangent.sim.touch import Touch
from tangent.strikes.brief import Kind, Purpose
from tangent.tuning import Tuning
from tangent.value.evaluator import Evaluator
from tangent.value.outcome import Term
from tests.bot.builders import ball, car, world

START = world(car(0, 0), ball(0, 1000))
RACE = RaceTimer().update(START)
REHEARSAL_TICKS = 50


@dataclass(frozen=True, kw_only=True)
class Dial(Plan):
    setting: float
    name = "dial"

    def controls(self, car, ball, time):
        return Controls(steer=self.setting)

    def varied(self, world, path, rng):
        return replace(self, setting=self.setting + rng.gauss(0, 0.1))


def propose(brief, rng):
    if brief.could_win(0.4):
        spot = brief.race.path.position(0.4)
        yield Dial(time=0.4, ball=spot, route=Route(spot), setting=rng.uniform(-1, 1))


DIAL = Kind(Purpose.HIT, propose)


class Stage:
    def __init__(self, touches=lambda plan, slip: True):
        self.touches, self.rehearsals = touches, 0

    def rehearse(self, plan, world, race, slip, until):
        self.rehearsals += 1
        yield REHEARSAL_TICKS
        return Touch(plan.time, world.me, race.path) if self.touches(plan, slip) else 500.0


def task(worth, ceiling=9.0, **fields):
    term = Term(lambda outcome, _: {"dial": worth(outcome.plan.setting)}, lambda *_: ceiling)
    return Task(START, RACE, [DIAL], Evaluator([term], Tuning()), Tuning())._replace(**fields)


def searched(stage, task, frames=60):
    search = Search(stage)
    return search, [search.improve(task) for _ in range(frames)][-1]


@pytest.mark.parametrize("best", [-0.6, 0.35])
def test_it_finds_whatever_the_evaluator_likes_best(best):
    _, choice = searched(Stage(), task(lambda setting: -abs(setting - best)))
    assert choice.plan.setting == pytest.approx(best, abs=0.03)
    assert choice.score == pytest.approx(sum(choice.terms.values()))


def test_a_plan_that_misses_is_never_offered_however_good_it_would_be():
    _, choice = searched(Stage(lambda plan, _: plan.setting < 0), task(lambda setting: setting))
    assert -0.05 < choice.plan.setting < 0
    assert searched(Stage(lambda *_: False), task(abs))[1] is None


def test_a_slightly_better_plan_loses_if_a_small_error_makes_it_miss():
    stage = Stage(lambda plan, slip: plan.setting < 0.5 or slip.ball.length() == 0)
    search, greedy = Search(stage), task(lambda setting: 0.1 * min(setting, 1), effort=4.0)
    for tick in range(40):
        choice = search.improve(greedy._replace(world=START._replace(time=tick / 120)))
    assert 0.3 < choice.plan.setting < 0.5


def test_a_jump_that_began_while_a_better_plan_on_the_floor_was_rehearsed_is_seen_through():
    incumbent, spot = Incumbent(Stage(), Random(0)), START.ball.position
    jump = Dial(time=0.4, ball=spot, route=Route(spot), lead=0.35, setting=0.0)
    incumbent.task = task(lambda setting: setting)
    incumbent.best = Choice.of(jump, {"dial": 0.0}, RACE.path)
    rehearsal = incumbent.attempt(replace(jump, lead=0.0, setting=1.0))
    next(rehearsal)
    incumbent.task = incumbent.task._replace(world=START._replace(time=0.08))
    with pytest.raises(StopIteration) as end:
        while True:
            next(rehearsal)
    list(incumbent.challenge(end.value.value))
    assert incumbent.best.plan is jump


def test_a_frame_spends_its_budget_and_no_more():
    stage = Stage()
    searched(stage, task(abs), frames=20)
    most = 20 * Tuning().rehearsal_ticks / REHEARSAL_TICKS
    assert 0.3 * most < stage.rehearsals <= most
    idle = Stage()
    assert searched(idle, task(abs, effort=0.0))[1] is None
    assert idle.rehearsals == 0


def test_a_step_that_would_overrun_the_frame_waits_for_the_next():
    class Lumpy(Stage):
        def rehearse(self, plan, world, race, slip, until):
            yield 0.7 * Tuning().rehearsal_ticks
            self.rehearsals += 1
            return 500.0

    stage = Lumpy()
    searched(stage, task(abs), frames=20)
    assert 15 <= stage.rehearsals <= 20


def test_nothing_new_is_proposed_once_the_best_has_reached_the_ceiling():
    search, choice = searched(Stage(), task(lambda _: 1.0, ceiling=1.0), frames=10)
    assert all(
        abs(c.plan.setting - choice.plan.setting) < 0.45 for c in search.incumbent.challengers
    )


def test_a_plan_is_dropped_when_the_behaviour_wants_another_kind():
    search, _ = searched(Stage(), task(abs), frames=5)
    assert search.improve(task(abs, kinds=[])) is None
    assert search.incumbent.dropped is Dropped.UNWANTED
