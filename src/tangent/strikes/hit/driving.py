"""The numbers of a hit, and how they are driven."""

import math
from dataclasses import dataclass
from enum import Enum

from tangent.control.controls import Controls
from tangent.control.driving import Pace, follow
from tangent.control.flight import Jump, presses_of
from tangent.control.flips import CLEAN_FLIP_AT, FLIP_DURATION, Flip
from tangent.control.plan import Plan
from tangent.control.recovery import recover
from tangent.control.route import Route, flat_pose
from tangent.physics import jumps
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.rules import TICK
from tangent.physics.vectors import UP, Vec3, packed
from tangent.world import Ball, Car

_LOW_HOP = 0.2  # s from take-off to contact, under which the nose stays level enough to boost
_ON_COURSE = 25.0  # uu of expected error at which the nose is halfway back to the ball


class Way(Enum):
    GROUND = "ground hit"
    DODGE = "jump and dodge"
    DOUBLE_JUMP = "double jump"
    AERIAL = "aerial"
    WALL = "wall hit"


@dataclass(frozen=True, slots=True, kw_only=True)
class Swing(Plan):
    way: Way
    point: Vec3  # where the car's origin should be at contact
    second_jump: bool = False  # for height, which gives up the dodge
    dodge_lead: float | None = None  # s from the dodge to contact
    dodge_angle: float = 0.0  # rad to the right of the nose
    pitch: float = 0.0  # slope of the nose before contact
    thrust: float = 350.0  # uu/s^2 of needed acceleration above which an aerial boosts
    flip_at: float = math.inf  # game time of a flip on the way there

    @property
    def name(self) -> str:
        return self.way.value

    def controls(self, car: Car, ball: Ball, time: float) -> Controls:
        return _controls(car, time, self)

    @property
    def second_at(self) -> float:
        """Seconds from take-off to the second press."""
        if self.dodge_lead is not None:
            return self.lead - self.dodge_lead
        return jumps.SECOND_JUMP if self.second_jump else math.inf

    @property
    def presses(self) -> tuple[float, ...]:
        flip = presses_of(self.flip_at, CLEAN_FLIP_AT) if self.flip_at < math.inf else ()
        return flip + presses_of(self.take_off, self.second_at) if self.lead else flip


def _controls(car: Car, time: float, hit: Swing) -> Controls:
    left = hit.time - time
    flown = hit.lead - left + TICK / 2
    if hit.lead and flown > 0.0:
        return _in_the_air(car, hit, flown, left)
    if -TICK / 2 < time - hit.flip_at < (0.3 if car.on_wheels else FLIP_DURATION):
        course = hit.route.course(*flat_pose(car))
        return Flip(hit.flip_at, Vec3(course.aim_x, course.aim_y)).controls(car, time)
    if not car.on_wheels:
        return recover(car, hit.point)
    if left < TICK / 2:
        return follow(car, Route(hit.route.target + car.velocity.flat()), hit.pace)
    _, surge, _, _, arc_speed, boost, reverse, slide_angle = hit.pace
    coast = 0.0 if hit.way is Way.AERIAL else hit.lead
    pace = packed(Pace, (left, surge, coast, TOP_SPEED, arc_speed, boost, reverse, slide_angle))
    return follow(car, hit.route, pace)


def _in_the_air(car: Car, hit: Swing, flown: float, left: float) -> Controls:
    second_at, angle = hit.second_at, None if hit.dodge_lead is None else hit.dodge_angle
    if hit.way is Way.AERIAL:
        facing = (hit.ball - hit.point).unit() + UP * hit.pitch
        poise = _ON_COURSE * 2.0 / max(left * left, TICK)
        jump = Jump(hit.point, facing, second_at, angle, hit.thrust, poise)
    elif hit.way is Way.WALL:
        jump = Jump(hit.point, car.forward, second_at, angle, roof=car.up)
    else:
        jump = Jump(hit.point, car.forward.flat().unit() + UP * hit.pitch, second_at, angle)
    controls = jump.controls(car, flown, left)
    level = hit.way is Way.DODGE and hit.lead < _LOW_HOP and flown < second_at
    pushing = level and hit.pace.boost and hit.pace.surge >= 0.0
    return controls._replace(boost=True) if pushing else controls
