"""An opponent who is too late for the ball, and throws itself in its way."""

import math

from hypothesis import given
from hypothesis import strategies as st

from tangent.physics.vectors import Vec3
from tangent.reach.intercept import Runner
from tangent.value.charge import first_passing
from tests.bot.builders import NORTH, SOUTH, ball, rival

TOUCH = 0.2  # s


def hit(turn, climb=0.0):
    return ball(0, 0, velocity=(2400 * math.sin(turn), 2400 * math.cos(turn), climb))


def charger(x=0.0, y=1300.0, yaw=SOUTH, speed=1500.0):
    return Runner.of(rival(x, y, yaw, speed), 0.0)


def blocked(struck, runner):
    return first_passing(struck, TOUCH, [runner]).blocked


def test_a_hit_straight_at_a_charging_car_is_blocked_and_one_well_wide_is_not():
    assert blocked(hit(0.0), charger()) > 0.8
    assert blocked(hit(0.9), charger()) < 0.3


def test_a_ball_over_a_car_that_has_not_jumped_gets_past():
    assert blocked(hit(0.0, climb=1800.0), charger()) < 0.3


def test_a_car_that_keeps_its_distance_or_follows_the_ball_is_not_charging():
    for runner in (charger(yaw=NORTH), charger(speed=0.0, y=2500.0), charger(y=-900.0, yaw=NORTH)):
        assert first_passing(hit(0.0), TOUCH, [runner]) is None


def test_of_two_chargers_the_nearer_is_met_first():
    near, far = charger(), charger(y=2200.0)
    assert first_passing(hit(0.0), TOUCH, [far, near]).charger is near


def test_a_beaten_charger_is_behind_the_ball():
    passing = first_passing(hit(0.6), TOUCH, [charger()])
    assert not passing.beaten.car.is_goal_side(passing.ball + Vec3(0.0, 100.0))


@given(st.floats(-0.8, 0.8), st.floats(-300.0, 300.0), st.floats(900.0, 2200.0))
def test_left_and_right_are_alike(turn, x, speed):
    one, other = (blocked(hit(s * turn), charger(s * x, speed=speed)) for s in (1, -1))
    assert math.isclose(one, other, abs_tol=1e-6)
