"""Many short drives at once: each an arc and a line to a waypoint, and then on to the next.

It is the ETA planner's kinematics on arrays. A place on the floor is a complex number, x + iy.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tangent.control.driving import GENTLE_BRAKING, SLOWEST_TURN, STEER_LAG
from tangent.control.flips import FLIP_DURATION
from tangent.physics import field
from tangent.physics.curvature import max_curvature, turn_drag
from tangent.physics.jumps import DODGE_IMPULSE
from tangent.physics.kinematics import TOP_SPEED, throttle_acceleration
from tangent.physics.vectors import Vec3
from tangent.reach.intercept import Runner
from tangent.world import Pad

Array = NDArray[Any]
Numbers = Any  # one number, or an array of them

STEP = 0.25  # s
TIMES = STEP * np.arange(1, 13)
LEGS = 3
SMALL_PAD = 12.0  # boost
_ARRIVED = 100.0  # uu
_FLIPPING = DODGE_IMPULSE / (FLIP_DURATION + 0.2)  # uu/s^2, from one flip after another
_SLIDING_TURN = 2.6  # rad/s
_FLIP_ROOM = 2700.0  # uu
_GRAIN = 20.0  # uu/s between two rows of the table below
_TABLE = STEP * np.array(
    [
        (max_curvature(v) * max(v, 300.0), throttle_acceleration(v + 100.0), turn_drag(v))
        for v in np.arange(0.0, TOP_SPEED + 2 * _GRAIN, _GRAIN).tolist()
    ]
)


class Legs(NamedTuple):
    """A row for each drive, and a column for each of its legs."""

    target: Array
    pad: Array  # the index of the one that is there, or -1
    speed: Array
    boost: Array
    until: Array  # game time at which it ends, if it has not arrived by then

    def row(self, index: int) -> "Legs":
        return Legs._make(column[index : index + 1] for column in self)

    def onward(self) -> "Legs":
        """Without the first leg. The last takes its own place."""
        return Legs._make(column[:, [*range(1, LEGS), -1]] for column in self)


class Pose(NamedTuple):
    """A car on the floor. Of drives, it has a row for each of `TIMES` and a column for each."""

    place: Numbers
    nose: Numbers
    speed: Numbers
    boost: Numbers

    @classmethod
    def of(cls, runner: Runner) -> "Pose":
        place, nose = complex(runner.x, runner.y), complex(runner.cos, runner.sin)
        return cls(place, nose, max(runner.speed, 0.0), runner.car.boost)


def place_of(point: Vec3) -> complex:
    return complex(point.x, point.y)


def drive(runner: Runner, legs: Legs, pads: Sequence[Pad], *, flips: bool) -> Pose:
    """From when the car is on its wheels. It takes only the pads that it makes for."""
    car, count = runner.car, len(legs.target)
    listed = np.array([*((100.0 if pad.big else SMALL_PAD, pad.wait) for pad in pads), (0.0, 0.0)])
    gifts, waits = listed.T[:, np.minimum(legs.pad, len(pads))]
    waits += runner.time
    for later in range(1, LEGS):
        gifts[:, later] *= (legs.pad[:, :later] != legs.pad[:, later, None]).all(axis=1)
    last = np.zeros((count, 1))  # Having arrived, a car goes straight on.
    never = last + math.inf
    targets = np.hstack([legs.target, last]).ravel()
    columns = (legs.speed, legs.speed[:, -1:]), (legs.boost, last), (legs.until, never)
    orders = np.stack([np.hstack(c).ravel() for c in (*columns, (gifts, last), (waits, last))])
    leg = np.arange(count) * (LEGS + 1)
    place, nose, speed, tank = (np.full(count, value) for value in Pose.of(runner))
    speed = np.minimum(speed, TOP_SPEED)
    full_burn = car.rules.boost_burn * STEP
    rows: list[tuple[Array, ...]] = []
    for time in (runner.ready + TIMES).tolist():
        wanted, boosts, until, gift, wait = orders[:, leg]
        way = (targets[leg] - place) / nose
        distance, going = np.abs(way), until < math.inf
        sharpest, engine, drag = _TABLE[(speed / _GRAIN).astype(np.intp)].T
        lock = (np.angle(way) / sharpest).clip(-1.0, 1.0) * going
        turn = lock * sharpest
        if not rows and car.on_wheels:
            turn += STEER_LAG * (car.spin.dot(car.up) - turn / STEP)
        lock = np.abs(lock)
        short = np.maximum(wanted, 2.0 * SLOWEST_TURN * lock) - speed
        burning = boosts * (short > 60.0) * np.minimum(tank / (full_burn or 1.0), 1.0)
        push = burning * (car.rules.ground_boost * STEP)
        if flips:
            room = (short > 300.0) & (speed > 1000.0) & (lock < 0.2) & (distance > _FLIP_ROOM)
            push = np.maximum(push, room * (_FLIPPING * STEP))
        change = np.minimum(np.maximum(short, -GENTLE_BRAKING * STEP), push + engine - drag * lock)
        run, half = (speed + 0.5 * change) * STEP, np.exp(0.5j * turn)
        arrived = going & (distance < run + _ARRIVED) & ((lock < 1.0) | (distance < _ARRIVED))
        place, nose, speed = place + nose * half * run, nose * half * half, speed + change
        tank = (tank - burning * full_burn + gift * (arrived & (wait < time))).clip(0.0, 100.0)
        leg += arrived | (until < time)
        rows.append((place, nose, speed, tank))
    return Pose(*map(np.array, zip(*rows, strict=True)))


def time_to(pose: Pose, place: Numbers, reach: float) -> Numbers:
    """Rough seconds to within `reach` of a place. A car that is nearly there need not turn."""
    way = (place - pose.place) * pose.nose.conjugate()
    distance, slow = abs(way), np.maximum(1200.0 - pose.speed, 0.0)
    pace = pose.speed + np.maximum(1000.0 - 0.7 * pose.speed, 0.0)
    pace = np.minimum(pace + 12.0 * np.minimum(pose.boost, 50.0), TOP_SPEED)
    turning = abs(np.arctan2(way.imag, way.real)) / _SLIDING_TURN + slow / 4000.0
    turning = turning * np.minimum(distance / (2.25 * reach), 1.0)
    return turning + np.maximum(distance - reach, 0.0) / pace


def off_the_floor(places: Numbers, margin: float) -> Numbers:
    """By how many uu each is within `margin` of a wall, or inside a net."""
    x, y = abs(places.real), abs(places.imag)
    back = y - field.HALF_LENGTH - margin * (x < field.POST - margin)
    beyond = np.maximum(np.maximum(x - field.HALF_WIDTH, back), (x + y - field.CORNER) * 0.707)
    return np.maximum(beyond + margin, 0.0)
