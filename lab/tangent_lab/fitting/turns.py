"""Searches when to powerslide and boost in a turn onto a new line."""

import math
from itertools import product
from statistics import fmean

from tangent.control.turning import Turn, swing_round
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import Vec3, from_heading, turn_between
from tangent.world import Ball
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.optimiser import maximise
from tangent_lab.fitting.practice import Range

_FIRST_GUESS = Turn(1.0, 0.4, 1.0)
_STEPS = Turn(0.4, 0.2, 0.4)
_STARTS = tuple(product((500.0, 1000.0, 1500.0, 2100.0), (1.3, 2.0, 2.6, 3.05), (0.0, 40.0)))
_SECONDS = 1.8
_MOMENTUM = 0.4  # s of the final velocity that count as ground made
_WIDTH_COST = 0.5  # uu of ground for each uu that the turn swings wide
_BOOST_COST = 8.0  # uu of ground for each unit


def fit_turns(generations: int, seed: int) -> Turn:
    rig = Range()

    def score(numbers: list[float], _: int) -> float:
        return fmean(ground_made(rig, Turn(*numbers), *start) for start in _STARTS)

    best = maximise(score, _FIRST_GUESS, _STEPS, generations, seed, population=10)
    return Turn(*(float(f"{number:.3g}") for number in best))


def ground_made(rig: Range, turn: Turn, speed: float, angle: float, boost: float) -> float:
    """In uu along a line that is `angle` from the car's nose, less what the turn cost."""
    rig.reset(car_on_floor(0.0, 0.0, 0.0, speed, boost), Ball(Vec3(3900.0, -3000.0, 93.0)))
    line = from_heading(angle)
    while rig.time < _SECONDS:
        rig.step(
            swing_round(rig.car, turn_between(rig.car.forward, line), TOP_SPEED, True, turn), 4
        )
    car = rig.car
    wide = abs(car.position.dot(line.turned(math.pi / 2)))
    made = (car.position + car.velocity * _MOMENTUM).dot(line)
    return made - _WIDTH_COST * wide - _BOOST_COST * (boost - car.boost)
