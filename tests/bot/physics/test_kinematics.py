import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.physics.kinematics import (
    Motion,
    drive_line,
    speed_to_arrive,
    step,
    throttle_acceleration,
)
from tangent.physics.rules import TICK, Physics


def after(seconds, motion, throttle, boost=False, **more):
    for _ in range(round(seconds / TICK)):
        motion = step(motion, throttle, boost, **more)
    return motion


@pytest.mark.parametrize(
    ("speed", "push"), [(0, 1600), (700, 880), (1400, 160), (1410, 0), (2000, 0)]
)
def test_the_throttle_curve(speed, push):
    assert throttle_acceleration(speed) == pytest.approx(push)


def test_top_speed_is_1410_on_throttle_and_2300_with_boost():
    assert after(6, Motion(0), 1).speed == pytest.approx(1410, abs=0.1)
    assert after(2.5, Motion(0, 100), 1, True).speed == 2300


def test_boost_forces_full_throttle_and_burns_a_third_of_the_tank_a_second():
    assert after(1, Motion(0, 100), -1, True) == after(1, Motion(0, 100), 1, True)
    assert after(1, Motion(0, 100), 1, True).boost == pytest.approx(66.67, abs=0.01)
    assert after(0.5, Motion(1500, 100), 1, True).speed == pytest.approx(1500 + 991.667 / 2)


def test_a_tap_of_boost_lasts_a_tenth_of_a_second():
    tapped = step(Motion(1500, 50), 1, True)
    assert after(1, tapped, 1).speed == pytest.approx(1500 + 99.1667)


def test_boost_stops_when_the_tank_runs_dry():
    assert after(2, Motion(1500, 10), 1, True).speed == pytest.approx(1500 + 0.3 * 991.667, abs=9)
    assert drive_line(9000, 1500, 10)[1:] == pytest.approx((1500 + 0.3 * 991.667, 0), abs=1)


def test_braking_and_coasting():
    assert after(0.2, Motion(1000), -1).speed == pytest.approx(300)
    assert after(1, Motion(1000), 0).speed == pytest.approx(475)
    assert after(3, Motion(1000), 0).speed == 0


def test_climbing_a_wall_costs_gravity():
    assert after(0.2, Motion(2000), 1, nose_z=1).speed == pytest.approx(2000 - 0.2 * 650)


def test_unlimited_boost_never_runs_dry():
    assert drive_line(20_000, 0, 1, Physics(boost_burn=0))[1:] == (2300, 1)


@given(st.floats(50, 8000), st.floats(-1400, 2300), st.floats(0, 100))
def test_the_look_up_agrees_with_stepping_tick_by_tick(distance, speed, boost):
    motion, time = Motion(speed, boost), 0.0
    while motion.distance < distance:
        motion, time = step(motion, 1, 0 <= motion.speed < 2300), time + TICK
    arrival = drive_line(distance, speed, boost)
    assert arrival.time == pytest.approx(time, abs=0.02, rel=0.01)
    assert arrival.speed == pytest.approx(motion.speed, abs=30)


@given(st.floats(500, 5000), st.floats(0.5, 4), st.floats(-500, 900), st.floats(0, 0.5))
def test_the_speed_to_arrive_covers_the_distance_on_time(distance, time, surge, coast):
    speed, driven = speed_to_arrive(distance, time, surge, coast), time - coast
    covered = speed * driven + surge * driven**2 / 2 + (speed + surge * driven) * coast
    assert covered == pytest.approx(distance)
