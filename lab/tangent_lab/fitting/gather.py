"""Searches the numbers with which a loose ball is gathered onto the roof."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tangent.control.gather_knack import HURRIED, KNACK
from tangent.control.gathering import Knack, gather
from tangent.physics import field
from tangent.physics.vectors import Vec3, from_heading
from tangent.value.control import hold, is_gathered
from tangent.value.cover import tank
from tangent.world import Ball, Car
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.practice import Range
from tangent_lab.fitting.tables import Table, as_source, fit_table

_SECONDS = 4.5
_USUAL_TOUCH = 1.3  # s
_TOUCHING = 190.0  # uu
_LOST = 900.0  # uu further from the ball than the car has been
_GOAL = field.goal_centre(1.0)


class Costs(NamedTuple):
    """As shares of a gathered ball."""

    race: float  # of each second until the first touch
    time: float  # of each second in all
    tank: float


PATIENT, PRESSED = Costs(0.0, 0.16, 0.6), Costs(0.6, 0.1, 0.35)


def fit_gather(generations: int, seed: int) -> Iterator[str]:
    """The source of control/gather_knack.py, after each generation."""
    header = "Made by `tangent fit gather`. `gathering.Knack` explains each."
    tables: dict[str, Table] = {"KNACK": KNACK, "HURRIED": HURRIED}
    for name, costs in (("KNACK", PATIENT), ("HURRIED", PRESSED)):
        for knack in fit_knack(tables[name], costs, generations, seed):
            tables[name] = knack
            yield as_source(header, **tables)


def fit_knack(shipped: Table, costs: Costs, generations: int, seed: int) -> Iterator[Table]:
    rig = Range()
    return fit_table(
        shipped,
        lambda table, rng: gather_trial(rig, Knack(**table), costs, rng),
        0.25,
        generations,
        seed,
    )


def gather_trial(rig: Range, knack: Knack, costs: Costs, rng: Random) -> float:
    """Above 0 if the ball ends up on the roof and bound for goal. Sooner and cheaper is better."""
    car, ball = _start(rng)
    rig.reset(car, ball)
    best, nearest, touched = 0.0, math.inf, 0.0
    while rig.time < _SECONDS and rig.car.up.z > 0.8:
        rig.step(gather(rig.car, rig.ball, _GOAL, knack), 4)
        gap = math.dist(rig.car.position, rig.ball.position)
        touched = rig.time if nearest > _TOUCHING else touched
        if gap > (nearest := min(nearest, gap)) + _LOST:
            break
        if is_gathered(rig.car, rig.ball):
            spent: float = tank(car.boost) - tank(rig.car.boost)
            cost = costs.time * rig.time + costs.race * (touched - _USUAL_TOUCH)
            return max(1.2 - cost - costs.tank * spent, 0.0)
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
