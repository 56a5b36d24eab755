"""The numbers of a hit, and how they are driven."""

import math
from dataclasses import dataclass
from enum import Enum

from tangent.control.controls import Controls
from tangent.control.driving import Pace, follow
from tangent.control.flight import RELEASE, needed_acceleration
from tangent.control.flips import FLIP_DURATION, Flip, dodge
from tangent.control.orientation import orient
from tangent.control.plan import BEAT, Plan, ticks_before
from tangent.control.recovery import recover
from tangent.control.route import Route, flat_pose
from tangent.physics import jumps
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.rules import TICK
from tangent.physics.vectors import UP, Vec3, packed
from tangent.world import Ball, Car

_LOW_HOP = 0.2  # s from take-off to contact, under which the nose stays level enough to boost
_AERIAL_AIM = 0.75  # cosine of the nose's error within which boost helps
_ON_COURSE = 25.0  # uu of expected error at which the nose is halfway back to the ball
_FACE_BALL = 0.25  # s before contact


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

    def ticks_to_beat(self, time: float) -> int:
        if self.take_off - time < self.last_beat or -0.1 < time - self.flip_at < FLIP_DURATION:
            return 0
        return Plan.ticks_to_beat(self, time)

    def ticks_to_next_look(self, time: float) -> int:
        ticks, take_off = self.ticks_to_beat(time) or BEAT, self.take_off
        if -TICK < time - take_off < jumps.SECOND_JUMP + 2 * TICK and self.lead:
            ticks = 3
        closing = -0.05 < self.time - time < 0.25 and self.way is Way.AERIAL
        if closing or -TICK < time - self.flip_at < 0.1:
            ticks = 2
        dodge_at = math.inf if self.dodge_lead is None else self.time - self.dodge_lead
        return ticks_before(time, ticks, take_off, self.flip_at, dodge_at)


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
    hold = jumps.LONGEST_HOLD
    boost = (
        hit.way is Way.DODGE and hit.lead < _LOW_HOP and hit.pace.boost and hit.pace.surge >= 0.0
    )
    if hit.dodge_lead is not None:
        if left < hit.dodge_lead + TICK / 2:
            return dodge(car, hit.dodge_angle) if car.can_dodge else Controls(throttle=1.0)
        hold = min(hold, hit.lead - hit.dodge_lead - RELEASE)
    second = hit.second_jump and car.can_dodge
    if second and flown > jumps.SECOND_JUMP and not car.on_wheels:
        # The sticks must be centred, or this press would be a dodge.
        return Controls(jump=not car.jump_held, boost=hit.way is Way.AERIAL)
    jump = flown < hold and car.may_hold_jump

    roof = UP
    if hit.way is Way.AERIAL:
        need = needed_acceleration(car, hit.point, left, hold - flown, second)
        size, push = need.length(), need.dot(car.forward)
        # The last moments go to facing the ball; an error that is left by then stays.
        facing = (hit.ball - hit.point).unit() + UP * hit.pitch
        boost = push > hit.thrust and push > _AERIAL_AIM * size
        nose = facing if left < _FACE_BALL else need + facing * (_ON_COURSE * 2.0 / (left * left))
        if abs(car.forward.z) > 0.8:
            roof = car.up
    elif hit.way is Way.WALL:
        nose, roof = car.forward, car.up
    else:
        nose = car.forward.flat().unit() + UP * hit.pitch
    pitch, yaw, roll = orient(car, nose, roof)
    return Controls(0.0, 0.0, pitch, yaw, roll, boost, jump)
