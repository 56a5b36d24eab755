"""What a car off the ball leaves open, and how soon it can be somewhere."""

import cmath

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.reach.drives import Pose, time_to
from tangent.reach.forecast import Threat
from tangent.reach.intercept import Runner
from tangent.value.cover import Duty, cover
from tests.bot.builders import NORTH, car

places = st.builds(complex, st.floats(-4000, 4000), st.floats(-5000, 5000))
noses = st.floats(-3.2, 3.2).map(lambda angle: cmath.rect(1, angle))
poses = st.builds(Pose, places, noses, st.floats(0, 2300), st.floats(0, 100))
duties = st.builds(Duty, st.booleans(), st.booleans(), st.booleans())


def opening(pose, ball, calm, attacks):
    seen = cover(pose, Threat(ball, 0.0, calm), attacks, Duty(True, True, True), [])
    return seen.open_goal, seen.outrun


@given(st.lists(poses, min_size=1, max_size=4), places, st.floats(0, 3), duties, places)
def test_a_batch_of_poses_is_valued_as_each_would_be_alone(batch, ball, wait, duty, mate):
    threat = Threat(ball, wait, wait + 0.2)
    together = cover(Pose(*map(np.array, zip(*batch, strict=True))), threat, 1.0, duty, [mate])
    alone = [cover(pose, threat, 1.0, duty, [mate]) for pose in batch]
    assert np.array(together) == pytest.approx(np.array(alone).T)


@given(poses, places, st.floats(0, 3), st.floats(0, 3))
def test_more_time_before_their_shot_never_leaves_the_goal_more_open(pose, ball, calm, more):
    sooner, later = (np.array(opening(pose, ball, time, 1.0)) for time in (calm, calm + more))
    assert (later <= sooner + 1e-9).all()


def test_a_car_in_the_way_covers_the_goal_and_one_that_was_passed_does_not():
    in_the_way, passed = (opening(Pose(y, -1j, 1400, 30), 0j, 0.0, 1.0) for y in (-2500j, 2500j))
    assert max(in_the_way) < 0.1 and min(passed) > 0.9


@given(st.floats(1500, 5000), st.floats(-1.5, 1.5), st.floats(900, 2000), st.floats(0, 50))
def test_the_rough_time_to_a_place_agrees_with_the_races(distance, bearing, speed, boost):
    runner, place = Runner.of(car(0, 0, NORTH, speed, boost), 0.0), cmath.rect(distance, bearing)
    place *= 1j
    exact = runner.drive_time(place.real, place.imag, 200.0)
    assert time_to(Pose.of(runner), place, 200.0) == pytest.approx(exact, rel=0.2, abs=0.35)
