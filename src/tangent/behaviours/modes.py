"""The ways in which a behaviour can ask for its target to be reached."""

from typing import NamedTuple

from tangent.control.controls import Routine
from tangent.physics.vectors import Vec3


class Drive(NamedTuple):
    """Go there."""

    arrive_in: float = 0.0  # s; 0 is as soon as possible
    flips: bool = True  # whether a second without steering is affordable


class Cruise(NamedTuple):
    """Head that way at a speed, without stopping there."""

    speed: float  # uu/s
    boost: bool
    flips: bool = False


class Strike(NamedTuple):
    """It is the ball: drive the search's best plan, and until there is one, line up."""

    aim: Vec3  # where the ball should go
    arrive_in: float = 0.0  # s


class Perform(NamedTuple):
    """Hand the car to a routine that drives itself."""

    routine: Routine


Mode = Drive | Cruise | Strike | Perform
