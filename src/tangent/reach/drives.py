"""Many short drives at once: each an arc and a line, and then another arc and line.

It is the ETA planner's kinematics on arrays. A place on the floor is a complex number, x + iy.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tangent.control.driving import GENTLE_BRAKING, SLOWEST_TURN, STEER_LAG
from tangent.physics import field
from tangent.physics.curvature import max_curvature, turn_drag
from tangent.physics.kinematics import TOP_SPEED, throttle_acceleration
from tangent.physics.vectors import Vec3
from tangent.reach.intercept import Runner
from tangent.world import Pad

Reals = NDArray[np.float64]
Places = NDArray[np.complex128]

STEP = 0.15  # s
STEPS = 16
TIMES = STEP * np.arange(1, STEPS + 1)
LOOKS = slice(1, None, 2)  # the steps at which a drive is judged
SMALL_PAD = 12.0  # boost
_PAD_REACH = 130.0, 190.0  # uu, for a small pad and a big one
_CELL = 48.0  # uu
_SPAN = 133 * _CELL  # uu that the map of pads covers each way; whole cells, so both ends are alike
_GRAIN = 20.0  # uu/s between two rows of the tables below
_SPEEDS = np.arange(0.0, TOP_SPEED + 2 * _GRAIN, _GRAIN).tolist()
_TURN_RATES = np.array([max_curvature(speed) * max(speed, 100.0) for speed in _SPEEDS])
_ENGINE = np.array([throttle_acceleration(speed) for speed in _SPEEDS])
_DRAG = np.array([turn_drag(speed) for speed in _SPEEDS])


class Legs(NamedTuple):
    """A row for each drive. All but `switch` have a column for each of its two legs."""

    heading: Reals
    speed: Reals
    boost: NDArray[np.bool_]
    switch: Reals  # s for which the first lasts

    def row(self, index: int) -> "Legs":
        return Legs._make(column[index : index + 1] for column in self)

    def joined(self, other: "Legs") -> "Legs":
        return Legs._make(map(np.concatenate, zip(self, other, strict=True)))


class Drives(NamedTuple):
    """A row for each of `TIMES`, counted from `start`, and a column for each drive."""

    start: float  # game seconds
    place: Places
    nose: Places
    speed: Reals
    boost: Reals  # in the tank, without any from pads


def place_of(point: Vec3) -> complex:
    return complex(point.x, point.y)


def drive(runner: Runner, legs: Legs) -> Drives:
    """From when the car is on its wheels."""
    car, count = runner.car, len(legs.switch)
    first = TIMES[:, None] - STEP / 2.0 < legs.switch
    wish, wanted, boosts = (np.where(first, *leg.T) for leg in legs[:3])
    headings, speeds, tanks = np.empty((3, STEPS + 1, count))
    headings[0] = math.atan2(runner.sin, runner.cos)
    speeds[0], tanks[0] = min(runner.speed, TOP_SPEED), car.boost
    for step in range(STEPS):
        heading, speed, tank = headings[step], speeds[step], tanks[step]
        row = (np.maximum(speed, 0.0) / _GRAIN).astype(np.intp)
        error = (wish[step] - heading + math.pi) % math.tau - math.pi
        lock = np.minimum(np.maximum(error / (_TURN_RATES[row] * STEP), -1.0), 1.0)
        turn = lock * _TURN_RATES[row] * STEP
        if not step and car.on_wheels:
            turn += STEER_LAG * (car.spin.dot(car.up) - turn / STEP)
        lock = np.abs(lock)
        short = np.maximum(wanted[step], SLOWEST_TURN * lock) - speed
        burn = np.minimum(tank, car.rules.boost_burn * STEP) * boosts[step] * (short > 60.0)
        burning = burn / (car.rules.boost_burn * STEP) if car.rules.boost_burn else boosts[step]
        push = _ENGINE[row] - _DRAG[row] * lock + car.rules.ground_boost * burning
        change = np.minimum(np.maximum(short, -GENTLE_BRAKING * STEP), push * STEP)
        headings[step + 1], speeds[step + 1] = heading + turn, speed + change
        tanks[step + 1] = tank - burn
    along = np.exp(0.5j * (headings[1:] + headings[:-1]))
    moves = along * (0.5 * STEP * (speeds[1:] + speeds[:-1]))
    places = complex(runner.x, runner.y) + moves.cumsum(axis=0)
    return Drives(runner.ready, places, np.exp(1j * headings[1:]), speeds[1:], tanks[1:])


def picked_up(drives: Drives, pads: Sequence[Pad], now: float) -> Reals:
    """The boost that each step of each drive takes from pads."""
    cells = ((drives.place + complex(_SPAN, _SPAN)) / _CELL).view(np.float64).astype(np.intp)
    cells = cells.clip(0, round(2.0 * _SPAN / _CELL) - 1)
    under = _pad_map(tuple(pad[:2] for pad in pads))[cells[:, ::2], cells[:, 1::2]]
    waits = np.array([*(pad.wait for pad in pads), math.inf])
    sizes = np.array([*(100.0 if pad.big else SMALL_PAD for pad in pads), 0.0])
    under[waits[under] > (drives.start - now + TIMES)[:, None]] = -1
    taken: Reals = sizes[under]
    taken[1:] *= under[1:] != under[:-1]
    return taken


@lru_cache(maxsize=2)
def _pad_map(pads: tuple[tuple[Vec3, bool], ...]) -> NDArray[np.int16]:
    """Which pad is under each cell of the floor, or -1."""
    centres = (np.arange(round(2.0 * _SPAN / _CELL)) + 0.5) * _CELL - _SPAN
    cells = np.full((len(centres), len(centres)), -1, np.int16)
    for index, (position, big) in enumerate(pads):
        xs, ys = (np.flatnonzero(abs(centres - at) < _PAD_REACH[big]) for at in position[:2])
        gaps = np.hypot(centres[xs, None] - position.x, centres[ys] - position.y)
        cells[np.ix_(xs, ys)] = np.where(gaps < _PAD_REACH[big], index, -1)
    return cells


def off_the_floor(places: Places, margin: float) -> Reals:
    """By how many uu each is within `margin` of a wall, or inside a net."""
    x, y = np.abs(places.real), np.abs(places.imag)
    back = y - field.HALF_LENGTH - margin * (x < field.POST - margin)
    beyond = np.maximum(np.maximum(x - field.HALF_WIDTH, back), (x + y - field.CORNER) * 0.707)
    depth: Reals = np.maximum(beyond + margin, 0.0)
    return depth
