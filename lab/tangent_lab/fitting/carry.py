"""Searches the gains with which the ball is balanced on the roof."""

import math
from collections.abc import Iterator
from random import Random

from tangent.control.carry import Gains, balance, place_for
from tangent.control.carry_gains import GAINS
from tangent.physics.field import nearest_wall
from tangent.physics.vectors import Vec3, angle_between, flat_distance, from_heading
from tangent.world import Ball
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.practice import Range
from tangent_lab.fitting.tables import as_source, fit_table

_SECONDS = 2.6
_WALL = 400.0  # uu from one, where a trial ends
_DROPPED = 150.0  # uu from the car's origin, or the height of a ball that is on the floor


def fit_carry(generations: int, seed: int) -> Iterator[str]:
    """The source of control/carry_gains.py, after each generation."""
    rig = Range()
    for gains in fit_table(
        GAINS, lambda table, rng: carry_trial(rig, Gains(**table), rng), 0.2, generations, seed
    ):
        yield as_source("Made by `tangent fit carry`. `carry.Gains` explains each.", GAINS=gains)


def carry_trial(rig: Range, gains: Gains, rng: Random) -> float:
    """From a ball on or over the roof, turn and reach a speed. Sooner and cheaper is better."""
    speed = rng.choice((rng.uniform(0.0, 1600.0), rng.uniform(300.0, 800.0)))
    car = car_on_floor(0.0, -2000.0, math.pi / 2, speed, rng.choice((0.0, 25.0, 60.0, 60.0)))
    height = rng.choice(
        (0.0, rng.uniform(5.0, 60.0), rng.uniform(5.0, 60.0), rng.uniform(60.0, 300.0))
    )
    roughness = 1.0 + min(height / 15.0, 1.5)
    place = Vec3(
        rng.gauss(0.0, 15.0 * roughness), rng.gauss(10.0, 15.0 * roughness), 133.0 + height
    )
    drift = Vec3(rng.gauss(0.0, 45.0), rng.gauss(0.0, 30.0 * roughness))
    rig.reset(car, Ball(car.position + place, car.velocity + drift))
    heading = from_heading(math.pi / 2 + rng.gauss(0.0, rng.choice((0.25, 0.5, 1.2))))
    cruise, ticks = rng.choice((1330.0, 2000.0, 2000.0)), rng.choice((2, 4, 4))
    earned = 0.0
    while rig.time < _SECONDS and nearest_wall(rig.ball.position)[0] > _WALL:
        ball = rig.ball
        settling = rig.time < 1.0 and ball.position.z > _DROPPED
        if ball.position.z < 120.0 or (
            flat_distance(ball.position, rig.car.position) > _DROPPED and not settling
        ):
            return earned - 1.0
        error = angle_between(ball.velocity, heading) / 2.0
        error += abs(ball.velocity.dot(heading) - cruise) / 1200.0
        earned += (1.4 - error) * ticks / 120.0 / _SECONDS
        wanted = place_for(rig.car, ball, ball.position + heading * 3000.0, cruise, gains)
        rig.step(balance(rig.car, ball, wanted, gains), ticks)
    return earned - (car.boost - rig.car.boost) / 800.0
