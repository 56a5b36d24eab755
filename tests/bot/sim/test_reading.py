"""Reading a carrier's flick, against a car that really plays one in the simulator."""

import math

import pytest

from tangent.control.controls import Controls
from tangent.control.flicking import Moves
from tangent.physics.rules import STANDARD, TICK
from tangent.physics.vectors import Vec3, turn_between
from tangent.sim.habits import Habits, WindUp
from tangent.sim.reading import ShotReader
from tangent_lab.fitting.practice import Range
from tests.bot.builders import SOUTH, ball, car, predicted, rival, world

FRONT_FLICK = Moves(24, -1, 0, 0, -1, 30, 0.0, -1, 0, -1)
KEEPER = car(0, -4500)


def watched(moves, aside=0.0, ticks=90):
    """What the reader says on each tick, of an orange carrier that jumps on the tenth."""
    carrier = rival(0, -1500, SOUTH, 1400)
    rig, reader, readings = Range(), ShotReader(STANDARD), []
    rig.reset(carrier, ball(aside, -1545, 150, carrier.velocity))
    for tick in range(-10, ticks):
        packet = rig.car._replace(can_dodge=not moves or tick <= moves.dodge_at)
        seen = world(KEEPER, rig.ball, packet, time=rig.time)
        readings.append(reader.read(seen))
        rig.step(
            moves.controls(rig.car, tick) if moves and tick >= 0 else Controls(throttle=0.02), 1
        )
    return readings[10:], predicted(rig.ball, rig.time)


def test_a_ball_that_is_only_carried_is_no_shot_yet():
    assert watched(None, ticks=20)[0] == [None] * 20


def test_the_jump_gives_a_shot_at_our_goal_long_before_the_ball_is_free():
    readings, flight = watched(FRONT_FLICK)
    assert readings[4].ends_in(-1)
    assert readings[4].release > readings[4].start + 0.2
    assert math.dist(readings[4].position(1.2)[:2], flight.position(1.2)[:2]) < 300


@pytest.mark.parametrize("angle", [-0.8, 0.0, 0.8])
def test_a_twentieth_of_a_second_of_the_dodge_gives_the_shot_almost_exactly(angle):
    readings, flight = watched(FRONT_FLICK._replace(dodge_angle=angle, late_pitch=0), aside=15)
    assert math.dist(readings[36].position(1.2), flight.position(1.2)) < 80
    assert readings[-1] is None


def test_a_ball_that_pops_off_the_roof_with_no_dodge_is_not_taken_for_a_flick():
    readings, flight = watched(FRONT_FLICK._replace(hold=8, pitch=0, dodge_at=100), ticks=60)
    assert math.dist(readings[48].position(1.5), flight.position(1.5)) < 80


def test_an_ordinary_strike_is_read_just_before_it_is_made():
    def reading(gap):
        scene = world(KEEPER, ball(0, -1500), rival(0, -1500 + gap, SOUTH, 1800))
        return ShotReader(STANDARD).read(scene)

    assert reading(1500) is None
    assert reading(500).ends_in(-1)
    assert reading(500).release == pytest.approx(0.2, abs=8 * TICK)


def test_a_habit_of_hooking_one_way_is_learnt_from_a_few_flicks():
    carrier = rival(0, -2500, SOUTH, 1500)
    wind_up = WindUp(0.0, 0.3, carrier, ball(0, -2590, 200, carrier.velocity))
    habits, hooked = Habits(), carrier.forward.turned(0.2) * 1900 + Vec3(z=700)

    def expected():
        return habits.likely_shot(wind_up)[1].velocity

    assert turn_between(carrier.forward, expected()) == pytest.approx(0, abs=0.01)
    for _ in range(12):
        habits.learn(wind_up, hooked)
    assert turn_between(carrier.forward, expected()) == pytest.approx(0.15, abs=0.02)
    assert expected().z > 620
