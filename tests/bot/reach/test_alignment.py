import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.physics.field import POST
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach import alignment
from tangent.reach.alignment import Commitment
from tangent.world import OCTANE
from tests.bot.builders import NORTH, SOUTH, car, rival

BALL, GOAL = Vec3(1000, 2000, 92.75), Vec3(0, 5120, 0)
across, along = st.floats(-4000, 4000), st.floats(-5000, 5000)


def test_the_worked_approach_point():
    point = alignment.approach_point(BALL, GOAL, 92.75, 100)
    assert point == pytest.approx((1059, 1816, 0), abs=0.5)
    assert (BALL.flat() - point).unit() == pytest.approx((-0.305, 0.952, 0), abs=0.001)


@pytest.mark.parametrize(("degrees", "miss"), [(5, 17), (10, 33), (20, 66), (30, 96)])
def test_a_heading_error_at_the_approach_point_misses_the_centre(degrees, miss):
    to_ball = BALL.flat() - alignment.approach_point(BALL, GOAL, 92.75, 100)
    heading = to_ball.unit().turned(math.radians(degrees))
    assert to_ball.perpendicular_to(heading).length() == pytest.approx(miss, abs=0.5)


def test_the_standoff_comes_from_the_hitbox():
    assert OCTANE.nose == pytest.approx(73, abs=0.2)
    long_nosed = car(0, 0, hitbox=OCTANE._replace(length=OCTANE.length + 40))
    short, long = (alignment.route_through_ball(me, BALL, GOAL) for me in (car(0, 0), long_nosed))
    assert long.runway - short.runway == pytest.approx(20)


@given(across, along, across, along, st.sampled_from([0, 1]))
def test_the_aim_is_always_between_the_posts_of_their_goal(x, y, ball_x, ball_y, team):
    me = car(x, y, team=team)
    aim = alignment.aim_between_posts(me, Vec3(ball_x, ball_y, 93))
    assert abs(aim.x) <= POST - 91.25
    assert aim.y == 5120 * me.attacks


def test_a_car_already_on_target_need_not_turn_to_the_centre():
    assert alignment.aim_between_posts(car(400, 0), Vec3(400, 2000, 93)).x == pytest.approx(400)


@pytest.mark.parametrize("keeper_x", [-400, 400])
def test_the_aim_is_away_from_the_keeper(keeper_x):
    aim = alignment.aim_between_posts(car(0, 0), Vec3(0, 2000, 93), [rival(keeper_x, 5000)])
    assert aim.x * keeper_x < -100_000


@pytest.mark.parametrize(
    ("off_line", "yaw", "verdict"),
    [
        (0.25, NORTH, Commitment.COMMIT),
        (0.25, SOUTH, Commitment.CORRECT),
        (0.35, NORTH, Commitment.CORRECT),
        (0.95, NORTH, Commitment.CORRECT),
        (1.05, NORTH, Commitment.REPOSITION),
    ],
)
def test_the_two_angle_checks(off_line, yaw, verdict):
    x, y, _ = Vec3(0, -1500).turned(off_line)
    assert alignment.commitment(car(x, y, yaw), Vec3(0, 0, 93), GOAL) is verdict


def test_a_crossing_ball_is_pushed_against_its_drift():
    push = alignment.push_direction(Vec3(0, 2000, 93), Vec3(1000, 0, 0), GOAL, 2000)
    assert push.x < 0
    assert angle_between(Vec3(1000, 0) + push * math.hypot(1000, 2000), Vec3(0, 1)) < 1e-9
