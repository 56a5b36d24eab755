"""The spins asserted here are those that recordings of the real game show."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from tangent.control.controls import Controls
from tangent.physics.rules import STANDARD
from tangent.physics.vectors import Vec3
from tangent.world import Ball
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.practice import Range

FRONT_FLIP = Controls(pitch=-1.0, jump=True)


@pytest.fixture(scope="module")
def in_the_air():
    rig = Range()

    def reset():
        car = car_on_floor(0, 0, 0, boost=50)._replace(position=Vec3(0, 0, 900), on_wheels=False)
        rig.reset(car, Ball(Vec3(3000, 0, 93)))
        return rig

    return reset


def test_a_flip_spins_from_the_tick_of_its_dodge(in_the_air):
    rig, spins = in_the_air(), []
    for ticks in (1, 1, 2):
        rig.step(FRONT_FLIP, ticks)
        spins.append(rig.car.spin.y)
    assert spins == approx([1.87, 3.69, 5.5], abs=0.01)


def test_a_flip_cannot_be_cancelled_for_five_ticks(in_the_air):
    rig, spins = in_the_air(), []
    rig.step(FRONT_FLIP, 1)
    for _ in range(6):
        rig.step(Controls(pitch=1.0), 1)
        spins.append(rig.car.spin.y)
    assert spins[2:4] == approx([5.5] * 2) and spins[5] < spins[4] < 5.45


def test_yaw_turns_a_car_in_the_middle_of_a_side_flip(in_the_air):
    rig = in_the_air()
    rig.step(Controls(yaw=1.0, jump=True), 6)
    rig.step(Controls(yaw=-1.0), 14)
    assert rig.car.local(rig.car.spin).z == approx(-0.19, abs=0.03)


@pytest.mark.parametrize("throttle", [-1.0, 0.0, 1.0])
def test_throttle_adds_nothing_to_boost_in_the_air(in_the_air, throttle):
    rig = in_the_air()
    rig.step(Controls(throttle, boost=True), 60)
    assert rig.car.velocity.x == approx(STANDARD.air_boost / 2, abs=1)


def test_a_second_jump_starts_no_spin(in_the_air):
    rig = in_the_air()
    rig.step(Controls(jump=True), 5)
    assert rig.car.spin.length() < 0.01 and rig.car.velocity.z > 250


stick = st.floats(-1, 1)


@given(stick, stick, stick, stick, st.integers(1, 30))
def test_a_flip_is_the_same_in_one_long_step_as_tick_by_tick(in_the_air, pitch, yaw, a, b, ticks):
    ends = []
    for steps in ([ticks], [1] * ticks):
        rig = in_the_air()
        rig.step(Controls(pitch=pitch, yaw=yaw, jump=True), 1)
        for step in steps:
            rig.step(Controls(pitch=a, roll=b), step)
        ends.append([*rig.car.forward, *rig.car.up])
    assert ends[0] == approx(ends[1], abs=1e-3)
