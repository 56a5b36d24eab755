"""Balancing the ball on the roof, and steering it by where on the roof it sits."""

from tangent.control.controls import Controls
from tangent.control.driving import pedals
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3, turn_between
from tangent.world import Ball, Car

CRUISE = 1450.0  # uu/s that a carry builds up to
_CENTRE = 5.0  # uu ahead of the car's origin at which the ball neither gains nor loses speed
_LEAD = 0.12  # s of the ball's drift that is steered for


def carry_controls(car: Car, ball: Ball, target: Vec3) -> Controls:
    """The ball rolls towards the side of the roof that it is on, and the car follows it under."""
    offset = car.local(ball.position - car.position)
    drift = car.local(ball.velocity - car.velocity)
    speed = car.speed
    travel = ball.velocity if ball.velocity.flat().length() > 200.0 else car.forward
    turn = turn_between(travel, target - ball.position)
    ahead = _CENTRE + clamp((CRUISE - speed) / 25.0, -5.0, 28.0) * (1.0 - min(abs(turn), 0.7))
    aside = clamp(turn * 70.0, -28.0, 28.0)
    wanted = speed + drift.x + 6.0 * (offset.x - ahead)
    throttle, boost = pedals(car, speed, max(wanted, 0.0), True)
    steer = (offset.y + drift.y * _LEAD - aside) * clamp(45.0 / max(speed, 1.0), 0.025, 0.08)
    return Controls(throttle, clamp(steer), boost=boost)
