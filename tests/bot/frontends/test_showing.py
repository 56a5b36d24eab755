"""What the agent shows of its thinking: its drawing, and `explain`."""

import json
import re

import pytest

from tangent.strikes.hit.driving import Way
from tests.bot.frontends.agents import ROOT, agent, packet


def test_the_label_target_approach_point_ball_and_circle_are_drawn():
    bot = agent(rehearsal=False)
    bot.get_output(packet())
    pen = bot.renderer
    assert pen.draw_string_3d.call_args_list[0].args[3] == "track_ball"
    assert pen.draw_line_3d.call_args.args[1] == pytest.approx((-1200, 500, 93), abs=3)
    assert pen.draw_rect_3d.call_count == 2
    path, circle = (call.args[0] for call in pen.draw_polyline_3d.call_args_list)
    assert path[0] == pytest.approx((-1200, 500, 93), abs=3)
    assert max((point - circle[0]).length() for point in circle) == pytest.approx(2 * 145, abs=1)


@pytest.mark.parametrize("options", [{"draw": False}, {"rendering": False}])
def test_with_drawing_off_nothing_is_drawn_and_play_is_the_same(options):
    quiet, drawing = agent(**options), agent()
    for tick in range(30):
        now = packet(10 + tick / 120)
        assert vars(quiet.get_output(now)) == vars(drawing.get_output(now))
    assert quiet.renderer.mock_calls == []
    assert drawing.renderer.mock_calls != []


def test_the_last_answer_is_explained_in_json_until_there_is_no_car():
    bot = agent()
    bot.get_output(packet())
    assert json.loads(json.dumps(bot.explain()))["chosen"] == "track_ball"
    bot.get_output(packet(cars=0))
    assert bot.explain() is None


def test_a_role_is_only_shown_in_a_team():
    def role(cars):
        bot = agent(index=cars - 2)
        bot.get_output(packet(cars=cars))
        return bot.role

    assert [role(2), role(6)] == ["", "guard"]


def names_in(folder, pattern):
    files = (ROOT / "src" / "tangent" / folder).rglob("*.py")
    files = (file for file in files if file.stem not in ("weights", "cover"))  # never shown
    return {name for file in files for name in re.findall(pattern, file.read_text())}


def test_every_behaviour_plan_and_term_is_in_the_glossary():
    bot = agent()
    bot.get_output(packet())
    why = bot.explain()
    glossary = why["glossary"]
    assert {shown["label"] for shown in why["behaviours"]} == glossary["behaviours"].keys()
    plans = names_in("strikes", r'(?:return|else) "([a-z ]+)"') | {way.value for way in Way}
    assert plans == glossary["plans"].keys()
    terms = names_in("value", r'(?:[{ ]|worth\[)"([a-z ]+)"(?:: |\] =)')
    assert terms | {"doubt", "in hand", "miss"} == glossary["terms"].keys()


def test_the_legend_has_every_kind_and_colour_that_is_drawn():
    kinds = {"Text": "text", "Line": "line", "Mark": "square"}
    drawn = names_in("frontends", r'yield (Text|Line|Mark)\(.*?"(\w+)"(?: if .* "(\w+)")?\)')
    bot = agent()
    bot.get_output(packet())
    assert {entry[:2] for entry in bot.explain()["legend"]} == {
        (kinds[kind], colour) for kind, *colours in drawn for colour in colours if colour
    }
