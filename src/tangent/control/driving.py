"""Steering and pedals: follow a route, and arrive at the planned time."""

import math
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.route import Course, Route, flat_pose, round_the_posts
from tangent.physics import kinematics
from tangent.physics.curvature import max_curvature, speed_for_curvature, turning_radius
from tangent.physics.kinematics import THROTTLE_TOP_SPEED, TOP_SPEED
from tangent.physics.scalars import clamp
from tangent.physics.vectors import packed
from tangent.world import Car

STEER_GAIN = 5.0  # lock per radian off course
STEER_DAMPING = 0.22  # lock per rad/s of unwanted turning
STEER_LAG = 0.07  # s for the turn rate to answer the wheel
ARC_LEAD = 0.11  # s by which steering leads an arc, as the tyres also slip a little
ARC_ANGLE = 0.6  # rad off course above which the arc speed applies
SLOWEST_TURN = 300.0  # uu/s; any slower only turns more slowly
GENTLE_BRAKING = 2500.0  # uu/s^2 planned on, which leaves some in hand
SPEED_LAG = 0.05  # s in which the pedals try to close a speed error
_TIGHTEST = turning_radius(SLOWEST_TURN)


class Pace(NamedTuple):
    """How to drive a route."""

    arrive_in: float = 0.0  # s; 0 is as soon as possible
    surge: float = 0.0  # uu/s^2 of acceleration saved for the end
    coast: float = 0.0  # s at the end that will be spent in the air
    top_speed: float = TOP_SPEED
    arc_speed: float = TOP_SPEED  # the limit while turning onto the line
    boost: bool = True
    reverse: bool = False
    slide_angle: float = math.pi  # powerslide while more than this off course


def arc_limit(course: Course, boost: float = 100.0) -> float:
    """The speed that can be held on a course's last arc, with some lock left for corrections."""
    grip = max(speed_for_curvature(1.08 * abs(course.curvature)), SLOWEST_TURN)
    return min(grip, 1330.0 + 12.0 * boost)


def speed_limit(course: Course, angle: float, arc_speed: float, reach: float) -> float:
    """The fastest that the car may go and still make both of a course's turns."""
    limit = arc_speed if angle > ARC_ANGLE else TOP_SPEED
    # The first turn must be done by the end of the line, or soon after if an arc follows it.
    _, _, _, line, arc, bend, _ = course
    distance = line + 0.5 * arc
    aside = distance * math.sin(angle) - 0.5 * reach
    if aside > 0.0:
        limit = min(limit, speed_for_curvature(2.2 * aside / (distance * distance)))
    if arc * abs(bend) > 0.3:
        on_arc = arc_limit(course)
        straight = max(0.0, line - 1.5 * angle / abs(bend))
        limit = min(limit, math.sqrt(on_arc * on_arc + 2.0 * GENTLE_BRAKING * straight))
    return max(limit, SLOWEST_TURN)


def pedals(car: Car, speed: float, wanted: float, may_boost: bool) -> tuple[float, bool]:
    """Throttle and boost that take the forward `speed` to `wanted`, which is not negative."""
    error = wanted - speed
    if error < -120.0:
        return -1.0, False
    if error < -20.0 and car.up[2] > 0.9:
        return 0.0, False  # Coasting on a wall would lose grip.
    available = kinematics.throttle_acceleration(speed)
    needed = error / SPEED_LAG + car.rules.gravity * car.forward[2]
    # A tap of boost cannot be cut short, so only start one that the error has room for.
    short = error > 45.0 + 0.12 * available or (wanted >= TOP_SPEED and speed < TOP_SPEED - 30.0)
    boost = may_boost and short and speed > -100.0
    return clamp(needed / max(available, 1.0), 0.02), boost


def follow(car: Car, route: Route, pace: Pace) -> Controls:
    """The controls for a car on its wheels."""
    x, y, heading = flat_pose(car)
    speed = car.velocity.dot(car.forward)
    if pace.reverse:
        heading, speed = heading + math.pi, -speed
    course = round_the_posts(car.position, route).course(x, y, heading)
    _, _, bearing, line, arc, bend, runway = course
    angle, length = math.remainder(bearing - heading, math.tau), line + arc + runway
    if length < 40.0 and speed > SLOWEST_TURN:
        angle = 0.0  # On top of the target its bearing means nothing.
    off_course = abs(angle)
    curvature = max_curvature(speed)

    wanted = pace.top_speed
    if pace.arrive_in > 0.0:
        distance = length - route.reach + (off_course - math.sin(off_course)) / curvature
        timed = kinematics.speed_to_arrive(distance, pace.arrive_in, pace.surge, pace.coast)
        if arc * abs(bend) > 0.3:
            # The last arc has a speed limit, so any hurrying must be done before it.
            slow, timed = arc + runway, distance / pace.arrive_in
            on_arc = arc_limit(course, car.boost if pace.boost else 0.0)
            if timed > on_arc:
                timed = max(timed, (distance - slow) / max(pace.arrive_in - slow / on_arc, 0.05))
        turning = 2.0 * SLOWEST_TURN if off_course > ARC_ANGLE and length > 300.0 else 0.0
        wanted = min(wanted, max(timed, turning))
    if wanted > SLOWEST_TURN and (off_course > 0.1 or arc):
        wanted = min(wanted, speed_limit(course, off_course, pace.arc_speed, route.reach))
    boosting = pace.boost and not pace.reverse and (off_course < 1.2 or speed < THROTTLE_TOP_SPEED)
    throttle, boost = pedals(car, speed, wanted, boosting)

    lock = clamp(bend / curvature) if line < speed * ARC_LEAD < line + arc else 0.0
    unwanted = car.spin.dot(car.up) - lock * curvature * speed
    steer = clamp(lock + STEER_GAIN * angle - STEER_DAMPING * unwanted)
    if not pace.arrive_in and length < 2.0 * _TIGHTEST * math.sin(off_course) - route.reach:
        steer = 0.0  # It would orbit a target inside its tightest circle, so make room first.
    if speed < -50.0:
        steer = -steer  # Still rolling the wrong way, which turns the car the other way.
    slide = off_course > pace.slide_angle and speed > 1.5 * SLOWEST_TURN and car.up[2] > 0.9
    if slide:
        throttle = 1.0  # The pedals would brake, and locked wheels do not swing round.
    if pace.reverse:
        throttle, steer = -throttle, -steer
    return packed(Controls, (throttle, steer, 0.0, 0.0, 0.0, boost and not slide, False, slide))
