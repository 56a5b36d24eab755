import math

import numpy as np
import pytest

from tangent.control.driving import Pace, follow
from tangent.control.route import Route
from tangent.physics.rules import TICK
from tangent.physics.vectors import Vec3, flat_distance
from tangent.reach import eta
from tangent.reach.aerial import aerial_cost
from tangent.reach.arc_line import basic_eta
from tangent.reach.intercept import Runner, intercept
from tangent.reach.race import RaceTimer
from tangent_lab.calibration.driving import eta_trials
from tangent_lab.calibration.rig import Rig
from tests.bot.builders import NORTH, ball, car, predicted, rival, world

WORKED = Route(Vec3(600, 800), reach=40)


@pytest.mark.parametrize("aligned", [False, True])
def test_the_eta_is_what_the_controller_takes(aligned):
    errors = [abs(t.planner / t.driven - 1) for t in eta_trials(60, 1, aligned=aligned)]
    assert np.median(errors) < 0.04
    assert np.percentile(errors, 90) < 0.10


@pytest.mark.parametrize(
    ("speed", "driven"), [(800, 0.85), (1000, 0.85), (1400, 0.89), (2000, 1.03)]
)
def test_the_planner_is_near_the_best_simple_drive_to_the_worked_target(speed, driven):
    assert eta.plan(car(0, 0, 0, speed, 100), WORKED).time == pytest.approx(driven, rel=0.12)


def test_a_slow_car_speeds_up_on_the_arc():
    assert eta.plan(car(0, 0, 0, 800, 100), WORKED).time < basic_eta(600, 800, 800, 100)[0] - 0.1


def test_from_rest_and_rolling_backwards_take_longer_but_have_an_answer():
    moving, still, backing = (eta.plan(car(0, 0, 0, v), WORKED).time for v in (800, 0, -800))
    assert moving < still < backing < 3


def test_a_target_just_behind_is_reversed_to():
    assert eta.plan(car(0, 0), Route(Vec3(0, -600))).pace.reverse
    assert not eta.plan(car(0, 0), Route(Vec3(0, -4000))).pace.reverse


def test_the_nose_arrives_before_the_origin():
    point, nose = (eta.plan(car(0, 0, NORTH, 2300), Route(Vec3(0, 2300), reach=r)) for r in (0, 73))
    assert point.time - nose.time == pytest.approx(73 / 2300)


@pytest.mark.parametrize("time", [2.2, 3.0, 4.5])
def test_the_controller_arrives_at_the_planned_time(time):
    rig, route = Rig(car(0, 0, 0.5, 900, 80)), Route(Vec3(-500, 2500))
    while rig.time < time - TICK / 2:
        rig.step(follow(rig.car, route, Pace(arrive_in=time - rig.time)))
    assert flat_distance(rig.car.position, route.target) < 30


def test_the_intercept_is_the_first_slice_that_can_be_reached():
    runner, path = (
        Runner.of(car(0, -2000, NORTH, 1000), 0),
        predicted(ball(-1500, 0, velocity=(900, 0, 0))),
    )
    found = intercept(runner, path)
    assert runner.slack(found.ball, found.time) == pytest.approx(0, abs=0.03)
    for earlier in np.arange(0, found.time - 0.05, 0.05):
        assert runner.slack(path.position(earlier), earlier) < 0


def test_a_nearer_opponent_that_faces_away_loses_the_race():
    me, spot = car(0, -2200, NORTH, 1400), ball(0, 0)
    facing, away = (
        RaceTimer().update(world(me, spot, rival(0, 1500, yaw, 1400))) for yaw in (-NORTH, NORTH)
    )
    assert facing.their_time < facing.mine.time < away.their_time


def test_a_carried_ball_is_not_predicted_to_drop():
    carried = ball(0, 980, 150, velocity=(0, -1200, 0))
    race = RaceTimer().update(world(car(0, -3000), carried, rival(0, 1000, speed=1200)))
    assert race.path.position(1.5) == pytest.approx((0, -820, 150))


def test_an_aerial_must_fit_the_thrust_and_the_tank():
    point = Vec3(0, 1500, 1200)
    cost = aerial_cost(car(0, 0, speed=800, boost=100), point, 1.9, second_jump=True)
    assert 15 < cost < 60
    assert (
        aerial_cost(car(0, 0, speed=800, boost=cost - 1), point, 1.9, second_jump=True) == math.inf
    )
    assert aerial_cost(car(0, 0, speed=800, boost=100), point, 0.9, second_jump=True) == math.inf
