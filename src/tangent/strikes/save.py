"""A save: put any part of the car in the way of a shot, starting from however it is moving.

There is no time to line up, so the car only cancels the miss that coasting would give: with the
wheels until it jumps, and then with boost and its second press, which is kept for as long as
possible to answer the shot that really comes.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from tangent.control.controls import Controls
from tangent.control.flight import Jump, presses_of
from tangent.control.flips import RELEASE
from tangent.control.plan import Plan
from tangent.control.recovery import recover
from tangent.control.route import Route
from tangent.physics import jumps
from tangent.physics.ball_path import BallPath
from tangent.physics.curvature import max_curvature
from tangent.physics.kinematics import BRAKING, COASTING, throttle_acceleration
from tangent.physics.rules import TICK, whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, Vec3, turn_between
from tangent.reach import keeper
from tangent.strikes.brief import Brief, Kind, Purpose
from tangent.world import Ball, Car, World

_RANGE = 2.0  # s within which a ball must be due in our goal, or passing, for this kind of save
_LOOK = 0.07  # s between two moments of the shot that are weighed up
_POINT_BLANK = 0.3  # s of a shot's flight
_SHARE = 0.7  # of the search's proposals
_STEERING_TIME = 0.12  # s: a miss is never cancelled faster, which would only spin the take-off
_SETTLED = 120.0  # uu/s^2 of needed push, under which the nose takes up its pose instead


@dataclass(frozen=True, slots=True, kw_only=True)
class Save(Plan):
    offset: Vec3  # from the ball to the car's origin, at contact
    second_at: float = math.inf  # s after take-off of the second press
    dodge_angle: float | None = None  # rad to the right of the nose; None is a second jump
    pitch: float = 0.5  # slope of the nose when it has no pushing to do
    thrust: float = 250.0  # uu/s^2 of needed push above which it boosts in the air

    leeway = 900.0
    last_ditch = _RANGE

    @property
    def name(self) -> str:
        if not self.lead or self.second_at > self.lead:
            return "jumping save" if self.lead else "driving save"
        return "flying save" if self.dodge_angle is None else "dodging save"

    def controls(self, car: Car, ball: Ball, time: float) -> Controls:
        left, point = self.time - time, self.ball + self.offset
        flown = self.lead - left + TICK / 2
        if self.lead and flown > 0.0:
            pose = car.forward.flat().unit() + UP * self.pitch
            poise = _SETTLED if self.thrust < car.rules.air_boost else math.inf
            jump = Jump(point, pose, self.second_at, self.dodge_angle, self.thrust, poise)
            return jump.controls(car, flown, left)
        return _cancel_miss(car, point, left, self.lead) if car.on_wheels else recover(car, point)

    @property
    def presses(self) -> tuple[float, ...]:
        return presses_of(self.take_off, self.second_at) if self.lead else ()

    def following(self, path: BallPath) -> Self:
        """A shot that is quicker or slower than it was read is met at the same place."""
        velocity = path.velocity(self.time)
        ahead = (path.position(self.time) - self.ball).dot(velocity)
        change = whole_ticks(clamp(-ahead / max(velocity.dot(velocity), 1e6), -0.15, 0.15))
        return self._retimed(path, change)

    def _retimed(self, path: BallPath, change: float) -> Self:
        """With the same take-off."""
        time = self.time + change
        lead = max(self.lead + change, TICK) if self.lead else 0.0
        ball = path.position(time)
        return replace(self, time=time, ball=ball, lead=lead, route=Route(ball.flat()))

    def varied(self, world: World, path: BallPath, rng: Random) -> "Save":
        save, me = self, world.me
        flown = world.time - self.take_off if self.in_flight(world.time) else 0.0
        for draw in rng.choices(range(6), k=rng.choice((1, 2))):
            if draw == 0:
                size = rng.choice((15.0, 45.0))
                nudge = Vec3(*(rng.gauss(0.0, size) * way for way in (me.attacks, me.attacks, 1)))
                save = replace(save, offset=save.offset + nudge)
            elif draw == 1:
                latest = path.playable_until - save.time
                change = clamp(rng.gauss(0.0, 0.06), world.time + 0.05 - save.time, latest)
                save = save._retimed(path, whole_ticks(change))
            elif draw == 2 and save.lead and not flown:
                lead = clamp(save.lead + rng.gauss(0.0, 0.08), 0.05, save.time - world.time)
                save = replace(save, lead=whole_ticks(lead))
            elif draw == 3:
                thrust = rng.choice((100.0, 300.0, 600.0, math.inf))
                save = replace(save, pitch=save.pitch + rng.gauss(0.0, 0.6), thrust=thrust)
            elif me.can_dodge and save.lead:
                save = save._with_second_press(me, flown, rng, afresh=draw == 5)
        return save

    def _with_second_press(self, me: Car, flown: float, rng: Random, *, afresh: bool) -> Self:
        soonest = max(flown + RELEASE * me.jump_held, 8 * TICK)
        if not afresh and self.second_at < self.lead:
            at = whole_ticks(max(soonest, self.second_at + rng.gauss(0.0, 0.04)))
            angle = self.dodge_angle and self.dodge_angle + rng.gauss(0.0, 0.4)
            return replace(self, second_at=at, dodge_angle=angle)
        if rng.random() < 0.4:
            return replace(self, second_at=max(soonest, jumps.SECOND_JUMP), dodge_angle=None)
        left = self.lead - flown
        at = whole_ticks(max(soonest, self.lead - rng.uniform(0.03, 0.4)))
        miss = self.ball - me.position - me.velocity * left
        angle = turn_between(me.forward, miss) + rng.gauss(0.0, 0.5)
        return replace(self, second_at=at, dodge_angle=angle)


def _cancel_miss(car: Car, point: Vec3, left: float, lead: float) -> Controls:
    """The steady push, until take-off, that ends the car's drift at `point`."""
    driven = max(left - lead, _STEERING_TIME)
    miss = point - car.position - car.velocity * left
    ahead, aside, _ = car.local(miss.flat() * (1.0 / (driven * (driven / 2.0 + lead))))
    speed = car.speed
    engine = max(throttle_acceleration(speed), 1.0)
    if ahead * speed >= 0.0:
        throttle = math.copysign(clamp(abs(ahead) / engine, 0.02), ahead)
    else:
        throttle = math.copysign(abs(ahead) > (BRAKING + COASTING) / 3.0, ahead)
    grip = max(speed * speed, 300.0**2) * max_curvature(speed)
    boost = ahead > engine + car.rules.ground_boost / 3.0 and speed > -100.0
    return Controls(throttle, clamp(1.4 * aside / grip), boost=boost)


