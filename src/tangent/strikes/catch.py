"""A first touch that keeps the ball: catch a bouncing one, or scoop up one that rolls.

The car drives to the ball as for any hit, but gently. From just before the touch the carry's own
controller has it, and the rehearsal goes on for long enough to see whether the ball settles.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from tangent.control.carry import RIDE_HEIGHT, balance, place_for, time_to_roof
from tangent.control.controls import Controls
from tangent.control.driving import follow
from tangent.control.plan import Plan
from tangent.control.recovery import recover
from tangent.control.route import Route, flat_pose
from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3, flat_distance, turn_between
from tangent.reach import alignment, eta
from tangent.strikes.brief import Brief, Kind, Purpose
from tangent.strikes.hit.styles import ROLLING_REACH
from tangent.value.control import is_gathered
from tangent.world import Ball, Car, World

_SHARE = 0.35  # of the search's proposals
_LONGEST_WAIT = 2.6  # s
_CATCH_RIDE = 0.8  # s after the touch at which a catch is judged
_SCOOP_RIDE = 1.25  # s, since a scooped ball must first come down again
_AT_HAND = 350.0  # uu within which a ball in the air needs no approach
_SWINGS = 0.6  # share of the proposals that go round to face their goal, if they do not yet
_CUT = 0.3, 0.9  # rad that such a one leaves for the touch and the carry to turn
_BOX = 2200.0  # uu from our goal, where a catch needs a second more of room
_CRUISE = 1300.0  # uu/s
_ATTEMPTS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Catch(Plan):
    settle: float  # s before the touch at which the carry's controller takes over
    ride: float  # s after it
    place: tuple[float, float] = (0.0, 0.0)  # uu ahead and to the right, for the first landing
    speed: float = _CRUISE  # uu/s to carry on at

    handles_ball = True

    @property
    def name(self) -> str:
        return "catch" if self.ball.z > ROLLING_REACH else "scoop"

    @property
    def end(self) -> float:
        return self.time + self.ride

    def controls(self, car: Car, ball: Ball, time: float) -> Controls:
        left = self.time - time
        if not car.on_wheels:
            return recover(car, self.ball)
        if left > self.settle:
            return follow(car, self.route, self.pace._replace(arrive_in=max(left, 0.02)))
        first = left > -0.05
        return balance(
            car, ball, self.place if first else place_for(car, ball, self.aim, self.speed)
        )

    def is_done(self, car: Car, ball: Ball) -> bool:
        return is_gathered(car, ball)

    def following(self, path: BallPath) -> Self:
        return self._retimed(path, self.time)

    def _retimed(self, path: BallPath, time: float) -> Self:
        ball = path.position(time)
        route = self.route._replace(target=self.route.target + (ball - self.ball).flat())
        return replace(self, time=time, ball=ball, route=route)

    def varied(self, world: World, path: BallPath, rng: Random) -> "Catch":
        left, draw = self.time - world.time, rng.random()
        if left < 0.05:
            aim = self.ball + (self.aim - self.ball).turned(rng.gauss(0.0, 0.4))
            speed = clamp(self.speed + rng.gauss(0.0, 300.0), 300.0, 1900.0)
            return replace(self, aim=aim, speed=speed, ride=max(self.ride, _CATCH_RIDE - left))
        if draw < 0.3:
            surge = clamp(self.pace.surge + rng.gauss(0.0, 450.0), -2500.0, 1500.0)
            return replace(self, pace=self.pace._replace(surge=surge))
        if self.settle > 0.0 and draw < 0.8:
            place = self.place[0] + rng.gauss(0.0, 18.0), self.place[1] + rng.gauss(0.0, 18.0)
            return replace(self, place=place, settle=self.settle * rng.lognormvariate(0.0, 0.3))
        if draw < 0.65:
            change = whole_ticks(rng.gauss(0.0, 0.02 + 0.06 * left))
            return self._retimed(path, max(self.time + change, world.time + 0.05))
        nudge = Vec3(rng.gauss(0.0, 25.0), rng.gauss(0.0, 25.0)) * world.me.attacks
        return replace(self, route=self.route._replace(target=self.route.target + nudge))


def latest_touch(brief: Brief) -> float:
    """The game time by which a touch that keeps the ball must come; long ago, if none should."""
    world, race, tuning = brief.world, brief.race, brief.tuning
    if not tuning.carry or race.room > 0.7 or race.carrier:
        return -math.inf
    in_our_box = flat_distance(race.mine.ball, field.goal_centre(-world.me.attacks)) < _BOX
    return min(world.time + _LONGEST_WAIT, race.their_time - tuning.catch_room - in_our_box)


def propose(brief: Brief, rng: Random) -> Iterator[Catch | None]:
    world, race, tuning = brief.world, brief.race, brief.tuning
    me, path, latest = world.me, race.path, latest_touch(brief)
    if latest == -math.inf or rng.random() > _SHARE:
        return
    aim = field.goal_centre(me.attacks)
    roof = RIDE_HEIGHT + me.hitbox.roof + me.rules.ball_radius
    wait = time_to_roof(me, world.ball)
    if (
        0.0 < wait < min(1.0, latest - world.time + tuning.catch_room)
        and flat_distance(me.position, world.ball.position) < _AT_HAND
        and rng.random() < 0.7
    ):
        ball = path.position(world.time + wait)
        place = rng.gauss(10.0, 20.0), rng.gauss(0.0, 20.0)
        yield Catch(
            time=world.time + wait,
            ball=ball,
            route=Route(ball.flat()),
            aim=aim,
            settle=wait + 1.0,
            ride=_CATCH_RIDE,
            place=place,
        )
        return
    time = race.mine.time + rng.expovariate(1.0 / 0.2)
    for _ in range(_ATTEMPTS):
        landing = path.drops_to(roof, time - 0.15)
        scoop = landing is None or (landing > time + 0.5 and path.position(time).z < ROLLING_REACH)
        time = time if scoop or landing is None else landing
        if not world.time + 0.05 < time < latest or not brief.could_win(time):
            return
        catch = (
            _scoop(world, path, time, aim, rng) if scoop else _catch(world, path, time, aim, rng)
        )
        late = world.time + eta.plan(me, catch.route, reverse=False).time - time
        yield catch if late < 0.05 else None
        time += max(late, 0.0) + 0.2


KIND = Kind(Purpose.CATCH, propose)


def _catch(world: World, path: BallPath, time: float, aim: Vec3, rng: Random) -> Catch:
    """Under the landing, changing speed steadily so as to have the ball's own by then."""
    me, ball, left = world.me, path.position(time), time - world.time
    route = _approach(me, ball, aim, rng)
    matched = max(path.velocity(time).dot(route.direction), 0.0) + rng.uniform(0.0, 500.0)
    lean = clamp(turn_between(route.direction, aim - ball)) * rng.uniform(0.0, 40.0)
    catch = Catch(
        time=time,
        ball=ball,
        route=route,
        aim=aim,
        settle=rng.uniform(0.1, 0.5),
        ride=_CATCH_RIDE,
        place=(rng.uniform(-10.0, 45.0), lean),
    )
    return _arriving_at(matched, catch, me, left)


