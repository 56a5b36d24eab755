"""Jumping over a demolition."""

from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.physics.jumps import LONGEST_HOLD
from tangent.physics.kinematics import SUPERSONIC
from tangent.physics.vectors import nearest_in
from tangent.world import Car

_WARNING = 0.32  # s before impact; a jump needs about 0.2 to clear a car
_HIT = 120.0  # uu between two cars' origins


class Hop(NamedTuple):
    start: float

    def controls(self, car: Car, time: float) -> Controls:
        return Controls(throttle=1.0, jump=True)

    def finished(self, car: Car, time: float) -> bool:
        return not 0.0 <= time - self.start < LONGEST_HOLD


def is_about_to_demolish(hunter: Car, car: Car) -> bool:
    if hunter.speed < SUPERSONIC - 100.0 or not car.on_wheels:
        return False
    offset, closing = car.position - hunter.position, hunter.velocity - car.velocity
    time = nearest_in(offset, closing)
    head_on = offset.dot(hunter.forward) > 0.0
    return head_on and 0.1 < time < _WARNING and (offset - closing * time).length() < _HIT
