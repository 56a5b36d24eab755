"""The kickoff: a speed flip towards the ball, then a jump and dodge into it."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.driving import Pace, follow
from tangent.control.flips import FLIP_AT, FLIP_DURATION, SpeedFlip, dodge
from tangent.control.orientation import orient
from tangent.control.route import Route
from tangent.physics.rules import TICK
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import UP, Vec3, angle_between, flat_distance
from tangent.world import Car

_FLIP_ROOM = 1800.0  # uu that a speed flip needs
_LONGEST_INTERVAL = 6 * TICK  # s between packets; a longer gap is taken for a hiccup
_UNDER_WAY = 300.0  # uu/s
_ASTRAY = 0.8  # rad between the car's travel and the ball; a run-up veers by half of this
_JOLT = 200.0  # uu/s of change between two packets that only another car explains
_HARDEST_TURN = 5000.0  # uu/s^2 that tyres and boost can do
_DODGE = 700.0  # uu/s, at most, from the run-up's dodge
_DODGED_BY = 0.35  # s after take-off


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
    dodge_lead: float = 0.04  # s from the dodge to contact; below 0 it only moves the car
    dodge_angle: float = 0.0  # rad to the right of the nose
    swing: float = 0.0  # uu further right that the flip makes for, so as to come in from that side


RunUps = Mapping[float, RunUp]  # from one spawn, by the swing that each was found for


def spawn_of(car: Car) -> int:
    """0 and 1 for the corners, 2 and 3 for off centre, each right before left, and 4 for the back.

    Half of it, rounded down, is the same for the two of a pair.
    """
    left = car.position.x * car.attacks
    return 4 if abs(left) < 100.0 else 2 * (abs(left) < 1000.0) + (left > 0.0)


class SetOff(NamedTuple):
    """Leave a spawn with no script. The pilot would take a countdown for being stuck, and flip."""

    target: Vec3
    boost: bool

    def controls(self, car: Car, time: float) -> Controls:
        return follow(car, Route(self.target.flat()), Pace(boost=self.boost))


def _gap_to_ball(car: Car, ball: Vec3) -> float:
    """In uu, from the bumper."""
    return flat_distance(car.position, ball) - car.hitbox.nose - car.rules.ball_radius


class Kickoff:
    """One kickoff, from its spawn to its touch."""

    def __init__(self, car: Car, ball: Vec3, run_ups: RunUps, finish: Finish) -> None:
        run_up = run_ups[min(run_ups, key=lambda swing: abs(swing - finish.swing))]
        self._mirror = sign(car.position.x * car.attacks + 50.0)
        self._run_up, self._finish, self._ball = run_up, finish, ball
        right = (ball - car.position).flat().unit().turned(math.pi / 2)
        self._target = ball + right * (self._mirror * finish.offset)
        self._wide = self._target + right * (self._mirror * finish.swing)
        self._flip: SpeedFlip | None = None
        self._jumped_at: float | None = None
        self._asked_at = self._dodge_at = -math.inf

    def is_lined_up(self, car: Car, time: float) -> bool:
        """Whether the run-up is over and the finish has not begun."""
        if self._flip is None:
            return flat_distance(car.position, self._ball) < _FLIP_ROOM
        landed = self._flip.finished(car, time) or time > self._flip.start + FLIP_DURATION
        return landed and self._jumped_at is None

    def is_following_through(self, time: float) -> bool:
        return self._jumped_at is not None and self._jumped_at <= time < self._dodge_at + 0.2

    def has_failed(self, before: Car, car: Car, time: float) -> bool:
        """Whether the finish is over, or the car was knocked since `before` or is going wide."""
        if self._jumped_at is not None:
            return not self.is_following_through(time)
        dodging = self._flip is not None and time < self._flip.start + _DODGED_BY
        own_doing = _JOLT + _HARDEST_TURN * (time - self._asked_at) + _DODGE * dodging
        to_ball, velocity = (self._ball - car.position).flat(), car.velocity.flat()
        astray = velocity.length() > _UNDER_WAY and angle_between(velocity, to_ball) > _ASTRAY
        return astray or flat_distance(velocity, before.velocity) > own_doing

    def controls(self, car: Car, time: float) -> Controls:
        interval = clamp(time - self._asked_at, TICK, _LONGEST_INTERVAL)  # to the next packet
        self._asked_at = time
        run_up = self._run_up
        gap = _gap_to_ball(car, self._ball)
        if self._flip is None and gap > _FLIP_ROOM:
            if car.speed < run_up.flip_speed:
                line = (self._wide - car.position).turned(self._mirror * run_up.veer)
                return follow(car, Route(car.position + line), Pace())
            self._flip = SpeedFlip(time, self._wide, self._mirror * run_up.side, run_up.angle)
        if self._flip and self._jumped_at is None and not self.is_lined_up(car, time):
            controls = self._flip.controls(car, time)
            # Jump must be up for a packet before the dodge. A late dodge lands the car off course.
            dodge_in = self._flip.start + FLIP_AT - time - TICK / 2
            return controls._replace(jump=False) if 0.0 < dodge_in < interval else controls
        # Each press comes on the packet that is nearest to its time.
        left, finish = gap / max(car.speed, _UNDER_WAY), self._finish
        if self._jumped_at is None:
            if left > finish.lead + interval / 2 or not finish.lead:
                return follow(car, Route(self._target), Pace())
            self._jumped_at, self._dodge_at = time, time + max(FLIP_AT, left - finish.dodge_lead)
        if (wait := self._dodge_at - time - interval / 2) > 0.0:
            pitch, yaw, roll = orient(car, car.forward.flat(), UP)
            return Controls(1.0, 0.0, pitch, yaw, roll, False, wait > max(3 * TICK, interval))
        return dodge(car, self._mirror * finish.dodge_angle) if car.can_dodge else Controls(1.0)
