"""A hit, and the small changes by which the search improves on it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from tangent.physics.ball_path import BallPath
from tangent.physics.field import HALF_LENGTH
from tangent.physics.rules import TICK, whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, ZERO, Vec3, turn_between
from tangent.reach import eta
from tangent.strikes.hit.driving import Swing, Way
from tangent.strikes.hit.styles import Style
from tangent.world import World

_AIM_LEVER = 110.0  # uu of sideways shift that turns the struck ball by a radian


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit(Swing):
    style: Style | None = None  # that it was proposed in

    def shifted(self, offset: Vec3, **changes: Any) -> Self:
        """The same hit with the car's point of contact moved."""
        route = self.route._replace(target=self.route.target + offset.flat())
        return replace(self, point=self.point + offset, route=route, **changes)

    def retimed(self, path: BallPath, time: float) -> Self:
        """The same hit at `time`, moved along with the ball."""
        ball = path.position(time)
        return self.shifted(ball - self.ball, time=time, ball=ball)

    def following(self, path: BallPath) -> Self:
        return self.retimed(path, self.time)

    def is_near_miss(self, struck: BallPath) -> bool:
        """Whether the ball missed the goal by an angle that moving the contact could put right."""
        wide = abs(turn_between(self.aim - self.ball, struck.velocity(struck.start)))
        is_shot = abs(self.aim.y) == HALF_LENGTH and self.way is not Way.WALL
        return is_shot and self.style is not None and struck.goal is None and 0.03 < wide < 0.6

    def corrected(self, struck: BallPath, rng: Random) -> Self:
        """Move the contact sideways by as much as the rehearsed ball went wide of its aim."""
        went = struck.velocity(struck.start)
        wide = clamp(turn_between(self.aim - self.ball, went), -0.5, 0.5)
        right = went.flat().unit().turned(math.pi / 2)
        return self.shifted(right * (wide * _AIM_LEVER * rng.uniform(0.5, 1.4)))

    def varied(self, world: World, path: BallPath, rng: Random) -> "Hit":
        return _varied(self, world, path, rng)


def _varied(hit: Hit, world: World, path: BallPath, rng: Random) -> Hit:
    """One or two random changes. In flight, only what can still change is varied."""
    now, side = world.time, world.me.attacks

    def nudge(s: Hit) -> Hit:
        size = rng.choice((8.0, 25.0))
        lift = UP * rng.gauss(0.0, size) if s.way is Way.AERIAL else ZERO
        return s.shifted(Vec3(rng.gauss(0.0, size), rng.gauss(0.0, size)) * side + lift)

    def retime(s: Hit) -> Hit:
        change = whole_ticks(rng.gauss(-0.01, 0.02 + 0.04 * (s.time - now)))
        if not now < s.time + change - TICK < path.playable_until:
            return s
        moved = s.retimed(path, s.time + change)
        if s.in_flight(now):
            return replace(moved, lead=s.lead + change)
        return replace(moved, lead=min(s.lead, whole_ticks(moved.time - now)))

    def hurry(s: Hit) -> Hit:
        spare = s.time - now - eta.plan(world.me, s.route, boost=True).time
        time = s.time - whole_ticks(spare * rng.uniform(0.2, 0.8))
        moved = s.retimed(path, max(time, now + s.lead + TICK))
        return replace(moved, pace=s.pace._replace(boost=True))

    def retake_off(s: Hit) -> Hit:
        lead = s.lead + whole_ticks(rng.gauss(0.0, 0.02 + 0.12 * s.lead))
        return replace(s, lead=min(max(lead, 10 * TICK), whole_ticks(s.time - now)))

    def redodge(s: Hit) -> Hit:
        lead = (s.dodge_lead or 0.0) + whole_ticks(rng.gauss(0.0, 0.03))
        angle = s.dodge_angle + rng.gauss(0.0, 0.45)
        return replace(
            s, dodge_lead=clamp(lead, 0.0, max(0.0, s.lead - 8 * TICK)), dodge_angle=angle
        )

    def toggle_dodge(s: Hit) -> Hit:
        if s.dodge_lead is not None:
            return replace(s, dodge_lead=None)
        if not s.lead:
            if s.time - now < 12 * TICK:
                return s
            way = Way.DODGE if s.way is Way.GROUND else s.way
            return replace(s, way=way, lead=12 * TICK, dodge_lead=4 * TICK)
        return replace(s, second_jump=False, dodge_lead=5 * TICK)

    def tilt(s: Hit) -> Hit:
        return replace(s, pitch=clamp(s.pitch + rng.gauss(0.0, 0.35), -1.0, 2.0))

    def rethrust(s: Hit) -> Hit:
        if s.way is not Way.AERIAL:
            return replace(s, way=Way.AERIAL)
        return replace(s, thrust=clamp(s.thrust + rng.gauss(0.0, 200.0), 100.0, 950.0))

    def repace(s: Hit) -> Hit:
        surge = clamp(s.pace.surge + rng.gauss(60.0, 300.0), -1200.0, 950.0)
        return replace(s, pace=s.pace._replace(surge=surge))

    def swing(s: Hit) -> Hit:
        route = s.route._replace(
            direction=s.route.direction.turned(rng.gauss(0.0, 0.15)),
            radius=s.route.radius * rng.lognormvariate(0.0, 0.2),
            runway=s.route.runway * rng.lognormvariate(0.0, 0.25),
        )
        return replace(s, route=route)

    changes: list[Callable[[Hit], Hit]] = []
    flying = hit.in_flight(now)
    if not flying:
        changes += [nudge, nudge, retime, retime, repace, toggle_dodge]
        changes += [hurry] * (2 if hit.time > now + 0.8 else 0)
        changes += [retake_off] * bool(hit.lead) + [swing] * bool(hit.route.radius)
    elif hit.way is Way.AERIAL:
        changes += [nudge, nudge, nudge, retime]
    if hit.lead:
        may_fly = flying and hit.time > now + 0.1
        changes += [tilt] + [rethrust] * (may_fly or hit.way is Way.AERIAL)
        changes += [toggle_dodge] * (flying and world.me.can_dodge)
    if hit.dodge_lead is not None:
        changes += [redodge] * (3 if flying else 1)
    for change in rng.choices(changes, k=rng.choice((1, 1, 2))):
        hit = change(hit)
    return hit
