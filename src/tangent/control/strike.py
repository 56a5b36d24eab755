"""A strike: a few numbers, and the one stateless function that drives them.

The real car and the rehearsed one both get their controls from `strike_controls`.
"""

import math
from enum import Enum
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.driving import Pace, follow
from tangent.control.flips import FLIP_DURATION, Flip, dodge
from tangent.control.orientation import orient
from tangent.control.recovery import recover
from tangent.control.route import Route, flat_pose
from tangent.physics import jumps
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.rules import TICK, TICK_RATE
from tangent.physics.vectors import UP, ZERO, Vec3
from tangent.world import Car

BEAT = 4  # ticks for which controls are held on the way to a strike
_LAST_BEAT = 0.15  # s before take-off
_LOW_HOP = 0.2  # s from take-off to contact, under which the nose stays level enough to boost
_RELEASE = 3 * TICK  # s between the two presses of a dodge
_AERIAL_AIM = 0.75  # cosine of the nose's error within which boost helps
_ON_COURSE = 25.0  # uu of expected error at which the nose is halfway back to the ball
_FACE_BALL = 0.25  # s before contact


class Kind(Enum):
    GROUND = "ground hit"
    DODGE = "jump and dodge"
    DOUBLE_JUMP = "double jump"
    AERIAL = "aerial"
    WALL = "wall hit"
    FLICK = "flick"


class Strike(NamedTuple):
    kind: Kind
    time: float  # of contact, in game seconds
    ball: Vec3  # where the ball will be then
    point: Vec3  # where the car's origin should be then
    route: Route  # to beneath that point
    pace: Pace
    lead: float = 0.0  # s from take-off to contact; 0 stays on the wheels
    second_jump: bool = False  # for height, which gives up the dodge
    dodge_lead: float | None = None  # s from the dodge to contact
    dodge_angle: float = 0.0  # rad to the right of the nose
    pitch: float = 0.0  # slope of the nose before contact
    thrust: float = 350.0  # uu/s^2 of needed acceleration above which an aerial boosts
    flip_at: float = math.inf  # game time of a flip on the way there
    aim: Vec3 = ZERO  # where the ball is meant to go

    @property
    def take_off(self) -> float:
        return self.time - self.lead

    def in_flight(self, time: float) -> bool:
        """Whether the jump has begun, after which the car is committed."""
        return self.lead > 0.0 and time > self.take_off + TICK / 2

    def shifted(self, offset: Vec3) -> "Strike":
        """The same strike with the car's point of contact moved."""
        route = self.route._replace(target=self.route.target + offset.flat())
        return self._replace(point=self.point + offset, route=route)


def ticks_to_beat(strike: Strike, time: float) -> int:
    """Ticks until the next beat of the game's clock, or 0 once every tick counts.

    A rehearsal cannot afford new controls every tick. If the real car had them it would drive a
    slightly different line, and a fast swing magnifies that, so both steer on the same beats.
    """
    if strike.take_off - time < _LAST_BEAT or -0.1 < time - strike.flip_at < FLIP_DURATION:
        return 0
    return BEAT - round(time * TICK_RATE) % BEAT


def is_between_beats(car: Car, time: float, strike: Strike) -> bool:
    """Whether the car keeps the controls that it has."""
    return car.on_wheels and 0 < ticks_to_beat(strike, time) < BEAT


def strike_controls(car: Car, time: float, strike: Strike) -> Controls:
    left = strike.time - time
    flown = strike.lead - left + TICK / 2
    if strike.lead and flown > 0.0:
        return _in_the_air(car, strike, flown, left)
    if -TICK / 2 < time - strike.flip_at < (0.3 if car.on_wheels else FLIP_DURATION):
        course = strike.route.course(*flat_pose(car))
        return Flip(strike.flip_at, Vec3(course.aim_x, course.aim_y)).controls(car, time)
    if not car.on_wheels:
        return recover(car, strike.point)
    if strike.kind is Kind.FLICK:
        return Controls(
            throttle=0.02 if strike.pace.surge > 0.0 else 0.0, boost=strike.pace.surge > 400.0
        )
    if left < TICK / 2:
        return follow(car, Route(strike.route.target + car.velocity.flat()), strike.pace)
    _, surge, _, _, arc_speed, boost, reverse, slide_angle = strike.pace
    coast = 0.0 if strike.kind is Kind.AERIAL else strike.lead
    pace = Pace(left, surge, coast, TOP_SPEED, arc_speed, boost, reverse, slide_angle)
    return follow(car, strike.route, pace)


def _in_the_air(car: Car, strike: Strike, flown: float, left: float) -> Controls:
    hold = jumps.LONGEST_HOLD
    boost = (
        strike.kind is Kind.DODGE
        and strike.lead < _LOW_HOP
        and strike.pace.boost
        and strike.pace.surge >= 0.0
    )
    if strike.dodge_lead is not None:
        if left < strike.dodge_lead + TICK / 2:
            return dodge(car, strike.dodge_angle) if car.can_dodge else Controls(throttle=1.0)
        hold = min(hold, strike.lead - strike.dodge_lead - _RELEASE)
    second = strike.second_jump and car.can_dodge
    if second and flown > jumps.SECOND_JUMP and not car.on_wheels:
        # The sticks must be centred, or this press would be a dodge.
        return Controls(jump=not car.jump_held, boost=strike.kind is Kind.AERIAL)
    jump = flown < hold and (car.on_wheels or car.jump_held)

    roof = UP
    if strike.kind is Kind.AERIAL:
        need = needed_acceleration(car, strike.point, left, hold - flown, second)
        size, push = need.length(), need.dot(car.forward)
        # The last moments go to facing the ball; an error that is left by then stays.
        facing = (strike.ball - strike.point).unit() + UP * strike.pitch
        boost = push > strike.thrust and push > _AERIAL_AIM * size
        nose = facing if left < _FACE_BALL else need + facing * (_ON_COURSE * 2.0 / (left * left))
        if abs(car.forward.z) > 0.8:
            roof = car.up
    elif strike.kind is Kind.WALL:
        nose, roof = car.forward, car.up
    else:
        nose = car.forward.flat().unit() + UP * strike.pitch
    pitch, yaw, roll = orient(car, nose, roof)
    return Controls(0.0, 0.0, pitch, yaw, roll, boost, jump)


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
        lift += jumps.JUMP_IMPULSE * max(0.0, time - hold - _RELEASE)
    (x, y, z), (vx, vy, vz), (ux, uy, uz) = car.position, car.velocity, car.up
    scale = 2.0 / (time * time)
    return Vec3(
        (point[0] - x - vx * time - ux * lift) * scale,
        (point[1] - y - vy * time - uy * lift) * scale,
        (point[2] - z - vz * time - uz * lift) * scale + car.rules.gravity,
    )
