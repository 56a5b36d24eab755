"""The jump controller: hits, saves and leaps are all flown by it."""

import math
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.flips import RELEASE, dodge
from tangent.control.orientation import orient
from tangent.physics import jumps
from tangent.physics.rules import TICK
from tangent.physics.vectors import UP, Vec3
from tangent.world import Car

_BOOST_AIM = 0.7  # cosine of the nose's error within which boost helps
_FACE_BALL = 0.22  # s before contact that go to the pose; an error that is left by then stays


class Jump(NamedTuple):
    """Times are in seconds from take-off."""

    point: Vec3  # where the car's origin should be at contact
    pose: Vec3  # where its nose should point then
    second_at: float = math.inf  # of the second press
    dodge_angle: float | None = None  # rad to the right of the nose; None is a second jump
    thrust: float = math.inf  # uu/s^2 of needed push above which it boosts
    poise: float = math.inf  # uu/s^2 of needed push that turn the nose as much as the pose does
    hold: float = jumps.LONGEST_HOLD
    roof: Vec3 = UP

    def controls(self, car: Car, flown: float, left: float) -> Controls:
        """With `left` seconds until contact."""
        point, nose, second_at, dodge_angle, thrust, poise, hold, roof = self
        if flown > second_at and dodge_angle is not None:
            return dodge(car, dodge_angle) if car.can_dodge else Controls(throttle=1.0)
        hold, boost = min(hold, second_at - RELEASE), False
        rises = car.can_dodge and dodge_angle is None and second_at < flown + left
        if thrust < math.inf and car.boost > 0.0:
            need = needed_acceleration(car, point, left, hold - flown, rises)
            boost = need.dot(car.forward) > max(thrust, _BOOST_AIM * need.length())
            nose = need + nose * poise if left > _FACE_BALL and poise < math.inf else nose
        if rises and flown > second_at and not car.on_wheels:
            # The sticks must be centred, or this press would be a dodge.
            return Controls(jump=not car.jump_held, boost=boost or poise < math.inf)
        pitch, yaw, roll = orient(car, nose, car.up if abs(car.forward.z) > 0.8 else roof)
        return Controls(0.0, 0.0, pitch, yaw, roll, boost, flown < hold and car.may_hold_jump)


def presses_of(take_off: float, second_at: float) -> tuple[float, ...]:
    """The game times of a jump's press and release, and of the second's."""
    let_go, second = min(jumps.LONGEST_HOLD, second_at - RELEASE), take_off + second_at
    return take_off, take_off + let_go, second, second + 2 * TICK


def needed_acceleration(car: Car, point: Vec3, time: float, hold: float, second: bool) -> Vec3:
    """The steady push that gets the car to `point` in `time`, on top of gravity and its jumps.

    `hold` is how much longer the first jump will be held, and `second` whether another follows.
    """
    time = max(time, 4 * TICK)
    lift = 0.0
    hold = min(max(hold, 0.0), time)
    if hold:
        lift = jumps.JUMP_THRUST * hold * (time - hold / 2)
        if car.on_wheels and not car.jump_held:
            lift += jumps.JUMP_IMPULSE * time
    if second:
        lift += jumps.JUMP_IMPULSE * max(0.0, time - hold - RELEASE)
    (x, y, z), (vx, vy, vz), (ux, uy, uz) = car.position, car.velocity, car.up
    scale = 2.0 / (time * time)
    return Vec3(
        (point[0] - x - vx * time - ux * lift) * scale,
        (point[1] - y - vy * time - uy * lift) * scale,
        (point[2] - z - vz * time - uz * lift) * scale + car.rules.gravity,
    )
