"""Turning onto a new line across open floor, losing as little ground along it as can be.

A long powerslide loses most of the car's speed. A dab of it, to start the swing, loses least. A car
that comes down from the air does better to land already part of the way round.
"""

import math
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.driving import STEER_DAMPING, STEER_GAIN, pedals
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3, turn_between
from tangent.world import Car

_SLOWEST = 800.0  # uu/s; any slower only turns more slowly


class Turn(NamedTuple):
    """The defaults are from `tangent fit turns`."""

    slide_angle: float = 0.231  # rad that must still be to turn for a powerslide
    slide_lead: float = 1.08  # s of the present spin that count as already turned
    boost_angle: float = 1.58  # rad within which boost pushes the right way
    landing_share: float = 0.337  # of the turn that is made before landing
    landing_wish: float = 288.0  # uu/s of travel that count as much as the new line does then


FITTED = Turn()


def landing_line(travel: Vec3, wish: Vec3, turn: Turn = FITTED) -> Vec3:
    """Where the nose should point as the wheels meet the floor, to go on in direction `wish`."""
    nose = (travel + wish * turn.landing_wish).unit()
    return nose.turned(turn.landing_share * turn_between(nose, wish))


def swing_round(car: Car, angle: float, speed: float, boost: bool, turn: Turn = FITTED) -> Controls:
    """Turn `angle` to the right, to go on at `speed`."""
    size, spin = abs(angle), car.spin.z
    steer = clamp(STEER_GAIN * angle - STEER_DAMPING * spin)
    left = size - turn.slide_lead * spin * math.copysign(1.0, angle)
    if left > turn.slide_angle:
        return Controls(1.0, steer, handbrake=True)
    throttle, boosts = pedals(
        car, car.speed, max(speed, _SLOWEST), boost and size < turn.boost_angle
    )
    return Controls(throttle, steer, boost=boosts)
