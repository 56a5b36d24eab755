"""Small changes to a strike, which is how the search improves on its best."""

import math
from collections.abc import Callable
from random import Random

from tangent.control.strike import Kind, Strike
from tangent.physics.ball_path import BallPath
from tangent.physics.field import HALF_LENGTH
from tangent.physics.rules import TICK, whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, ZERO, Vec3, turn_between
from tangent.reach import eta
from tangent.world import World

_AIM_LEVER = 110.0  # uu of sideways shift that turns the struck ball by a radian


def following_ball(strike: Strike, path: BallPath, time: float) -> Strike:
    """The same strike at `time`, moved along with the ball."""
    ball = path.position(time)
    return strike.shifted(ball - strike.ball)._replace(time=time, ball=ball)


def is_near_miss(strike: Strike, struck: BallPath) -> bool:
    """Whether the ball missed the goal by an angle that moving the contact could put right."""
    wide = abs(turn_between(strike.aim - strike.ball, struck.velocity(struck.start)))
    is_shot = abs(strike.aim.y) == HALF_LENGTH and strike.kind is not Kind.WALL
    return is_shot and struck.goal is None and 0.03 < wide < 0.6


def aim_corrected(strike: Strike, struck: BallPath, rng: Random) -> Strike:
    """Move the contact sideways by as much as the rehearsed ball went wide of its aim."""
    went = struck.velocity(struck.start)
    wide = clamp(turn_between(strike.aim - strike.ball, went), -0.5, 0.5)
    right = went.flat().unit().turned(math.pi / 2)
    return strike.shifted(right * (wide * _AIM_LEVER * rng.uniform(0.5, 1.4)))


def varied(strike: Strike, world: World, path: BallPath, rng: Random) -> Strike:
    """One or two random changes. In flight, only what can still change is varied."""
    now, side = world.time, world.me.attacks

    def nudge(s: Strike) -> Strike:
        size = rng.choice((8.0, 25.0))
        lift = UP * rng.gauss(0.0, size) if s.kind is Kind.AERIAL else ZERO
        return s.shifted(Vec3(rng.gauss(0.0, size), rng.gauss(0.0, size)) * side + lift)

    def retime(s: Strike) -> Strike:
        change = whole_ticks(rng.gauss(-0.01, 0.02 + 0.04 * (s.time - now)))
        if not now < s.time + change - TICK < path.playable_until:
            return s
        moved = following_ball(s, path, s.time + change)
        if s.in_flight(now):
            return moved._replace(lead=s.lead + change)
        return moved._replace(lead=min(s.lead, whole_ticks(moved.time - now)))

    def hurry(s: Strike) -> Strike:
        spare = s.time - now - eta.plan(world.me, s.route, boost=True).time
        time = s.time - whole_ticks(spare * rng.uniform(0.2, 0.8))
        moved = following_ball(s, path, max(time, now + s.lead + TICK))
        return moved._replace(pace=s.pace._replace(boost=True))

    def retake_off(s: Strike) -> Strike:
        lead = s.lead + whole_ticks(rng.gauss(0.0, 0.02 + 0.12 * s.lead))
        return s._replace(lead=min(max(lead, 10 * TICK), whole_ticks(s.time - now)))

    def redodge(s: Strike) -> Strike:
        lead = (s.dodge_lead or 0.0) + whole_ticks(rng.gauss(0.0, 0.03))
        angle = s.dodge_angle + rng.gauss(0.0, 0.45)
        return s._replace(
            dodge_lead=clamp(lead, 0.0, max(0.0, s.lead - 8 * TICK)), dodge_angle=angle
        )

    def toggle_dodge(s: Strike) -> Strike:
        if s.dodge_lead is not None:
            return s._replace(dodge_lead=None)
        if not s.lead:
            if s.time - now < 12 * TICK:
                return s
            kind = Kind.DODGE if s.kind is Kind.GROUND else s.kind
            return s._replace(kind=kind, lead=12 * TICK, dodge_lead=4 * TICK)
        return s._replace(second_jump=False, dodge_lead=5 * TICK)

    def tilt(s: Strike) -> Strike:
        return s._replace(pitch=clamp(s.pitch + rng.gauss(0.0, 0.35), -1.0, 2.0))

    def rethrust(s: Strike) -> Strike:
        if s.kind is not Kind.AERIAL:
            return s._replace(kind=Kind.AERIAL)
        return s._replace(thrust=clamp(s.thrust + rng.gauss(0.0, 200.0), 100.0, 950.0))

    def repace(s: Strike) -> Strike:
        surge = clamp(s.pace.surge + rng.gauss(60.0, 300.0), -1200.0, 950.0)
        return s._replace(pace=s.pace._replace(surge=surge))

    def swing(s: Strike) -> Strike:
        route = s.route._replace(
            direction=s.route.direction.turned(rng.gauss(0.0, 0.15)),
            radius=s.route.radius * rng.lognormvariate(0.0, 0.2),
            runway=s.route.runway * rng.lognormvariate(0.0, 0.25),
        )
        return s._replace(route=route)

    changes: list[Callable[[Strike], Strike]] = []
    flying = strike.in_flight(now)
    if not flying:
        changes += [nudge, nudge, retime, retime, repace, toggle_dodge]
        changes += [hurry] * (2 if strike.time > now + 0.8 else 0)
        changes += [retake_off] * bool(strike.lead) + [swing] * bool(strike.route.radius)
    elif strike.kind is Kind.AERIAL:
        changes += [nudge, nudge, nudge, retime]
    if strike.lead:
        may_fly = flying and strike.kind is not Kind.FLICK and strike.time > now + 0.1
        changes += [tilt] + [rethrust] * (may_fly or strike.kind is Kind.AERIAL)
        changes += [toggle_dodge] * (flying and world.me.can_dodge)
    if strike.dodge_lead is not None:
        changes += [redodge] * (3 if flying else 1)
    for change in rng.choices(changes, k=rng.choice((1, 1, 2))):
        strike = change(strike)
    return strike
