"""Turning the car in the air."""

import math

from tangent.physics.vectors import Vec3
from tangent.world import Car

# rad/s^2 at full stick, from RocketSim's RLConst.h.
PITCH_TORQUE = 12.46
YAW_TORQUE = 9.11
ROLL_TORQUE = 38.34

_SETTLE = 9.0  # 1/s: turn rate asked for per radian of error, once nearly there
_RESPONSE = 0.05  # s in which the stick tries to reach the turn rate


def _stick(error: float, rate: float, torque: float) -> float:
    """Turn as fast as can still be stopped on the mark."""
    size = abs(error)
    wanted = math.copysign(min(_SETTLE * size, math.sqrt(1.5 * torque * size)), error)
    stick = (wanted - rate) / (torque * _RESPONSE)
    return -1.0 if stick < -1.0 else 1.0 if stick > 1.0 else stick


def orient(car: Car, nose: Vec3, roof: Vec3) -> tuple[float, float, float]:
    """Pitch, yaw and roll that point the nose along `nose` with the roof towards `roof`."""
    spin, forward, right, up = car.spin, car.forward, car.right, car.up
    aside, above = nose.dot(right), nose.dot(up)
    off = math.hypot(aside, above) + 1e-9
    scale = math.atan2(off, nose.dot(forward)) / off
    tilt = math.atan2(roof.dot(right), roof.dot(up))
    return (
        _stick(above * scale, -spin.dot(right), PITCH_TORQUE),
        _stick(aside * scale, spin.dot(up), YAW_TORQUE),
        _stick(tilt, -spin.dot(forward), ROLL_TORQUE),
    )


def turn_time(angle: float) -> float:
    """Seconds to swing the nose through `angle` and stop there."""
    return 2.0 * math.sqrt(angle / PITCH_TORQUE)