def _scoop(world: World, path: BallPath, time: float, aim: Vec3, rng: Random) -> Catch:
    """Into the ball just hard enough to lift it, and not so hard that it cannot be caught up."""
    me, ball, left = world.me, path.position(time), time - world.time
    velocity = path.velocity(time)
    route = _approach(me, ball, aim, rng)
    heading = route.direction
    push = alignment.push_direction(ball, velocity, aim, rng.uniform(600.0, 1500.0))
    push = heading.turned(clamp(turn_between(heading, push), -0.9, 0.9) * rng.random())
    reach = math.sqrt(me.rules.ball_radius**2 - min(55.0, me.rules.ball_radius / 2.0) ** 2)
    offset = alignment.contact_offset(me.hitbox, heading, push, reach)
    route = route._replace(target=route.target - offset)
    arrival = max(velocity.dot(heading) + rng.uniform(450.0, 950.0), 100.0)
    catch = Catch(time=time, ball=ball, route=route, aim=aim, settle=0.0, ride=_SCOOP_RIDE)
    return _arriving_at(arrival, catch, me, left)


def _approach(me: Car, ball: Vec3, aim: Vec3, rng: Random) -> Route:
    """Straight to the ball, or round behind it."""
    heading = (ball - me.position).flat().unit()
    swing, cut = turn_between(heading, aim - ball), rng.uniform(*_CUT)
    if abs(swing) < cut or rng.random() > _SWINGS:
        return Route(ball.flat(), heading)
    heading = heading.turned(swing - math.copysign(cut, swing))
    return Route(ball.flat(), heading, rng.uniform(150.0, 350.0), rng.uniform(300.0, 600.0))


def _arriving_at(speed: float, catch: Catch, me: Car, left: float) -> Catch:
    """With the steady change of pace that ends at this speed, in `left` seconds."""
    course = catch.route.course(*flat_pose(me))
    distance = course.line + course.arc + course.runway
    surge = clamp(2.0 * (speed * left - distance) / (left * left), -2500.0, 1500.0)
    return replace(catch, pace=catch.pace._replace(surge=surge))
