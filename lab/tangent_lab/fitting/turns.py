"""Searches how to turn onto a new line: when to powerslide and boost, and how to land."""

import math
from collections.abc import Iterator
from itertools import product
from statistics import fmean
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.flips import dodge
from tangent.control.recovery import recover
from tangent.control.turning import Turn, swing_round
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import Vec3, from_heading, turn_between
from tangent.world import Ball
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.optimiser import climb
from tangent_lab.fitting.practice import Range

_FIRST_GUESS = Turn(1.0, 0.4, 1.0, 0.1, 350.0)
_STEPS = Turn(0.4, 0.2, 0.4, 0.1, 150.0)
_SECONDS, _FLIGHT = 1.8, 0.9  # of a turn, and more for one that begins in the air
_MOMENTUM = 0.4  # s of the final velocity that count as ground made
_WIDTH_COST = 0.5  # uu of ground for each uu that the turn swings wide
_BOOST_COST = 8.0  # uu of ground for each unit
_HOLD, _FOLLOW_THROUGH = 20, 12  # ticks of a jump before its dodge, and after


class Start(NamedTuple):
    speed: float
    angle: float  # rad from the car's nose to the new line
    boost: float
    dodge: float | None = None  # rad off the nose, of one that the car has just made


_ANGLES, _TANKS = (1.3, 2.0, 2.6, 3.05), (0.0, 40.0)
_STARTS = (
    *(Start(*start) for start in product((500.0, 1000.0, 1500.0, 2100.0), _ANGLES, _TANKS)),
    *(Start(*start) for start in product((300.0, 1300.0), _ANGLES, _TANKS, (-0.8, 0.0, 0.8))),
)


def fit_turns(generations: int, seed: int) -> Iterator[Turn]:
    rig = Range()

    def score(numbers: list[float], _: int) -> float:
        return fmean(ground_made(rig, Turn(*numbers), start) for start in _STARTS)

    for best in climb(score, _FIRST_GUESS, _STEPS, generations, seed, population=10):
        yield Turn(*(float(f"{number:.3g}") for number in best))


def ground_made(rig: Range, turn: Turn, start: Start) -> float:
    """In uu along the new line, less what the turn cost."""
    car = car_on_floor(-1000.0, 0.0, 0.0, start.speed, start.boost)
    rig.reset(car, Ball(Vec3(3900.0, -3000.0, 93.0)))
    if start.dodge is not None:
        rig.step(Controls(jump=True), _HOLD)
        rig.step(Controls(), 2)
        rig.step(dodge(rig.car, start.dodge), _FOLLOW_THROUGH)
    line, origin = from_heading(start.angle), rig.car.position
    end = rig.time + _SECONDS + _FLIGHT * (start.dodge is not None)
    while rig.time < end:
        if (car := rig.car).on_wheels:
            rig.step(swing_round(car, turn_between(car.forward, line), TOP_SPEED, True, turn), 4)
        else:
            rig.step(recover(car, car.position + line * 3000.0, turn=turn), 4)
    car, way = rig.car, rig.car.position - origin
    wide = abs(way.dot(line.turned(math.pi / 2)))
    made = (way + car.velocity * _MOMENTUM).dot(line)
    return made - _WIDTH_COST * wide - _BOOST_COST * (start.boost - car.boost)
