"""Where the ball will be, as evenly spaced slices."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tangent.physics.field import HALF_LENGTH
from tangent.physics.rules import Physics
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import ZERO, Vec3, packed

SLICE = 1.0 / 60.0  # s between the framework's slices
_GUESSED_SLICES = 180


class Goal(NamedTuple):
    time: float  # game seconds at which the ball's centre is first over a goal line
    end: float  # the sign of y there


@dataclass(eq=False)
class BallPath:
    """Two or more rows of position and velocity, the first at game time `start`.

    Until `release` an opponent has the ball, so it follows the rows and not the laws of flight.
    From then on it is free, with `spin`.
    """

    start: float
    rows: NDArray[Any]
    spacing: float = SLICE
    release: float = -math.inf
    spin: Vec3 = ZERO

    def __post_init__(self) -> None:
        self.end = self.start + self.spacing * (len(self.rows) - 1)

    @classmethod
    def guessed(cls, time: float, position: Vec3, velocity: Vec3, rules: Physics) -> "BallPath":
        """A parabola that ends in a roll, for when the framework has no prediction."""
        t = np.arange(_GUESSED_SLICES)[:, None] * SLICE
        start, pace, fall = np.array([position, velocity, (0.0, 0.0, -rules.gravity)])
        rows = np.hstack([start + t * (pace + fall * t / 2), pace + fall * t])
        landed = rows[:, 2] < rules.ball_radius
        rows[landed, 2], rows[landed, 5] = rules.ball_radius, 0.0
        return cls(time, rows)

    def position(self, time: float) -> Vec3:
        """At a game time; held at the ends of the path."""
        offset = (clamp(time, self.start, self.end) - self.start) / self.spacing
        index = round(offset)
        x, y, z, vx, vy, vz = self.rows[index].tolist()
        dt = (offset - index) * self.spacing
        return packed(Vec3, (x + vx * dt, y + vy * dt, z + vz * dt))

    def velocity(self, time: float) -> Vec3:
        index = round((clamp(time, self.start, self.end) - self.start) / self.spacing)
        return packed(Vec3, self.rows[index].tolist()[3:])

    def drops_to(self, height: float, after: float) -> float | None:
        """The first game time from `after` at which the ball comes down through `height`."""
        first = max(0, int((after - self.start) / self.spacing))
        heights = self.rows[first:, 2]
        drops = np.flatnonzero((heights[:-1] > height) & (heights[1:] <= height))
        if not len(drops):
            return None
        above, below = float(heights[drops[0]]), float(heights[drops[0] + 1])
        index = first + int(drops[0]) + (above - height) / (above - below)
        return self.start + index * self.spacing

    @cached_property
    def extent(self) -> float:
        """The size of the largest number in it."""
        return float(np.abs(self.rows).max())

    @cached_property
    def goal(self) -> Goal | None:
        """The goal that this path ends in, if any."""
        over = np.abs(self.rows[:, 1]) > HALF_LENGTH + 60.0
        index = int(over.argmax())
        if not over[index]:
            return None
        return Goal(self.start + index * self.spacing, sign(self.rows.item(index, 1)))

    def ends_in(self, end: float) -> bool:
        """Whether the ball goes into the goal at this end if nobody touches it."""
        return self.goal is not None and self.goal.end == end

    @property
    def playable_until(self) -> float:
        return self.goal.time if self.goal else self.end
