"""Keeping the ball on the roof, and steering it by where on the roof it sits.

The ball gains speed towards the side of the roof that it is on. So the car aims to be under its
next landing, a little behind it to speed up and a little outside it to turn. A ball at rest on the
roof is landing all the time, so one rule both catches and carries.
"""

import math
from typing import NamedTuple

from tangent.control.carry_gains import GAINS
from tangent.control.controls import Controls
from tangent.physics.curvature import max_curvature
from tangent.physics.kinematics import THROTTLE_TOP_SPEED, throttle_acceleration
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3
from tangent.world import Ball, Car

RIDE_HEIGHT = 19.0  # uu from the floor to a car's origin, and the gap that contact leaves
_SHOVED_TO = 1750.0  # uu/s, from which the ball is brought back onto the roof for its flick
_SHOVING_BOOST, _SHOVING_SPEED = 20.0, 950.0  # with less and more, the car could not keep up
_STILL = 250.0  # uu/s under which a ball has no line of its own
_SLOWEST_GRIP = 350.0  # uu/s


class Gains(NamedTuple):
    """Lengths are on the roof, in uu. `tangent fit carry` searches them."""

    centre: float  # ahead of the car's origin, where the ball neither gains nor loses speed
    most_drag: float  # furthest behind the centre
    lean: float  # aside, per radian of turn that is wanted
    most_lean: float
    lean_speed: float  # uu/s under which the car cannot follow a full lean
    turn_speed: float  # uu/s at which the sharpest turns are made
    turn_angle: float  # rad from which a turn is one of those
    lean_priority: float  # share of the push that is given up per radian
    pedal_time: float  # s in which the pedals take out an error
    pedal_gain: float
    pedal_lead: float  # uu/s^2 for each uu that the ball is meant to be ahead
    steer_time: float  # s
    steer_gain: float
    steer_lead: float  # uu/s^2 for each uu that it is meant to be aside
    steer_damping: float  # lock per rad/s
    boost_from: float  # uu/s^2 beyond the engine's
    brake_from: float  # uu/s^2
    soften: float  # share of a place that is given up per 100 uu/s of bounce
    push: float  # further ahead for each uu/s that is wanted
    edge: float  # short of the bumper, where that ends
    shove: float  # more for each uu/s: over the roof's edge the ball gathers speed far faster
    most_shove: float
    shove_speed: float  # uu/s under which less and less of that is safe
    corner: float  # aside, at which the ball can have no push, or it would fall off the corner


FITTED = Gains(**GAINS)


def time_to_roof(car: Car, ball: Ball) -> float:
    """Seconds until the ball next comes down to the roof's height; 0 if it never gets there."""
    above = ball.position[2] - RIDE_HEIGHT - car.hitbox.roof - car.rules.ball_radius
    climb, gravity = ball.velocity[2], car.rules.gravity
    squared = climb * climb + 2.0 * gravity * above
    return max(0.0, (climb + math.sqrt(squared)) / gravity) if squared > 0.0 else 0.0


def place_for(
    car: Car, ball: Ball, target: Vec3, speed: float, gains: Gains = FITTED
) -> tuple[float, float]:
    """How far ahead and to the right to hold the ball, to take it to `target` at `speed`."""
    x, y, _ = ball.velocity
    pace = math.hypot(x, y)
    if pace < _STILL:
        x, y, _ = car.forward
    to_x, to_y = target[0] - ball.position[0], target[1] - ball.position[1]
    turn = math.atan2(x * to_y - y * to_x, x * to_x + y * to_y)
    if car.boost < 3.0:
        speed = min(speed, max(THROTTLE_TOP_SPEED - 120.0, min(pace - 30.0, car.speed)))
    sharp = min(abs(turn) / gains.turn_angle, 1.0) ** 2
    speed -= sharp * max(speed - gains.turn_speed, 0.0)
    push = clamp(gains.push * (speed - pace), -gains.most_drag, car.hitbox.nose - gains.edge)
    if car.boost > _SHOVING_BOOST or pace < _SHOVING_SPEED:
        shove = clamp(gains.shove * (min(speed, _SHOVED_TO) - pace), 0.0, gains.most_shove)
        push += shove * min(pace / gains.shove_speed, 1.0)
    free = min(pace / gains.lean_speed, 1.0)
    if push > 0.0:
        wide = abs((ball.position - car.position).dot(car.right)) / gains.corner
        push *= 1.0 - min(free * gains.lean_priority * abs(turn) + wide * wide, 1.0)
    return gains.centre + push, free * clamp(gains.lean * turn, -gains.most_lean, gains.most_lean)


def balance(car: Car, ball: Ball, place: tuple[float, float], gains: Gains = FITTED) -> Controls:
    """The controls that land the ball this far ahead of the car's origin and to its right."""
    (x, y, _), (vx, vy, vz) = ball.position, ball.velocity
    (car_x, car_y, _), (car_vx, car_vy, _), (cos, sin, _) = car.position, car.velocity, car.forward
    x, y, vx, vy = x - car_x, y - car_y, vx - car_vx, vy - car_vy
    wait, speed = time_to_roof(car, ball), car_vx * cos + car_vy * sin
    share = 1.0 / (1.0 + gains.soften * abs(vz - car.rules.gravity * wait) / 100.0)
    ahead, aside = place[0] * share, place[1] * share
    touching = 1.0 / (1.0 + 10.0 * wait)

    time = wait + gains.pedal_time
    short = (x + vx * time) * cos + (y + vy * time) * sin - ahead
    push = gains.pedal_gain * short / (time * time)
    push += gains.pedal_lead * (ahead - gains.centre) * touching
    engine = max(throttle_acceleration(speed), 1.0)
    if speed < 0.0:
        throttle = clamp(push / engine)
    else:
        throttle = -1.0 if push < -gains.brake_from else clamp(push / engine, 0.02)
        throttle *= not -gains.brake_from <= push < -gains.brake_from / 4.0

    time = wait + gains.steer_time
    wide = (y + vy * time) * cos - (x + vx * time) * sin - aside
    pull = gains.steer_gain * wide / (time * time) + gains.steer_lead * aside * touching
    grip = max(speed, _SLOWEST_GRIP) ** 2 * max_curvature(speed)
    steer = clamp(pull / grip - gains.steer_damping * car.spin[2])
    return Controls(throttle, steer, 0.0, 0.0, 0.0, push > engine + gains.boost_from)
