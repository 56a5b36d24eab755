"""Searches the gains with which the ball is balanced on the roof."""

import math
from random import Random
from statistics import fmean

from tangent.control.carry import Gains, balance, place_for
from tangent.physics.field import nearest_wall
from tangent.physics.vectors import Vec3, angle_between, flat_distance, from_heading
from tangent.world import Ball
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.optimiser import maximise
from tangent_lab.fitting.practice import Range

_FIRST_GUESS = Gains(
    2, 15, 220, 85, 350, 900, 2.2, 0.55, 0.2, 16, 22, 0.24, 5.0, 15, 0.06, 2700, 2600, 0.085
)
_TRIALS = 24  # a generation
_SECONDS = 2.6
_WALL = 400.0  # uu from one, where a trial ends
_DROPPED = 150.0  # uu from the car's origin, or the height of a ball that is on the floor


def fit_carry(generations: int, seed: int) -> Gains:
    """Each gain is searched as a multiple of its first guess."""
    rig = Range()

    def gains_of(logs: list[float]) -> Gains:
        return Gains(*(g * math.exp(log) for g, log in zip(_FIRST_GUESS, logs, strict=True)))

    def score(logs: list[float], generation: int) -> float:
        first = (seed * generations + generation) * _TRIALS
        return fmean(carry_trial(rig, gains_of(logs), Random(first + n)) for n in range(_TRIALS))

    size = len(_FIRST_GUESS)
    return gains_of(maximise(score, [0.0] * size, [0.2] * size, generations, seed))


def carry_trial(rig: Range, gains: Gains, rng: Random) -> float:
    """From a ball on or over the roof, turn and reach a speed. Sooner and cheaper is better."""
    speed = rng.uniform(0.0, 1600.0)
    car = car_on_floor(0.0, -2000.0, math.pi / 2, speed, rng.choice((0.0, 25.0, 60.0, 60.0)))
    height = rng.choice((0.0, rng.uniform(0.0, 80.0), rng.uniform(80.0, 400.0)))
    roughness = 1.0 + height / 100.0
    place = Vec3(
        rng.gauss(0.0, 15.0 * roughness), rng.gauss(10.0, 15.0 * roughness), 133.0 + height
    )
    drift = Vec3(rng.gauss(0.0, 45.0), rng.gauss(0.0, 30.0 * roughness))
    rig.reset(car, Ball(car.position + place, car.velocity + drift))
    heading = from_heading(math.pi / 2 + rng.gauss(0.0, rng.choice((0.25, 0.25, 1.2))))
    cruise, ticks = rng.choice((1330.0, 2000.0, 2000.0)), rng.choice((2, 4, 4))
    earned = 0.0
    while rig.time < _SECONDS and nearest_wall(rig.ball.position)[0] > _WALL:
        ball = rig.ball
        settling = rig.time < 1.0 and ball.position.z > _DROPPED
        if ball.position.z < 120.0 or (
            flat_distance(ball.position, rig.car.position) > _DROPPED and not settling
        ):
            return earned - 0.7
        error = angle_between(ball.velocity, heading) / 2.0
        error += abs(ball.velocity.dot(heading) - cruise) / 1200.0
        earned += (1.4 - error) * ticks / 120.0 / _SECONDS
        wanted = place_for(rig.car, ball, ball.position + heading * 3000.0, cruise, gains)
        rig.step(balance(rig.car, ball, wanted, gains), ticks)
    return earned - (car.boost - rig.car.boost) / 800.0


def as_source(gains: Gains) -> str:
    rows = "".join(
        f'    "{name}": {float(f"{gain:.3g}")},\n' for name, gain in gains._asdict().items()
    )
    return (
        f'"""Made by `tangent fit carry`. `carry.Gains` explains each."""\n\nGAINS = {{\n{rows}}}\n'
    )
