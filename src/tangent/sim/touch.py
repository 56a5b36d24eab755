"""What goes into a rehearsal and what comes out, for code that must run without RocketSim."""

import math
from collections.abc import Generator
from typing import NamedTuple, Protocol

from tangent.control.plan import Plan
from tangent.physics.ball_path import BallPath
from tangent.physics.vectors import ZERO, Vec3
from tangent.reach.race import Race
from tangent.world import Car, World


class Slip(NamedTuple):
    """A small error to rehearse with."""

    ball: Vec3 = ZERO  # uu that the ball is off
    late: float = 0.0  # s that the car is behind its plan
    rival: Vec3 = ZERO  # uu that a rival is further on, to its right, and higher


class Touch(NamedTuple):
    time: float
    car: Car  # just after it
    path: BallPath  # of the struck ball, from that same moment
    rival: Car | None = None  # then too, if it was in the arena
    kept_at: float = math.inf  # the game time by which the ball had settled on our roof


class Rehearser(Protocol):
    def rehearse(
        self, plan: Plan, world: World, race: Race, slip: Slip, until: float
    ) -> Generator[float, None, Touch | float]:
        """The touch that a plan makes, or how near it comes in uu. It yields the ticks it uses."""
