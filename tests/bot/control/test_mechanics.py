import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tangent.behaviours.kickoff_table import RUN_UPS
from tangent.control.controls import Controls
from tangent.control.driving import Pace, follow
from tangent.control.evasion import is_about_to_demolish
from tangent.control.flips import Flip, HalfFlip, SpeedFlip, Wavedash
from tangent.control.kickoff import Finish, Kickoff, spawn_of
from tangent.control.pilot import Pilot, travel_flip
from tangent.control.recovery import recover
from tangent.control.route import Route
from tangent.physics.vectors import Vec3, axes, flat_distance
from tangent_lab.calibration.rig import Rig
from tests.bot.builders import NORTH, SOUTH, car, rival

FAR_NORTH = Vec3(0, 4500)
angles = st.floats(-math.pi, math.pi)


def posed(position, velocity, pitch, yaw, roll, **fields):
    forward, right, up = axes(pitch, yaw, roll)
    moving = {"position": Vec3(*position), "velocity": Vec3(*velocity)}
    return car(0, 0, forward=forward, right=right, up=up, **moving, **fields)


def flown(start, manoeuvre, ticks):
    rig = Rig(start)
    while not manoeuvre.finished(rig.car, rig.time):
        rig.step(manoeuvre.controls(rig.car, rig.time), ticks)
    assert rig.car.on_wheels
    return rig


def seconds_to(target, start, limit=8.0):
    rig, pilot = Rig(start), Pilot()
    while flat_distance(rig.car.position, target) > 150 and rig.time < limit:
        rig.step(pilot.drive(rig.car, rig.time, Route(target), Pace(), flips=True), 2)
    return rig.time


@pytest.mark.parametrize("ticks", [1, 2, 4], ids=["120 Hz", "60 Hz", "30 Hz"])
@pytest.mark.parametrize("kind", [Flip, Wavedash])
def test_a_flip_gains_speed_with_no_boost_at_any_frame_rate(kind, ticks):
    rig = flown(car(0, -4000, NORTH, 1400, 0), kind(0.0, FAR_NORTH), ticks)
    rig.step(Controls(throttle=1), 20)
    assert rig.car.speed > 1750
    assert rig.car.forward.y > 0.95


def test_a_front_flip_does_not_scrape_its_gain_away():
    rig = flown(car(0, -4000, NORTH, 1400, 0), Flip(0.0, FAR_NORTH), 1)
    assert rig.car.speed > 1880


def test_a_wavedash_has_its_wheels_down_sooner_than_a_flip():
    dash, flip = (flown(car(0, -4000, NORTH, 1400), k(0.0, FAR_NORTH), 1) for k in (Wavedash, Flip))
    assert dash.time < flip.time - 0.15


def test_a_speed_flip_reaches_top_speed_before_it_lands():
    rig = flown(car(0, -4000, NORTH, 1000), SpeedFlip(0.0, FAR_NORTH, 1.0, 0.4), 1)
    assert rig.car.velocity.y > 2200


@pytest.mark.parametrize("ticks", [1, 2])
def test_a_half_flip_ends_facing_and_moving_the_other_way(ticks):
    rig = flown(car(0, 0, SOUTH, -400, 0), HalfFlip(0.0, FAR_NORTH), ticks)
    assert rig.car.forward.y > 0.9
    assert rig.car.speed > 850


def test_travel_flips_are_taken_only_where_they_gain_time():
    dry = car(0, -4000, NORTH, 1400, 0)
    assert seconds_to(Vec3(0, 3000), dry) < 7000 / 1410 - 0.8
    assert travel_flip(dry, 0.0, Route(Vec3(0, -3000)), Pace()) is None
    assert travel_flip(dry, 0.0, Route(FAR_NORTH), Pace(arrive_in=8.0)) is None
    assert travel_flip(dry._replace(boost=80), 0.0, Route(FAR_NORTH), Pace()) is None


def test_a_powerslide_turns_round_sooner_and_tighter():
    def turn(pace):
        rig = Rig(car(0, 0, NORTH, 1400))
        while rig.car.forward.y > -0.9:
            rig.step(follow(rig.car, Route(Vec3(-200, -4000)), pace))
        return rig.time, abs(rig.car.position.x)

    slid, gripped = turn(Pace(slide_angle=1.1)), turn(Pace())
    assert slid[0] < gripped[0]
    assert slid[1] < 0.7 * gripped[1]


