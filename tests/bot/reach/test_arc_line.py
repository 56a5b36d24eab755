import math
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tangent.control.route import Route
from tangent.physics.curvature import speed_for_curvature, turning_radius
from tangent.physics.kinematics import drive_line
from tangent.physics.vectors import Vec3, from_heading
from tangent.reach.arc_line import arc_then_line, basic_eta, largest_radius

places = st.floats(-5000, 5000)


def test_the_worked_path():
    path = arc_then_line(600, 800, 400)
    assert math.degrees(path.angle) == pytest.approx(67.4, abs=0.05)
    assert (path.arc, path.line, path.length) == pytest.approx((470, 600, 1070), abs=0.5)


def test_the_widest_turn_that_reaches_the_worked_target():
    assert largest_radius(600, 800) == 625
    assert speed_for_curvature(1 / 625) == pytest.approx(1390, abs=5)
    assert arc_then_line(600, 800, 626) is None


def test_a_target_dead_ahead_is_never_a_full_circle():
    rng = Random(0)
    for _ in range(10_000):
        distance = rng.uniform(1, 10_000)
        path = arc_then_line(distance, 0, turning_radius(rng.uniform(0, 2300)))
        assert path.length == pytest.approx(distance)


@given(places, places, st.floats(145, 1136))
def test_driving_the_path_ends_on_the_target(ahead, aside, radius):
    path = arc_then_line(ahead, aside, radius)
    if path is None:
        assert math.hypot(ahead, abs(aside) - radius) <= radius * (1 + 1e-9)
        return
    x = radius * math.sin(path.angle) + path.line * math.cos(path.angle)
    y = radius * (1 - math.cos(path.angle)) + path.line * math.sin(path.angle)
    assert (x, y) == pytest.approx((ahead, abs(aside)), abs=0.01)
    assert 0 <= path.angle <= math.tau


@given(places, places, st.floats(-math.pi, math.pi), st.floats(200, 1000))
def test_a_swing_ends_on_the_approach_point_along_the_shot(x, y, shot, radius):
    route = Route(Vec3(), from_heading(shot), 300, radius)
    course = route.course(x, y, shot + math.pi)
    assume(abs(course.curvature) < 0.1)
    turn, aim = course.arc * course.curvature, Vec3(course.aim_x, course.aim_y)
    chord = 2 * math.sin(turn / 2) / course.curvature
    end = aim + from_heading(course.heading + turn / 2) * chord
    assert end == pytest.approx(route.approach_point, abs=1)
    assert math.remainder(course.heading + turn - shot, math.tau) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("speed", "eta", "arc_speed", "straight"),
    [
        (800, 1.03, 800, 0.76),
        (1000, 0.95, 1000, 0.70),
        (1400, 0.84, 1375, 0.59),
        (2000, 1.01, 1375, 0.45),
    ],
)
def test_the_basic_estimators_worked_table(speed, eta, arc_speed, straight):
    assert basic_eta(600, 800, speed, 100) == pytest.approx((eta, arc_speed), abs=0.011)
    assert drive_line(1000, speed, 100).time == pytest.approx(straight, abs=0.011)


@pytest.mark.parametrize("speed", [0, -500])
def test_the_basic_estimator_has_no_answer_from_rest_or_in_reverse(speed):
    assert basic_eta(600, 800, speed, 100) is None
