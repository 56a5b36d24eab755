"""A block: a hit that begins at once, from wherever the car is.

There is nowhere to drive, so there is no ETA to ask; only rehearsal can say if one connects.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tangent.control.route import Route
from tangent.physics import field, jumps
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import TICK, whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import flat_distance, turn_between
from tangent.strikes.brief import Brief, Kind, Purpose
from tangent.strikes.hit.driving import Way
from tangent.strikes.hit.plan import Hit
from tangent.world import World

_MOMENTS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)  # s from now
_REACH = 200.0  # uu from the car's origin, to begin with
_LUNGE = 550.0  # uu/s at which that grows


def propose(brief: Brief, rng: Random) -> Iterator[Hit]:
    """Often, while a ball that matters is passing close by."""
    world, race = brief.world, brief.race
    pressed = race.their_time < world.time + 0.8 or race.path.ends_in(-world.me.attacks)
    if pressed and rng.random() < 0.6 and (wait := _passing_time(world, race.path)):
        yield _block(world, race.path, wait, rng)


KIND = Kind(Purpose.HIT | Purpose.SAVE, propose, cost=15)


def _passing_time(world: World, path: BallPath) -> float | None:
    """In how many seconds the ball passes nearest to where the car is drifting, if within reach."""
    me = world.me

    def shortfall(wait: float) -> float:
        gap = flat_distance(path.position(world.time + wait), me.position + me.velocity * wait)
        return gap - _REACH - _LUNGE * wait / 2.0

    left = path.playable_until - world.time
    wait = min((min(moment, left) for moment in _MOMENTS), key=shortfall)
    return wait if shortfall(wait) < _LUNGE * wait / 2.0 else None


def _block(world: World, path: BallPath, wait: float, rng: Random) -> Hit:
    """Throw any part of the car in the way of a ball that passes in about `wait` seconds."""
    me = world.me
    wait = whole_ticks(
        max(0.1, min(wait + rng.gauss(-0.01, 0.05), path.playable_until - world.time))
    )
    ball = path.position(world.time + wait)
    drift = me.position + me.velocity * wait
    point = ball - (ball - drift).unit() * rng.uniform(40.0, 150.0)
    aim = field.goal_centre(me.attacks)
    hit = Hit(
        way=Way.DODGE,
        time=world.time + wait,
        ball=ball,
        point=point,
        route=Route(point.flat()),
        lead=wait,
        aim=aim,
    )
    if ball.z > rng.uniform(230.0, 360.0):
        way = Way.AERIAL if me.boost > 0.0 and rng.random() < 0.7 else Way.DOUBLE_JUMP
        lead = wait + jumps.SECOND_JUMP * (not me.on_wheels and not me.jump_held)
        return replace(hit, way=way, lead=lead, second_jump=True, pitch=rng.uniform(0.0, 2.0))
    # A dodge carries the car further the sooner it comes, but also stops it rising.
    rising = jumps.jump_time(ball.z - rng.uniform(30.0, 120.0), me.rules.gravity)
    rising = whole_ticks(max(rising, 9 * TICK)) if me.on_wheels else 0.0
    lead = wait if rng.random() < 0.6 else min(wait, rising + whole_ticks(rng.uniform(0.03, 0.3)))
    return replace(
        hit,
        lead=lead,
        dodge_lead=clamp(lead - rising, 0.0, whole_ticks(rng.uniform(0.05, 0.6))),
        dodge_angle=turn_between(me.forward, ball - drift) + rng.gauss(0.0, 0.3),
        pitch=rng.uniform(-0.3, 0.8),
    )
