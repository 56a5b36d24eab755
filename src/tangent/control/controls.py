"""The controller state."""

import math
from typing import NamedTuple, Protocol

from tangent.physics.scalars import clamp
from tangent.world import Car


class Controls(NamedTuple):
    """Sticks run from -1 to 1: right, nose up and clockwise are positive.

    The fields are in the order that RocketSim's `CarControls` takes them.
    """

    throttle: float = 0.0
    steer: float = 0.0
    pitch: float = 0.0
    yaw: float = 0.0
    roll: float = 0.0
    boost: bool = False
    jump: bool = False
    handbrake: bool = False


IDLE = Controls()


def legal(controls: Controls) -> Controls:
    """RLBot passes on a stick that is out of range or not a number."""
    throttle, steer, pitch, yaw, roll = (0.0 if math.isnan(v) else clamp(v) for v in controls[:5])
    return Controls(throttle, steer, pitch, yaw, roll, *map(bool, controls[5:]))


class Routine(Protocol):
    """Anything that drives the car by itself."""

    def controls(self, car: Car, time: float) -> Controls: ...
