"""The arc-then-line ETA planner: how soon the car can finish a route, and at what pace.

The first arc is stepped through the kinematics and the curvature table under the controller's own
speed limits, so the car speeds up, brakes and scrubs speed on it. The rest is looked up.
"""

import math
from typing import NamedTuple

from tangent.control import driving
from tangent.control.driving import Pace
from tangent.control.recovery import on_landing
from tangent.control.route import Course, Route
from tangent.physics import kinematics
from tangent.physics.curvature import max_curvature, turn_drag
from tangent.physics.kinematics import BRAKING, THROTTLE_TOP_SPEED, TOP_SPEED, Arrival, drive_line
from tangent.physics.rules import Physics
from tangent.world import Car

ARC_SPEEDS = (TOP_SPEED, 1300.0, 800.0)
_STEP = 0.1  # s
_LONGEST_TURN = 4.0  # s
_REVERSE_RANGE = 1500.0  # uu; beyond it, it pays to turn round and be able to boost


class Eta(NamedTuple):
    route: Route
    pace: Pace
    time: float  # s until arrival, flat out
    speed: float  # on arrival


class _Start(NamedTuple):
    x: float
    y: float
    heading: float
    speed: float
    wait: float  # s until the wheels are down
    turn_rate: float


def plan(car: Car, route: Route, *, boost: bool = True, reverse: bool = True) -> Eta:
    """The quickest of the arc speeds, forwards or in reverse."""
    start = _Start(*on_landing(car), car.spin.dot(car.up) if car.on_wheels else 0.0)
    tank = car.boost if boost else 0.0
    course = route.course(start.x, start.y, start.heading)
    angle = abs(math.remainder(course.heading - start.heading, math.tau))
    options = [
        (_drive(start, route, arc_speed, tank, car.rules), Pace(arc_speed=arc_speed, boost=boost))
        for arc_speed in (ARC_SPEEDS if angle > 1.0 else ARC_SPEEDS[:1])
    ]
    if reverse and angle > 2.0 and not route.radius and course.line < _REVERSE_RANGE:
        backwards = start._replace(heading=start.heading + math.pi, speed=-start.speed)
        arrival = _drive(backwards, route, TOP_SPEED, 0.0, car.rules)
        options.append((arrival, Pace(reverse=True, boost=False)))
    arrival, pace = min(options)
    return Eta(route, pace, arrival.time, arrival.speed)


def _drive(start: _Start, route: Route, arc_speed: float, boost: float, rules: Physics) -> Arrival:
    x, y, heading, speed, time, turn_rate = start
    if speed < 0.0:
        back = speed * speed / (2.0 * BRAKING)
        x, y = x - back * math.cos(heading), y - back * math.sin(heading)
        time, speed, turn_rate = time - speed / BRAKING, 0.0, 0.0
    lag = driving.STEER_LAG
    while True:
        course = route.course(x, y, heading)
        angle = math.remainder(course.heading - heading, math.tau)
        arrived = course.line + course.arc + course.runway <= route.reach + speed * _STEP / 2
        if abs(angle) < 0.06 or arrived or time > start.wait + _LONGEST_TURN:
            rest = _finish(course, route.reach, speed, boost, rules)
            return rest._replace(time=time + rest.time)

        limit = driving.speed_limit(course, abs(angle), arc_speed, route.reach)
        step = min(_STEP, abs(angle) / (max_curvature(speed) * speed + 1e-6) + lag)
        push = kinematics.throttle_acceleration(speed) - turn_drag(speed)
        may_boost = boost > 0.0 and (abs(angle) < 1.2 or speed < THROTTLE_TOP_SPEED)
        if may_boost and limit > speed + 100.0:
            push += rules.ground_boost
            boost = max(0.0, boost - rules.boost_burn * step)
        faster = max(min(speed + push * step, limit), speed - BRAKING * step)
        mean, speed = (speed + faster) / 2.0, faster
        # For the first instant the car goes on turning as it was.
        turn = turn_rate * lag + math.copysign(max_curvature(mean) * mean * (step - lag), angle)
        x += mean * step * math.cos(heading + turn / 2.0)
        y += mean * step * math.sin(heading + turn / 2.0)
        heading, time, lag = heading + turn, time + step, 0.0


def _finish(course: Course, reach: float, speed: float, boost: float, rules: Physics) -> Arrival:
    """The line, the last arc and the runway, for a car that faces along the line."""
    if course.arc * abs(course.curvature) < 0.3:
        return drive_line(course.line + course.arc + course.runway - reach, speed, boost, rules)
    line = drive_line(course.line, speed, boost, rules)
    on_arc = driving.arc_limit(course, line.boost + max(0.0, line.speed - 1400.0) / 20.0)
    excess = max(0.0, line.speed - on_arc)
    braking = excess * excess / (2.0 * driving.GENTLE_BRAKING * max(line.speed, 1.0))
    arc = drive_line(course.arc, line.speed - excess, line.boost, rules, on_arc)
    runway = drive_line(course.runway - reach, arc.speed, arc.boost, rules)
    return runway._replace(time=line.time + braking + arc.time + runway.time)
