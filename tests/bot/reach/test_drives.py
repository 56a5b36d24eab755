import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.control.driving import Pace
from tangent.control.pilot import Pilot
from tangent.control.route import Route
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import Vec3, from_heading
from tangent.reach.drives import LEGS, TIMES, Legs, drive, off_the_floor, place_of
from tangent.reach.intercept import Runner
from tangent.world import Pad
from tangent_lab.calibration.rig import Rig
from tests.bot.builders import NORTH, car


def one_drive(me, heading, speed, boost=False, pads=()):
    """Far along a heading, or to each of the pads in turn."""
    spots = [pad.position for pad in pads] or [me.position + from_heading(heading) * 9000]
    order = np.minimum([range(LEGS)], len(spots) - 1)
    rest = (np.full((1, LEGS), value) for value in (speed, boost, 9.0))
    legs = Legs(np.array([*map(place_of, spots)])[order], order if pads else order - 1, *rest)
    return drive(Runner.of(me, 0.0), legs, pads, flips=False)


@pytest.mark.parametrize(
    ("start", "turn", "speed", "boost"),
    [(0, 0, 1400, False), (1000, 1.2, 2300, True), (1400, 0, 400, False), (700, -2.5, 1400, False)],
)
def test_a_drive_ends_near_where_the_real_controls_take_the_car(start, turn, speed, boost):
    me = car(0, -1000, NORTH, start, boost=40)
    rig, pilot, step = Rig(me), Pilot(), 5
    while rig.time < TIMES[step]:
        route = Route(me.position.flat() + from_heading(NORTH + turn) * 9000)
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


def test_a_pad_is_taken_once_and_only_if_it_is_reached_and_back_in_time():
    def taken(*spots, wait=0.0, big=False):
        pads = [Pad(Vec3(*spot, 70), big, wait) for spot in spots]
        return one_drive(car(0, 0, NORTH, 1000, 0), 0, 1000, pads=pads).boost[-1, 0]

    near = 400, 1000
    assert (taken(near), taken(near, big=True), taken(near, wait=0.7)) == (12, 100, 12)
    assert taken(near, (0, 2200)) == 24
    assert taken((0, 4000)) == taken(near, wait=3.0) == 0


def test_the_mouth_of_a_goal_is_floor_and_the_wall_beside_it_is_not():
    middle, mouth, beside, net = off_the_floor(np.array([0, -5100j, 1500 - 5100j, -5700j]), 200)
    assert middle == mouth == 0 < beside < net


def test_a_car_that_was_set_to_more_than_the_top_speed_is_planned_at_it():
    planned = one_drive(car(0, -4000, NORTH, 4000), NORTH, TOP_SPEED)
    assert planned.speed.max() == TOP_SPEED