@settings(max_examples=25)
@given(angles, angles, angles)
def test_a_tumbling_car_lands_on_its_wheels_facing_its_way(pitch, yaw, roll):
    rig = Rig(posed((0, 0, 700), (0, 900, 200), pitch, yaw, roll, on_wheels=False))
    while rig.car.position.z > 45:
        rig.step(recover(rig.car, FAR_NORTH), 2)
    assert rig.car.up.z > 0.97
    assert rig.car.forward.y > 0.95


def test_a_car_flying_into_a_net_lands_turning_for_the_way_out():
    flying = car(0, 4700, speed=2000)._replace(position=Vec3(0, 4700, 150), on_wheels=False)
    rig = Rig(flying)
    while rig.time < 0.6:
        rig.step(recover(rig.car, Vec3(200, -5000)))
    assert rig.car.forward.y < 0.3


def test_a_car_flying_at_a_wall_lands_on_it():
    rig = Rig(posed((3000, 0, 900), (1000, 600, 300), 0, 0, 0, on_wheels=False))
    while not rig.car.on_wheels:
        rig.step(recover(rig.car, FAR_NORTH), 2)
    assert rig.car.on_wall
    assert rig.car.speed > 500


@pytest.mark.parametrize(
    "start",
    [
        posed((0, -1000, 45), (0, 0, 0), 0, NORTH, math.pi, on_wheels=False),
        posed((4079, -1000, 1200), (0, 0, 0), math.pi / 2, 0, 0),
        car(600, -5700, 0.0),
        car(-700, -5600, SOUTH, 300),
    ],
    ids=["on its roof", "up a wall", "across the net", "facing into the net"],
)
def test_an_awkward_start_gets_back_into_play(start):
    assert seconds_to(Vec3(2500, -3000), start) < 5


@pytest.mark.parametrize("ticks", [1, 2, 4], ids=["120 Hz", "60 Hz", "30 Hz"])
@pytest.mark.parametrize(
    ("x", "y", "yaw"),
    [
        (2048, -2560, 2.356),
        (-2048, -2560, 0.785),
        (256, -3840, NORTH),
        (-256, -3840, NORTH),
        (0, -4608, NORTH),
    ],
)
def test_a_kickoff_waits_out_a_frozen_countdown_and_meets_the_ball(x, y, yaw, ticks):
    start, ball = car(x, y, yaw, boost=45), Vec3(0, 0, 93)
    kickoff = Kickoff(start, ball, RUN_UPS[spawn_of(start) // 2], Finish(0, 0.15))
    assert not any(kickoff.controls(start, time / 10).jump for time in range(-30, 0))
    rig = Rig(start)
    while flat_distance(rig.car.position, ball) > 165 and rig.time < 3:
        rig.step(kickoff.controls(rig.car, rig.time), ticks)
    assert rig.time < 2.7
    assert rig.car.velocity.flat().unit().dot((ball - rig.car.position).flat().unit()) > 0.85


@pytest.mark.parametrize("ticks", [1, 2, 3], ids=["120 Hz", "60 Hz", "40 Hz"])
@pytest.mark.parametrize("dodge_lead", [0.06, -0.06], ids=["before", "after"])
def test_a_kickoffs_dodge_comes_when_it_was_meant_to(dodge_lead, ticks):
    start, ball = car(0, -4608, boost=100), Vec3(0, 0, 93)
    kickoff = Kickoff(start, ball, RUN_UPS[2], Finish(0, 0.17, dodge_lead))
    rig = Rig(start)
    while rig.time < 3:
        controls = kickoff.controls(rig.car, rig.time)
        if controls.jump and controls.pitch == -1 and rig.car.position.y > -1000:
            break
        rig.step(controls, ticks)
    gap = -rig.car.position.y - start.hitbox.nose - start.rules.ball_radius
    assert gap / rig.car.speed == pytest.approx(dodge_lead, abs=(ticks / 2 + 0.5) / 120)


def test_only_a_supersonic_car_on_a_collision_course_is_a_threat():
    me = car(0, 0, 0.0)
    assert is_about_to_demolish(rival(0, 600, speed=2300), me)
    assert not is_about_to_demolish(rival(300, 600, speed=2300), me)
    assert not is_about_to_demolish(rival(0, 400, speed=1500), me)
