"""The last stage: from a planned route or plan to the controller state.

Flips for travel are decided here, apart from the selector.
"""

import math
from collections.abc import Iterable

from tangent.control.controls import IDLE, Controls
from tangent.control.driving import ARC_ANGLE, Pace, follow
from tangent.control.evasion import Hop, is_about_to_demolish
from tangent.control.flips import FLIP_DURATION, Flip, HalfFlip, Manoeuvre, SpeedFlip, Wavedash
from tangent.control.plan import BEAT, Plan
from tangent.control.recovery import recover
from tangent.control.route import Route
from tangent.control.turning import swing_round
from tangent.physics import field
from tangent.physics.jumps import DODGE_IMPULSE
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.rules import TICK_RATE
from tangent.physics.scalars import sign
from tangent.physics.vectors import Vec3, flat_distance, turn_between
from tangent.world import Ball, Car

_WAVEDASH_DURATION = 0.85  # s
_WIDE_TURN_ROOM = 1300.0  # uu
_STUCK_TIME = 1.0  # s of trying to drive
_STUCK_RANGE = 40.0  # uu


def travel_flip(car: Car, time: float, route: Route, pace: Pace) -> Manoeuvre | None:
    """A flip, if one gains time and lands with room left to steer."""
    if not car.on_wheels or car.up.z < 0.98 or car.jump_held or abs(car.spin.z) > 1.0:
        return None
    course = route.course(car.position.x, car.position.y, car.forward.heading())
    aim, speed = Vec3(course.aim_x, course.aim_y), car.speed
    angle = turn_between(car.forward, aim - car.position)
    if pace.arrive_in and course.line < pace.arrive_in * (abs(speed) + 300.0):
        return None
    if abs(angle) > 2.8 and speed < 100.0 and course.line > 1200.0:
        return HalfFlip(time, aim)
    boosting = pace.boost and car.boost > 15.0
    if abs(angle) > 0.1 or not 1000.0 < speed < min(pace.top_speed - 300.0, 2000.0) or boosting:
        return None
    after = min(speed + DODGE_IMPULSE, TOP_SPEED)
    if field.nearest_wall(car.position + car.forward * after * FLIP_DURATION)[0] < 200.0:
        return None
    if course.line > after * (FLIP_DURATION + 0.25):
        if pace.boost and car.boost > 5.0:
            return SpeedFlip(time, aim, sign(angle), 0.45)
        return Flip(time, aim)
    return Wavedash(time, aim) if course.line > after * (_WAVEDASH_DURATION + 0.25) else None


def _wide_turn(car: Car, route: Route, pace: Pace) -> float:
    """The angle to a distant target that is well off the nose, and otherwise 0."""
    way = (route.target - car.position).flat()
    in_the_open = (
        car.up.z > 0.98 and field.nearest_wall(car.position + car.velocity * 0.4)[0] > 300.0
    )
    plain = not (route.radius or pace.reverse) and pace.slide_angle == math.pi
    in_net = abs(car.position.y) > field.HALF_LENGTH - 100.0
    if not (in_the_open and plain) or in_net or way.length() < _WIDE_TURN_ROOM or car.speed < 0.0:
        return 0.0
    angle = turn_between(car.forward, way)
    return angle if abs(angle) > ARC_ANGLE else 0.0


class Pilot:
    def __init__(self) -> None:
        self.manoeuvre: Manoeuvre | None = None
        self._held = (-math.inf, IDLE)  # when a plan was last asked, and its controls
        self._anchor = (math.inf, Vec3())  # when and where the car last got somewhere

    def perform(self, car: Car, ball: Ball, time: float, plan: Plan) -> Controls:
        """Plans were rehearsed from the car as it is, so one takes over from any flip."""
        self.manoeuvre = None
        asked, controls = self._held
        held = (time - asked) * TICK_RATE + 0.5  # ticks
        if not 0.0 < held < BEAT or held > plan.ticks_to_next_look(asked) or plan.is_look(time):
            controls = plan.controls(car, ball, time)
            self._held = time, controls
        return self._unless_stuck(car, time, controls)

    def stand_by(self) -> None:
        """The car cannot move, as in a countdown, which is not the same as being stuck."""
        self._anchor, self.manoeuvre = (math.inf, Vec3()), None

    def evade(self, car: Car, time: float, opponents: Iterable[Car]) -> None:
        if not self.manoeuvre and any(is_about_to_demolish(other, car) for other in opponents):
            self.manoeuvre = Hop(time)

    def drive(self, car: Car, time: float, route: Route, pace: Pace, *, flips: bool) -> Controls:
        if self.manoeuvre and self.manoeuvre.finished(car, time):
            self.manoeuvre = None
        if flips and not self.manoeuvre:
            self.manoeuvre = travel_flip(car, time, route, pace)
        if self.manoeuvre:
            return self.manoeuvre.controls(car, time)
        if not car.on_wheels:
            controls = recover(car, route.target, wavedash=flips, hurry=True)
        elif car.up.z < -0.5:
            controls = Controls(jump=not car.jump_held)  # Off the ceiling.
        elif angle := _wide_turn(car, route, pace):
            controls = swing_round(car, angle, pace.top_speed, pace.boost)
        else:
            controls = follow(car, route, pace)
        return self._unless_stuck(car, time, controls)

    def _unless_stuck(self, car: Car, time: float, controls: Controls) -> Controls:
        """A car that has been flooring it and going nowhere flips out backwards."""
        since, place = self._anchor
        moved = flat_distance(car.position, place) > _STUCK_RANGE
        if moved or abs(controls.throttle) < 0.9 or time < since:
            self._anchor = time, car.position
        elif time - since > _STUCK_TIME:
            self._anchor = time, car.position
            self.manoeuvre = Flip(time, car.position - car.forward * sign(controls.throttle))
        return controls
