import math

import pytest
import RocketSim
from hypothesis import given
from hypothesis import strategies as st

from tangent.control.controls import Controls
from tangent.physics import field, jumps
from tangent.physics.rules import TICK
from tangent.physics.vectors import UP, ZERO, Vec3, angle_between, axes, nearest_in
from tangent_lab.calibration.rig import Rig, car_on_floor

coordinates = st.floats(-9000, 9000)
vectors = st.builds(Vec3, coordinates, coordinates, coordinates)
angles = st.floats(-math.pi, math.pi)


@given(vectors, st.floats(0.01, 100))
def test_parallel_and_zero_vectors_have_no_angle_between_them(vector, scale):
    assert angle_between(vector, vector * scale) == pytest.approx(0, abs=1e-7)
    assert angle_between(vector, ZERO) == angle_between(UP, vector) == 0


@given(vectors, vectors.filter(lambda v: v.length() > 1), st.floats(-2, 2))
def test_a_gap_is_never_less_than_at_its_nearest(offset, closing, later):
    time = nearest_in(offset, closing)
    least, other = ((offset - closing * at).length() for at in (time, time + later))
    assert least <= other + 1e-6


@given(angles)
def test_the_angle_is_unsigned_and_flat(angle):
    assert angle_between(Vec3(3, 4, 9), Vec3(3, 4, -2).turned(angle)) == pytest.approx(abs(angle))


@given(angles, angles, angles)
def test_euler_angles_give_the_same_axes_as_rocketsim(pitch, yaw, roll):
    theirs = RocketSim.Angle(yaw, pitch, roll).as_rot_mat()
    for ours, axis in zip(
        axes(pitch, yaw, roll), (theirs.forward, theirs.right, theirs.up), strict=True
    ):
        assert ours == pytest.approx(axis.as_tuple(), abs=1e-5)


@given(vectors)
def test_a_spot_moved_inside_keeps_its_margin(point):
    assert field.nearest_wall(field.inside(point, 300))[0] > 299.9


def test_unfolding_keeps_distances_up_a_wall():
    wall = Vec3(-1, 0, 0)
    low, high = (field.unfold(Vec3(4096, 0, z), wall) for z in (400, 1000))
    assert high - low == pytest.approx((600, 0, 0))
    assert field.unfold_direction(UP, wall) == pytest.approx((1, 0, 0))


@pytest.mark.parametrize(
    ("height", "double"), [(60, False), (200, False), (300, True), (450, True)]
)
def test_a_simulated_jump_is_at_the_height_on_time(height, double):
    rig = Rig(car_on_floor(0, 0, 0))
    for tick in range(round(jumps.jump_time(height, 650, double=double) / TICK)):
        rig.step(Controls(jump=tick < 24 or (double and tick == 27)))
    assert rig.car.position.z == pytest.approx(height, abs=6)
