"""Searches the numbers with which a loose ball is gathered onto the roof."""

import math
from random import Random
from statistics import fmean

from tangent.control.gathering import FITTED, Knack, gather
from tangent.physics import field
from tangent.physics.vectors import Vec3, from_heading
from tangent.value.control import hold, is_gathered
from tangent.value.costs import tank
from tangent.world import Ball, Car
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.optimiser import maximise
from tangent_lab.fitting.practice import Range

_TRIALS = 48  # a generation
_SECONDS = 4.5
_TIME_COST, _TANK_WORTH = 0.16, 0.6  # of a gathered ball, for a second and for a tank
_LOST = 900.0  # uu further from the ball than the car has been
_GOAL = field.goal_centre(1.0)


def fit_gather(generations: int, seed: int) -> Knack:
    """Each number is searched as a multiple of the shipped one."""
    rig = Range()

    def knack_of(logs: list[float]) -> Knack:
        return Knack(*(n * math.exp(log) for n, log in zip(FITTED, logs, strict=True)))

    def score(logs: list[float], generation: int) -> float:
        first = (seed * generations + generation) * _TRIALS
        return fmean(gather_trial(rig, knack_of(logs), Random(first + n)) for n in range(_TRIALS))

    return knack_of(maximise(score, [0.0] * len(FITTED), [0.25] * len(FITTED), generations, seed))


def gather_trial(rig: Range, knack: Knack, rng: Random) -> float:
    """Above 0 if the ball ends up on the roof and bound for goal. Sooner and cheaper is better."""
    car, ball = _start(rng)
    rig.reset(car, ball)
    best, nearest = 0.0, math.inf
    while rig.time < _SECONDS and rig.car.up.z > 0.8:
        rig.step(gather(rig.car, rig.ball, _GOAL, knack), 4)
        gap = math.dist(rig.car.position, rig.ball.position)
        if gap > (nearest := min(nearest, gap)) + _LOST:
            break
        if is_gathered(rig.car, rig.ball):
            spent = tank(car.boost) - tank(rig.car.boost)
            return 1.2 - _TIME_COST * rig.time - _TANK_WORTH * spent
        best = max(best, hold(rig.car, rig.ball))
    return 0.2 * (best - 1.0)


def _start(rng: Random) -> tuple[Car, Ball]:
    """A rolling or bouncing ball, and a car that is mostly behind it and mostly facing it."""
    going = from_heading(rng.uniform(0.0, math.tau)) * rng.triangular(0.0, 1400.0, 450.0)
    place = Vec3(rng.uniform(-2600.0, 2600.0), rng.uniform(-2800.0, 1200.0), 93.0) - going * 0.7
    rolling = Vec3(-going.y, going.x) * (rng.uniform(0.5, 1.0) / 93.0)
    rise = rng.choice((0.0, 0.0, rng.uniform(0.0, 120.0), rng.uniform(100.0, 600.0)))
    ball = Ball(
        place + Vec3(z=rise), going + Vec3(z=rng.uniform(-1.0, 1.0) * min(rise, 300.0)), rolling
    )
    bearing = math.pi / 2 + rng.gauss(0.0, 0.9)
    spot = field.inside(
        place + going * 0.7 - from_heading(bearing) * rng.uniform(600.0, 1900.0), 400.0
    )
    speed, boost = rng.uniform(500.0, 1600.0), rng.choice((0.0, 15.0, 35.0, 60.0))
    return car_on_floor(spot.x, spot.y, bearing + rng.gauss(0.0, 0.6), speed, boost), ball


def as_source(knack: Knack) -> str:
    rows = "".join(f'    "{name}": {float(f"{n:.3g}")},\n' for name, n in knack._asdict().items())
    header = '"""Made by `tangent fit gather`. `gathering.Knack` explains each."""'
    return f"{header}\n\nKNACK = {{\n{rows}}}\n"
