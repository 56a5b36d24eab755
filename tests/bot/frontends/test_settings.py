import sys
from itertools import accumulate
from unittest.mock import patch

import pytest

from tangent.frontends.pacing import Pacer
from tangent.tuning import PARAMETERS, Tuning
from tests.bot.frontends.agents import agent, goes_for_the_ball, match_settings, packet


def test_every_default_is_inside_its_own_range():
    assert [p.name for p in PARAMETERS.values() if not p.low <= p.default <= p.high] == []


@pytest.mark.parametrize("text", ["False", "false", "NO", "0", "off"])
def test_a_switch_is_read_however_it_is_typed(text):
    assert agent(draw=text).tuning.draw is False


@pytest.mark.parametrize(
    ("key", "text", "allows"),
    [
        ("draw", "maybe", "True or False"),
        ("rehearsal_ticks", "1e9", "a whole number from 50 to 2000"),
        ("rehearsal_ticks", "300 # more", "a whole number from 50 to 2000"),
        ("time_cost", "nan", "a number from 0 to 0.4"),
        ("time_cost", "", "a number from 0 to 0.4"),
    ],
)
def test_a_bad_value_is_named_and_the_bot_plays_on_its_default(key, text, allows):
    bot = agent(**{key: text})
    (message,) = bot.logger.error.call_args.args
    assert key in message
    assert allows in message
    assert getattr(bot.tuning, key) == getattr(Tuning(), key)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"rehearsal": False}, "switched off"),
        ({"match": match_settings("Hoops")}, "not the standard"),
    ],
)
def test_playing_without_rehearsal_is_said_once(options, reason):
    bot = agent(**options)
    assert goes_for_the_ball(bot)
    ((message,),) = (call.args for call in bot.logger.warning.call_args_list)
    assert reason in message


def test_a_machine_without_rocketsim_still_has_a_bot():
    with patch.dict(sys.modules, {"RocketSim": None}):
        for name in [name for name in sys.modules if name.startswith("tangent.")]:
            if name.endswith(("rehearsing", "rehearsal")):
                del sys.modules[name]
        bot = agent()
        assert goes_for_the_ball(bot)
    assert "could not be loaded" in bot.logger.warning.call_args.args[0]


def test_the_rules_come_from_the_packet_and_the_match():
    made = packet()
    made.game_info.world_gravity_z = -325
    made.game_ball.collision_shape.type, made.game_ball.collision_shape.sphere.diameter = 1, 300
    bot = agent(match=match_settings(boost_amount="Unlimited", boost_strength="2x"))
    rules = bot._reader.read(made, 0, False).rules
    assert rules[:5] == pytest.approx((325, 150, 2 * 991.667, 2 * 1058.333, 0))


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


@pytest.mark.parametrize(
    ("gap", "spent", "sheds"), [(2, 0.012, True), (2, 0.002, False), (1, 0.012, False)]
)
def test_rehearsals_are_shed_only_when_slow_ticks_miss_frames(gap, spent, sheds):
    pacer = Pacer()
    for tick in range(1, 10):
        pacer.update(tick * gap / 120, spent)
    assert (pacer.effort < 0.2) == sheds
    for tick in range(600):
        pacer.update(1 + tick / 120, 0.002)
    assert pacer.effort == 1


@pytest.mark.parametrize(("gaps", "more"), [([2], True), ([4], True), ([1] * 9 + [2], False)])
def test_a_slow_game_gets_more_rehearsal_a_packet_but_lost_packets_do_not(gaps, more):
    pacer = Pacer()
    for tick in accumulate(gaps * 30):
        pacer.update(tick / 120, 0.002)
    assert (pacer.effort > 1) == more
