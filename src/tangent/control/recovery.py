"""Landing on the wheels, on the floor or a wall, and ready to go on."""

import math
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.orientation import orient
from tangent.control.route import flat_pose
from tangent.control.turning import FITTED, Turn, landing_line
from tangent.physics import field
from tangent.physics.jumps import REST_HEIGHT
from tangent.physics.vectors import UP, Vec3
from tangent.world import Car

_WAVEDASH_HEIGHT = 42.0  # uu: low enough for the back wheels to stop the flip
_WAVEDASH_TILT = 0.3  # nose up, as a slope
_WAVEDASH_TOP_SPEED = 2000.0  # uu/s above which there is little to gain
_RIGHTING_TIME, _RIGHTING_ROOM = 0.55, 120.0  # s and uu that a dive needs to get the wheels down
_WISH = 350.0  # uu/s of travel that count as much as the target, in landing on a wall
_ABOUT_TURN = 3000.0  # in a net, whose walls would carry the car up to its roof
_NET_LOOK = 0.35  # s
_NET_MARGIN = 200.0  # uu outside the posts
_KEPT_BOOST = 5.0
_DIVE_SPEED = 1600.0  # uu/s towards the target that a dive makes for
_DIVE_SLOPE = 0.9


class Landing(NamedTuple):
    time: float  # s from now
    position: Vec3
    normal: Vec3


def landing(car: Car) -> Landing:
    """Where a car in free flight comes down, or meets a wall first."""
    position, velocity, gravity = car.position, car.velocity, car.rules.gravity
    drop = max(position.z - REST_HEIGHT, 0.0)
    time = (velocity.z + math.sqrt(velocity.z**2 + 2.0 * gravity * drop)) / gravity
    spot = (position + velocity * time).flat()
    beyond, normal = field.nearest_wall(spot)
    closing = -velocity.dot(normal)
    if beyond < 0.0 and closing > 50.0:
        time = max(0.0, time + beyond / closing)
        spot = position + velocity * time - UP * (0.5 * gravity * time * time)
        return Landing(time, spot, normal if spot.z > 120.0 else (normal + UP).unit())
    return Landing(time, spot, UP)


def on_landing(car: Car) -> tuple[float, float, float, float, float]:
    """The flat x, y, heading and speed with which a car can next drive, and the wait until then."""
    if car.on_wheels:
        return *flat_pose(car), car.speed, 0.0
    wait, (x, y, _), _ = landing(car)
    return x, y, (car.velocity + car.forward * 300.0).heading(), car.velocity.flat().length(), wait


def recover(
    car: Car, target: Vec3, *, wavedash: bool = False, hurry: bool = False, turn: Turn = FITTED
) -> Controls:
    """The controls for a car off its wheels. The slower it is, the more it turns to `target`.

    In a `hurry`, a car with a long way to fall boosts down and towards the target first.
    """
    if car.position.z < 60.0 and car.up.z < -0.5 and abs(car.velocity.z) < 40.0:
        return Controls(throttle=1.0, jump=not car.jump_held)  # On its roof: a jump rights it.
    time, _, normal = landing(car)
    high = time > _RIGHTING_TIME and car.position.z > _RIGHTING_ROOM
    if hurry and high and car.boost > _KEPT_BOOST:
        return _dive(car, target)
    travel = (car.velocity - UP * (car.rules.gravity * time)).perpendicular_to(normal)
    wish = (target - car.position).perpendicular_to(normal).unit()
    if _is_netted(car):
        nose = (travel + wish * _ABOUT_TURN).unit()
    elif normal is UP:
        nose = landing_line(travel, wish, turn)
    else:
        nose = (travel + wish * _WISH).unit()
    if wavedash and car.can_dodge and normal is UP and travel.length() < _WAVEDASH_TOP_SPEED:
        ready = car.forward.dot(wish) > 0.8 and car.up.z > 0.85 and car.forward.z > 0.1
        if ready and car.position.z < _WAVEDASH_HEIGHT and car.velocity.z < -100.0:
            return Controls(throttle=1.0, pitch=-1.0, jump=not car.jump_held)
        nose = nose + UP * _WAVEDASH_TILT
    pitch, yaw, roll = orient(car, nose, normal)
    return Controls(1.0, 0.0, pitch, yaw, roll)


def _is_netted(car: Car) -> bool:
    """Whether the car is in a net, or flying into one."""
    now, soon = car.position, car.position + car.velocity * _NET_LOOK
    between_posts = max(abs(now.x), abs(soon.x)) < field.POST + _NET_MARGIN
    behind_line = max(abs(now.y), abs(soon.y)) > field.HALF_LENGTH
    return between_posts and behind_line and now.z < field.CROSSBAR


def _dive(car: Car, target: Vec3) -> Controls:
    change = (target - car.position).flat().unit() * _DIVE_SPEED - car.velocity.flat()
    nose = (change.unit() * min(change.length() / _DIVE_SPEED + 0.3, 1.0) - UP * _DIVE_SLOPE).unit()
    pitch, yaw, roll = orient(car, nose, UP)
    return Controls(1.0, 0.0, pitch, yaw, roll, car.forward.dot(nose) > 0.7)
