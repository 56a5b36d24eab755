"""The ways in which a behaviour can ask for its target to be reached."""

from typing import NamedTuple

from tangent.control.controls import Routine
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import Vec3


class Drive(NamedTuple):
    """Go there."""

    arrive_in: float = 0.0  # s; 0 is as soon as possible
    top_speed: float = TOP_SPEED
    thrift: float = 0.0  # s that a tank of boost must save to be spent
    flips: bool = True  # whether a second without steering is affordable


class Cruise(NamedTuple):
    """Head that way at a speed, without stopping there."""

    speed: float  # uu/s
    boost: bool


class Reverse(NamedTuple):
    """Back there, keeping the nose to the play."""

    arrive_in: float


class Face(NamedTuple):
    """Only turn towards it."""

    speed: float  # uu/s


class Strike(NamedTuple):
    """It is the ball: drive the search's best plan, and until there is one, line up."""

    aim: Vec3  # where the ball should go
    arrive_in: float = 0.0  # s


class Perform(NamedTuple):
    """Hand the car to a routine that drives itself."""

    routine: Routine


Mode = Drive | Cruise | Reverse | Face | Strike | Perform
