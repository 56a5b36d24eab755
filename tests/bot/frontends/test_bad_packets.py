import math
from functools import reduce
from unittest.mock import patch

import pytest
import RocketSim
from hypothesis import given, settings
from hypothesis import strategies as st
from rlbot.utils.structures.ball_prediction_struct import BallPrediction
from rlbot.utils.structures.game_data_struct import FieldInfoPacket, GameTickPacket

from tangent.pipeline import Pipeline
from tests.bot.frontends.agents import agent, goes_for_the_ball, match_settings, packet

BODY = [
    *(
        f"physics.{part}.{axis}"
        for part in ("location", "velocity", "angular_velocity")
        for axis in "xyz"
    ),
    *(f"physics.rotation.{angle}" for angle in ("pitch", "yaw", "roll")),
]
numbers = st.floats(-6000, 6000) | st.floats(width=32) | st.sampled_from([0.0, math.nan, math.inf])
slots = st.sampled_from([0, 0, 1, 2, 63])
flags = ["is_demolished", "has_wheel_contact", "jumped", "double_jumped"]
phases = ["is_round_active", "is_kickoff_pause", "is_match_ended", "is_overtime"]
faults = st.one_of(
    st.tuples(slots, st.sampled_from([*BODY, "hitbox.length", "hitbox_offset.x"]), numbers),
    st.tuples(slots, st.sampled_from(flags), st.booleans()),
    st.tuples(slots, st.sampled_from(["boost", "team"]), st.integers(-5, 255)),
    st.tuples(
        st.just("game_ball"), st.sampled_from([*BODY, "collision_shape.sphere.diameter"]), numbers
    ),
    st.tuples(
        st.just("game_info"),
        st.sampled_from(["seconds_elapsed", "world_gravity_z", "game_time_remaining"]),
        numbers,
    ),
    st.tuples(st.just("game_info"), st.sampled_from(phases), st.booleans()),
)
ticks = st.tuples(st.sampled_from([0, 1, 2, 2, 4, 6, 64]), st.lists(faults, max_size=6))


def spoiled(time, cars, changes):
    made = packet(time, cars)
    made.game_ball.collision_shape.type = 1
    for owner, path, value in changes:
        *parents, name = path.split(".")
        root = made.game_cars[owner] if isinstance(owner, int) else getattr(made, owner)
        setattr(reduce(getattr, parents, root), name, value)
    return made


def prediction(count, start=10.0, x=-1200.0):
    made = BallPrediction()
    made.num_slices = count
    for index, piece in enumerate(made.slices):
        piece.game_seconds = start + index / 60
        piece.physics.location.x, piece.physics.location.y, piece.physics.location.z = x, 500, 93.15
    return made


def only_finite(make):
    """RocketSim's `make`, but refusing what would poison an arena. The guard then logs it."""

    def checked(*numbers):
        assert all(map(math.isfinite, numbers)), numbers
        return make(*numbers)

    return checked


@patch.multiple(
    RocketSim,
    **{name: only_finite(getattr(RocketSim, name)) for name in ("Vec", "RotMat", "CarControls")},
)
@settings(max_examples=60)
@given(st.lists(ticks, max_size=8), st.booleans())
def test_any_packets_get_legal_controls_and_play_resumes_after_them(sequence, rehearsal):
    bot = agent(rehearsal=rehearsal)
    for number, (cars, changes) in enumerate(sequence):
        for repeat in range(3):
            out = bot.get_output(spoiled(9 + (3 * number + repeat) / 120, cars, changes))
            assert all(
                -1 <= stick <= 1
                for stick in (out.throttle, out.steer, out.pitch, out.yaw, out.roll)
            )
    assert not bot.logger.exception.called
    assert goes_for_the_ball(bot)


@pytest.mark.parametrize(
    "slices",
    [
        prediction(360, start=1.0),
        prediction(0),
        prediction(1),
        prediction(360, x=math.nan),
        prediction(360, x=3000),
        prediction(9999),
    ],
    ids=["all in the past", "none", "one", "not numbers", "of another ball", "too many"],
)
def test_a_useless_prediction_is_done_without(slices):
    assert goes_for_the_ball(agent(prediction=slices))


def test_all_zero_packets_before_the_match_are_sat_out():
    bot = agent()
    assert bot.get_output(GameTickPacket()).throttle == 0
    assert goes_for_the_ball(bot)


def test_a_35th_pad_far_outside_the_map_is_ignored():
    field = FieldInfoPacket()
    field.num_boosts = 35
    field.boost_pads[12].location.x = -187_562
    bot = agent(field=field)
    assert goes_for_the_ball(bot)
    assert [pad.slot for pad in bot._reader.read(packet(), 0, False).pads] == [
        *range(12),
        *range(13, 35),
    ]


def test_a_demolished_teammate_does_not_keep_the_ball():
    made = packet(cars=3)
    made.game_cars[2].physics.location = made.game_ball.physics.location
    assert len(agent()._reader.read(made, 0, False).teammates) == 1
    made.game_cars[2].is_demolished = True
    assert agent()._reader.read(made, 0, False).teammates == ()


def test_a_clock_that_goes_back_starts_afresh():
    bot = agent()
    assert goes_for_the_ball(bot, time=500.0)
    assert goes_for_the_ball(bot, time=3.0)


@pytest.mark.parametrize("mode", ["Hoops", "Dropshot", "Hockey", "Rumble", "Heatseeker"])
def test_other_modes_are_played_without_errors(mode):
    assert goes_for_the_ball(agent(match=match_settings(mode)))


@pytest.mark.parametrize("mode", ["Hoops", "Dropshot"])
def test_with_no_goal_to_defend_a_lost_race_is_still_run(mode):
    def label(in_mode):
        bot, made = agent(match=match_settings(in_mode), rehearsal=False), packet()
        me, rival = (player.physics for player in made.game_cars[:2])
        me.location.x, me.location.y, me.rotation.yaw = -1200, 3000, 0
        rival.location.x, rival.location.y, rival.rotation.yaw = -1200, 700, -math.pi / 2
        bot.get_output(made)
        return bot.renderer.draw_string_3d.call_args_list[0].args[3]

    assert (label("Soccer"), label(mode)) == ("defend", "track_ball")


def test_a_paused_game_repeats_its_packet_and_play_resumes_after_it():
    bot = agent()
    assert goes_for_the_ball(bot)
    for _ in range(300):
        bot.get_output(packet(11.0))
    assert goes_for_the_ball(bot, time=11.0)


def test_the_last_guard_drives_at_the_ball_and_logs_once():
    bot = agent()
    with patch.object(Pipeline, "tick", side_effect=ZeroDivisionError):
        outputs = [bot.get_output(packet(10 + tick / 120)) for tick in range(50)]
    assert all(out.throttle == 1 and out.steer > 0 for out in outputs)
    assert (bot.guard_uses, bot.logger.exception.call_count) == (50, 1)
