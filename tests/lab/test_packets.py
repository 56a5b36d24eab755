"""What a bot sees must look like the game."""

from math import dist, pi

import pytest
from pytest import approx

from tangent_lab.host.rules import Rules
from tangent_lab.scenarios.layout import BALL_REST, Ball, Car, driving
from tests.lab.helpers import OUT_OF_THE_WAY, advance, place


@pytest.mark.parametrize(
    ("car_id", "hitbox"), [(23, (118.01, 84.20, 36.16)), (403, (127.93, 83.28, 31.30))]
)
def test_the_hitbox_is_the_one_the_game_reports_for_the_looks_file(
    start, write_bot, car_id, hitbox
):
    box = start(write_bot(car_id=car_id)).frame.packet.game_cars[0].hitbox
    assert (box.length, box.width, box.height) == approx(hitbox, abs=0.01)


def test_spawn_boost_is_rounded_up_and_a_repeated_name_is_numbered(start):
    first, second = start("idle", "idle").frame.packet.game_cars[:2]
    assert (first.boost, first.name, second.name) == (34, "Idle", "Idle (2)")


def test_a_rotation_that_is_set_reads_back_the_same(start):
    session = start("idle")
    place(session, OUT_OF_THE_WAY, Car((0, 0, 900), (0.3, -2.0, 1.1)))
    turn = session.frame.packet.game_cars[0].physics.rotation
    assert (turn.pitch, turn.yaw, turn.roll) == approx((0.3, -2.0, 1.1), abs=1e-4)


def test_a_taken_pad_counts_up_until_it_returns(start):
    session = start("idle")
    pad = session.frame.packet.game_boosts[0]
    place(session, OUT_OF_THE_WAY, driving(0, -4240, pi / 2, 1000, 0))
    advance(session, 121)
    assert (pad.is_active, pad.timer) == (False, approx(1.0, abs=0.02))
    advance(session, 365)
    assert (pad.is_active, pad.timer) == (True, 0)


@pytest.mark.parametrize(
    ("button", "jumped", "burnt"), [("jump", True, False), ("boost", False, True)]
)
def test_each_button_does_its_own_job(start, write_bot, button, jumped, burnt):
    session = start(write_bot(f"return Controls({button}=self.ticks > 10)"))
    advance(session, 30)
    car = session.frame.packet.game_cars[0]
    assert (car.jumped, car.boost < 34) == (jumped, burnt)


def test_a_touch_names_the_car_and_lies_on_the_near_side_of_the_ball(start):
    session = start("idle", "idle")
    cars = driving(-3000, 0, 0, 0, 0), driving(0, 400, -pi / 2, 1500, 0)
    place(session, Ball((0, 0, BALL_REST)), *cars)
    touch = session.frame.packet.game_ball.latest_touch
    assert touch.time_seconds == 0
    advance(session, 30)
    assert (touch.player_index, touch.team, touch.player_name) == (1, 1, "Idle (2)")
    assert touch.hit_location.y > 50 and touch.hit_normal.y < -0.8


def test_a_demolished_car_comes_back_in_its_own_half_after_three_seconds(start):
    session = start("idle", "idle")
    place(session, OUT_OF_THE_WAY, driving(0, -250, pi / 2, 2300, 0), driving(0, 0, 0, 0, 0))
    attacker, victim = session.frame.packet.game_cars[:2]
    advance(session, 360)
    assert victim.is_demolished and attacker.score_info.demolitions == 1
    advance(session, 20)
    assert not victim.is_demolished and victim.physics.location.y == approx(4608, abs=5)


def test_the_prediction_comes_true_through_bounces(start, write_bot):
    session = start(
        write_bot("""
        prediction = self.get_ball_prediction_struct()
        first, later = prediction.slices[0], prediction.slices[200]
        at = later.physics.location
        self.say((prediction.num_slices, first.game_seconds, later.game_seconds, at.x, at.y, at.z))
        """)
    )
    place(session, Ball((2500, 0, 500), (1500, 300, 0)))
    advance(session, 51)
    count, first, later, *predicted = map(float, session.frame.labels[0].strip("()").split(","))
    assert count == 360 and later - first == approx(200 / 60, abs=1e-3)
    assert session.info.seconds_elapsed - first == approx(1 / 120, abs=1e-3)
    advance(session, round(120 * (later - session.info.seconds_elapsed)))
    assert dist(predicted, (session.ball.x, session.ball.y, session.ball.z)) < 1


def test_field_settings_and_the_older_getters_answer(start, write_bot):
    bot = write_bot("""
    field, mutators = self.get_field_info(), self.get_match_settings().MutatorSettings()
    old = self.get_ball_prediction().Slices(0).Physics().Location().Z()
    turn = self.get_rigid_body_tick().players[0].state.rotation
    goal = field.goals[1].location.y
    self.say((field.num_boosts, goal, mutators.GravityOption(), old, round(turn.z)))
    """)
    session = start(bot, rules=Rules(countdown=False, mutators={"gravity": "Low"}))
    place(session, Ball((0, 0, 1000)), driving(0, -2000, pi, 0, 0))
    advance(session, 1)
    assert session.frame.labels[0].replace("-", "") == "(34, 5120.0, 1, 1000.0, 1)"


def test_a_still_ball_in_the_air_falls_at_the_mutators_gravity(start):
    session = start("idle", rules=Rules(countdown=False, mutators={"gravity": "Low"}))
    place(session, Ball((0, 0, 1000)))
    advance(session, 120)
    assert session.info.world_gravity_z == -325
    assert session.ball.z == approx(1000 - 325 / 2, abs=3)


def test_unlimited_double_strength_boost(start, write_bot):
    bot, speeds = write_bot("return Controls(boost=True)"), {}
    for strength in ("1x", "2x"):
        mutators = {"boost_amount": "Unlimited", "boost_strength": strength}
        session = start(bot, rules=Rules(countdown=False, mutators=mutators))
        place(session, OUT_OF_THE_WAY, driving(-2000, 500, 0, 1420, 100))
        advance(session, 31)
        car = session.frame.packet.game_cars[0]
        speeds[strength] = car.physics.velocity.x
        assert car.boost == 100
    assert speeds["2x"] - speeds["1x"] == approx(991.7 / 4, rel=0.05)


@pytest.mark.parametrize("allowed", [True, False])
def test_state_setting_works_only_when_the_match_allows_it(start, write_bot, allowed):
    bot = write_bot(
        "self.set_game_state(GameState(ball=BallState(Physics(location=Vector3(x=700)))))",
        module="from rlbot.utils.game_state_util import *",
    )
    session = start(bot, rules=Rules(countdown=False, state_setting=allowed))
    advance(session, 2)
    assert session.ball.x == approx(700 * allowed)
