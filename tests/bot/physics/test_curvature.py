import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.control.controls import Controls
from tangent.physics.curvature import max_curvature, speed_for_curvature, turn_drag, turning_radius
from tangent.physics.kinematics import throttle_acceleration
from tangent_lab.calibration.driving import held_turn
from tangent_lab.calibration.rig import Rig, car_on_floor

# What RLUtilities (samuelpmish/RLUtilities at 1768244) returns; blank past the end of its tables.
REFERENCE = Path(__file__).with_name("rlutilities_drive.csv")


@pytest.mark.parametrize(
    ("speed", "radius"), [(0, 145), (500, 251), (1000, 426), (1500, 725), (1750, 909), (2300, 1136)]
)
def test_the_radius_at_each_knot(speed, radius):
    assert turning_radius(speed) == pytest.approx(radius, abs=0.5)


def test_between_knots_the_curvature_is_linear_and_the_radius_is_not():
    assert max_curvature(1250) == pytest.approx((0.00235 + 0.00138) / 2)
    assert turning_radius(1250) < (426 + 725) / 2 - 30


@pytest.mark.parametrize(
    ("column", "ours", "count"),
    [("max_turning_curvature", max_curvature, 92), ("throttle_accel", throttle_acceleration, 57)],
)
def test_the_tables_match_rlutilities_figures(column, ours, count):
    rows = [row for row in csv.DictReader(REFERENCE.read_text().splitlines()) if row[column]]
    assert len(rows) == count
    for row in rows:
        assert ours(float(row["speed"])) == pytest.approx(float(row[column]), rel=1e-5)


def test_the_tables_match_the_live_rlutilities():
    drive = pytest.importorskip("rlutilities.mechanics").Drive
    for speed in range(0, 2300, 7):
        assert max_curvature(speed) == pytest.approx(drive.max_turning_curvature(speed), rel=1e-5)
    for speed in range(0, 1410, 3):
        assert throttle_acceleration(speed) == pytest.approx(drive.throttle_accel(speed), abs=0.01)


@given(st.floats(0, 2300))
def test_speed_for_curvature_undoes_max_curvature(speed):
    assert speed_for_curvature(max_curvature(speed)) == pytest.approx(speed, abs=1e-6)


@pytest.mark.parametrize("speed", [120, 400, 700, 1000, 1300, 1600, 1900, 2260])
def test_a_simulated_octane_turns_as_the_table_says(speed):
    held, radius = held_turn(speed)
    assert radius == pytest.approx(turning_radius(held), rel=0.04)


@pytest.mark.parametrize("start", [300, 1600])
def test_full_lock_on_throttle_settles_at_1235(start):
    rig = Rig(car_on_floor(0, -1000, 0, start))
    rig.step(Controls(throttle=1, steer=1), 720)
    assert rig.car.speed == pytest.approx(1235, abs=10)
    assert turn_drag(1235) == pytest.approx(throttle_acceleration(1235), abs=2)
