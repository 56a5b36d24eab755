"""The kickoff: a speed flip towards the ball, then a jump and dodge into it."""

import math
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.driving import Pace, follow
from tangent.control.flips import FLIP_AT, FLIP_DURATION, SpeedFlip, dodge
from tangent.control.orientation import orient
from tangent.control.route import Route
from tangent.physics.rules import TICK
from tangent.physics.scalars import sign
from tangent.physics.vectors import UP, Vec3, angle_between, flat_distance, turn_between
from tangent.world import Car

_FLIP_ROOM = 1800.0  # uu that a speed flip needs


class RunUp(NamedTuple):
    """The way in from one spawn. Sides are for a car on the left of the field, and mirror."""

    flip_speed: float  # uu/s at which to take off; a speed, as the clock also runs in a countdown
    veer: float  # rad to the right of the ball before the flip, which pushes the car back
    side: float  # 1 flips to the right
    angle: float  # of the dodge


class Finish(NamedTuple):
    """The touch, mirrored in the same way."""

    offset: float  # uu to the right of the ball's centre
    lead: float  # s from take-off to contact; 0 drives into the ball
    dodge_lead: float = 0.04  # s from the dodge to contact
    dodge_angle: float = 0.0  # rad to the right of the ball


CORNER = RunUp(750.0, -0.3, 1.0, 0.78)
OFF_CENTRE = RunUp(765.0, -0.08, 1.0, 0.4)
BACK = RunUp(920.0, 0.15, -1.0, 0.42)


def run_up_from(position: Vec3) -> RunUp:
    return CORNER if abs(position.x) > 1000.0 else OFF_CENTRE if abs(position.x) > 100.0 else BACK


class Kickoff:
    """One kickoff, from its spawn to its touch."""

    def __init__(self, car: Car, ball: Vec3, run_up: RunUp, finish: Finish) -> None:
        self._mirror = sign(car.position.x * car.attacks + 50.0)
        self._run_up, self._finish, self._ball = run_up, finish, ball
        right = (ball - car.position).flat().unit().turned(math.pi / 2)
        self._target = ball + right * (self._mirror * finish.offset)
        self._flip: SpeedFlip | None = None
        self._jumped_at: float | None = None

    def is_lined_up(self, car: Car, time: float) -> bool:
        """Whether the run-up is over and the finish has not begun."""
        if self._flip is None:
            return flat_distance(car.position, self._ball) < _FLIP_ROOM
        landed = self._flip.finished(car, time) or time > self._flip.start + FLIP_DURATION
        return landed and self._jumped_at is None

    def is_following_through(self, time: float) -> bool:
        return self._jumped_at is not None and 0 <= time - self._jumped_at < self._finish.lead + 0.2

    def has_missed(self, car: Car, time: float) -> bool:
        return self._jumped_at is not None and car.on_wheels and not self.is_following_through(time)

    def controls(self, car: Car, time: float) -> Controls:
        run_up, finish = self._run_up, self._finish
        gap = flat_distance(car.position, self._ball) - car.hitbox.nose - car.rules.ball_radius
        if self._flip is None and gap > _FLIP_ROOM:
            facing = angle_between(car.forward, self._ball - car.position) < 0.7
            if car.speed < run_up.flip_speed or not facing:
                line = (self._target - car.position).turned(self._mirror * run_up.veer)
                return follow(car, Route(car.position + line), Pace())
            self._flip = SpeedFlip(time, self._target, self._mirror * run_up.side, run_up.angle)
        if self._flip and self._jumped_at is None and not self.is_lined_up(car, time):
            return self._flip.controls(car, time)
        if self._jumped_at is None:
            if gap > car.speed * finish.lead or not finish.lead:
                return follow(car, Route(self._target), Pace())
            self._jumped_at = time
        flown = time - self._jumped_at + TICK / 2
        dodge_at = max(FLIP_AT, finish.lead - finish.dodge_lead)
        if flown < dodge_at:
            pitch, yaw, roll = orient(car, car.forward.flat(), UP)
            return Controls(1.0, 0.0, pitch, yaw, roll, False, flown < dodge_at - 3 * TICK)
        angle = turn_between(car.forward, self._ball - car.position)
        angle += self._mirror * finish.dodge_angle
        return dodge(car, angle) if car.can_dodge else Controls(throttle=1.0)