def propose(brief: Brief, rng: Random) -> Iterator[Save]:
    """At one of the moments of the shot that the car comes nearest to reaching."""
    world, path = brief.world, brief.race.path
    me, last = world.me, path.playable_until - world.time - 0.02
    if not path.ends_in(-me.attacks) or me.on_wall or rng.random() > _SHARE:
        return
    # The wheels stay down until the shot all but shows, unless it is taken at point-blank range.
    held = max(0.0, path.release - world.time - 0.05) if brief.race.is_shot_read else 0.0
    first = max(held, 0.05) + rng.uniform(0.0, _LOOK)
    waits = [first + n * _LOOK for n in range(math.ceil((min(last, _RANGE) - first) / _LOOK))]
    gaps = [keeper.shortfall(me, path.position(world.time + wait), wait) for wait in waits]
    if not gaps or min(gaps) > 5.0 * keeper.BODY:
        return
    (wait,) = rng.choices(waits, [math.exp(-max(gap, -keeper.BODY) / keeper.BODY) for gap in gaps])
    time = world.time + (wait := whole_ticks(wait))
    ball, going = path.position(time), path.velocity(time).unit()
    aside = going.flat().turned(math.pi / 2) * rng.gauss(0.0, 25.0)
    offset = going * rng.uniform(70.0, 140.0) + aside - UP * rng.uniform(0.0, 80.0)
    lead, double = keeper.climb(me, ball.z)
    lead, flown = (
        whole_ticks(min(wait - held * (wait > held + _POINT_BLANK), lead * rng.uniform(0.85, 1.2))),
        0.0,
    )
    if not me.on_wheels:
        flown = jumps.jump_time(me.position.z, me.rules.gravity) if me.jump_held else 1.0
        lead, double = wait + whole_ticks(flown), rng.random() < 0.5
    thrust = rng.choice((150.0, 400.0)) if double or rng.random() < 0.4 else math.inf
    save = Save(
        time=time,
        ball=ball,
        route=Route(ball.flat()),
        lead=lead,
        aim=Vec3(0.0, 0.0, ball.z),
        offset=offset,
        pitch=rng.uniform(0.0, 2.0) * (ball.z > 250.0),
        thrust=thrust,
    )
    if double:
        save = replace(save, second_at=whole_ticks(max(jumps.SECOND_JUMP, flown)))
    elif lead and rng.random() < 0.7:
        save = save._with_second_press(me, flown, rng, afresh=True)
    yield save


KIND = Kind(Purpose.SAVE, propose, cost=25)
