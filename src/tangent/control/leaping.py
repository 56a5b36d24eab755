"""Throwing the car in the way of a hit that has yet to come.

It jumps for where the ball should pass, and keeps its dodge for where the ball really is.
"""

import math
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.driving import Pace, follow
from tangent.control.flight import Jump
from tangent.control.flips import FLIP_AT, RELEASE, dodge
from tangent.control.route import Route
from tangent.physics import jumps
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, Vec3, nearest_in, turn_between
from tangent.world import Ball, Car

_EARLY = 0.055  # s sooner than the climb needs, at which it jumps
_PITCH = -0.5  # slope of the nose
_FULL_HOLD = 60.0  # uu of climb from which jump is held for as long as it pushes
_SHORTEST_HOLD = 0.05  # s
_SURGE = 100.0  # uu/s^2
_CONTACT = 165.0  # uu between the car's origin and the ball
_NEAR = 700.0  # uu from the ball, beyond which a dodge is wasted
_DODGE_LEAD = 0.038  # s before contact
_GRACE = 0.02  # s
_LUNGE = 0.9  # from a dodge at the ball to one across the miss that drifting would give
_GOALWARD = 0.15  # by which the dodge leans towards their goal
_THRUST = 200.0  # uu/s^2 of needed push above which it boosts


class Leap(NamedTuple):
    """One tick's view of a leap."""

    time: float  # game seconds at which the car should be at `point`
    point: Vec3
    ball: Ball
    take_off: float = math.inf  # game seconds, once it has jumped
    struck: bool = False  # whether their hit has come

    def lead(self, car: Car) -> float:
        """Seconds from take-off to contact."""
        return max(jumps.jump_time(self.point.z, car.rules.gravity), FLIP_AT) + _EARLY

    def launched(self, car: Car, time: float) -> "Leap":
        """With its take-off, once that is due."""
        if self.take_off <= time or not car.on_wheels or self.time - time > self.lead(car):
            return self
        return self._replace(take_off=time)

    def controls(self, car: Car, time: float) -> Controls:
        left, flown = self.time - time, time - self.take_off
        if flown < 0.0:
            return follow(car, Route(self.point.flat()), Pace(left, _SURGE, self.lead(car)))
        if car.can_dodge and flown > FLIP_AT - RELEASE and (way := self._dodge(car, left)):
            return dodge(car, turn_between(car.forward, way))
        share = (self.point.z - jumps.REST_HEIGHT) / _FULL_HOLD
        hold = clamp(jumps.LONGEST_HOLD * share, _SHORTEST_HOLD, jumps.LONGEST_HOLD)
        pose = (self.ball.position - car.position).flat().unit() + UP * _PITCH
        jump = Jump(self.point, pose, thrust=_THRUST, hold=hold)
        return jump.controls(car, flown, max(left, RELEASE * 2.0))

    def _dodge(self, car: Car, left: float) -> Vec3 | None:
        """Which way, once it is time."""
        offset, closing = self.ball.position - car.position, car.velocity - self.ball.velocity
        wait = nearest_in(offset, closing)
        touch = wait - _CONTACT / max(closing.length(), 1.0)
        if not self.struck:
            touch = min(touch, left + _GRACE) if offset.length() < _NEAR else math.inf
        if touch > _DODGE_LEAD + RELEASE * car.jump_held:
            return None
        miss = offset - closing * (_LUNGE * max(wait, 0.0))
        return miss.flat().unit() + Vec3(0.0, car.attacks * _GOALWARD)
