"""Strikes that begin at once, from wherever the car is: blocks, lunges and flicks.

There is nowhere to drive, so there is no ETA to ask; only rehearsal can say if one connects.
"""

from random import Random

from tangent.control.driving import Pace
from tangent.control.route import Route
from tangent.control.strike import Kind, Strike
from tangent.physics import field, jumps
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import TICK, whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import flat_distance, turn_between
from tangent.reach.race import Race
from tangent.world import World

_MOMENTS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)  # s from now
_REACH = 200.0  # uu from the car's origin, to begin with
_LUNGE = 550.0  # uu/s at which that grows


def random_reflex(world: World, race: Race, rng: Random) -> Strike | None:
    """Usually a flick while we carry the ball, and often a block while one is passing close by."""
    if race.carrying and rng.random() < 0.85:
        return _flick(world, race.path, rng)
    pressed = race.their_time < world.time + 0.8 or race.heading_into(-world.me.attacks)
    if pressed and rng.random() < 0.6 and (wait := _passing_time(world, race.path)):
        return _block(world, race.path, wait, rng)
    return None


def _passing_time(world: World, path: BallPath) -> float | None:
    """In how many seconds the ball passes nearest to where the car is drifting, if within reach."""
    me = world.me

    def shortfall(wait: float) -> float:
        gap = flat_distance(path.position(world.time + wait), me.position + me.velocity * wait)
        return gap - _REACH - _LUNGE * wait / 2.0

    left = path.playable_until - world.time
    wait = min((min(moment, left) for moment in _MOMENTS), key=shortfall)
    return wait if shortfall(wait) < _LUNGE * wait / 2.0 else None


def _block(world: World, path: BallPath, wait: float, rng: Random) -> Strike:
    """Throw any part of the car in the way of a ball that passes in about `wait` seconds."""
    me = world.me
    wait = whole_ticks(
        max(0.1, min(wait + rng.gauss(-0.01, 0.05), path.playable_until - world.time))
    )
    ball = path.position(world.time + wait)
    drift = me.position + me.velocity * wait
    point = ball - (ball - drift).unit() * rng.uniform(40.0, 150.0)
    aim = field.goal_centre(me.attacks)
    strike = Strike(
        Kind.DODGE, world.time + wait, ball, point, Route(point.flat()), Pace(), wait, aim=aim
    )
    if ball.z > rng.uniform(230.0, 360.0):
        kind = Kind.AERIAL if me.boost > 0.0 and rng.random() < 0.7 else Kind.DOUBLE_JUMP
        lead = wait + jumps.SECOND_JUMP * (not me.on_wheels and not me.jump_held)
        return strike._replace(kind=kind, lead=lead, second_jump=True, pitch=rng.uniform(0.0, 2.0))
    # A dodge carries the car further the sooner it comes, but also stops it rising.
    rising = jumps.jump_time(ball.z - rng.uniform(30.0, 120.0), me.rules.gravity)
    rising = whole_ticks(max(rising, 9 * TICK)) if me.on_wheels else 0.0
    lead = wait if rng.random() < 0.6 else min(wait, rising + whole_ticks(rng.uniform(0.03, 0.3)))
    return strike._replace(
        lead=lead,
        dodge_lead=clamp(lead - rising, 0.0, whole_ticks(rng.uniform(0.05, 0.6))),
        dodge_angle=turn_between(me.forward, ball - drift) + rng.gauss(0.0, 0.3),
        pitch=rng.uniform(-0.3, 0.8),
    )


def _flick(world: World, path: BallPath, rng: Random) -> Strike:
    """A jump and dodge from under a carried ball."""
    lead = whole_ticks(rng.uniform(0.12, 0.5))
    time = world.time + whole_ticks(rng.uniform(0.05, 0.25)) + lead
    ball = path.position(time)
    return Strike(
        Kind.FLICK,
        time,
        ball,
        ball,
        Route(ball.flat()),
        Pace(surge=rng.uniform(-600.0, 600.0)),
        lead,
        dodge_lead=4 * TICK,
        dodge_angle=rng.gauss(0.0, 0.8),
        pitch=rng.uniform(-0.5, 0.5),
        aim=field.goal_centre(world.me.attacks),
    )
