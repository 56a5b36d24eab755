"""The controller state."""

from typing import NamedTuple, Protocol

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


class Routine(Protocol):
    """Anything that drives the car by itself."""

    def controls(self, car: Car, time: float) -> Controls: ...
