import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.control.driving import Pace
from tangent.control.pilot import Pilot
from tangent.control.route import Route
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import Vec3, from_heading
from tangent.reach.drives import TIMES, Legs, drive, off_the_floor, picked_up, place_of
from tangent.reach.intercept import Runner
from tangent.world import Pad
from tangent_lab.calibration.rig import Rig
from tests.bot.builders import NORTH, car


def one_drive(me, heading, speed, boost=False):
    legs = Legs(
        np.full((1, 2), heading), np.full((1, 2), speed), np.full((1, 2), boost), np.ones(1)
    )
    return drive(Runner.of(me, 0.0), legs)


@pytest.mark.parametrize(
    ("start", "turn", "speed", "boost"),
    [(0, 0, 1400, False), (1000, 1.2, 2300, True), (1400, 0, 400, False), (700, -2.5, 1400, False)],
)
def test_a_drive_ends_near_where_the_real_controls_take_the_car(start, turn, speed, boost):
    me = car(0, -1000, NORTH, start, boost=40)
    rig, pilot, step = Rig(me), Pilot(), 9
    while rig.time < TIMES[step]:
        route = Route(rig.car.position.flat() + from_heading(NORTH + turn) * 2500)
        pace = Pace(top_speed=speed, boost=boost)
        rig.step(pilot.drive(rig.car, rig.time, route, pace, flips=False))
    planned = one_drive(me, NORTH + turn, speed, boost)
    assert abs(planned.place[step, 0] - place_of(rig.car.position)) < 250
    assert planned.boost[step, 0] == pytest.approx(rig.car.boost, abs=10)


@given(st.floats(-500, 2300), st.floats(0, 100), st.floats(-7, 7), st.floats(0, 2300))
def test_no_drive_beats_top_speed_or_spends_boost_that_it_lacks(start, tank, heading, speed):
    planned = one_drive(car(0, 0, NORTH, start, tank), heading, speed, boost=True)
    assert planned.speed.max() <= TOP_SPEED + 1e-6
    assert 0 <= planned.boost.min() <= planned.boost.max() <= tank


def test_a_pad_is_taken_once_and_only_if_it_is_on_the_way_and_back_in_time():
    def taken(x, wait=0.0, big=False):
        pads = [Pad(Vec3(x, 1000, 70), big, wait)]
        return picked_up(one_drive(car(0, 0, NORTH, 500), math.pi / 2, 500), pads, 0.0).sum()

    assert (taken(50), taken(50, big=True), taken(50, wait=1.0)) == (12, 100, 12)
    assert taken(400) == taken(50, wait=3.0) == 0


def test_the_mouth_of_a_goal_is_floor_and_the_wall_beside_it_is_not():
    middle, mouth, beside, net = off_the_floor(np.array([0, -5100j, 1500 - 5100j, -5700j]), 200)
    assert middle == mouth == 0 < beside < net


def test_a_car_that_was_set_to_more_than_the_top_speed_is_planned_at_it():
    planned = one_drive(car(0, -4000, NORTH, 4000), NORTH, TOP_SPEED)
    assert planned.speed.max() == TOP_SPEED
