"""The controller state."""

from typing import NamedTuple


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
