"""Bending a drive round what is in its way."""

import math

from tangent.behaviours.base import Situation
from tangent.physics.vectors import Vec3, nearest_in
from tangent.world import World

_LOOK_AHEAD = 0.8  # s
_CLASH, _BERTH = 170.0, 300.0  # uu between the centres of two cars that touch, and that pass


def beside_ball(situation: Situation, spot: Vec3) -> Vec3:
    """The spot, or a way past the ball if driving there would knock it towards our goal."""
    me = situation.world.me
    lane = (spot - me.position).flat()
    ahead = situation.world.ball.position - me.position
    closing = max(me.speed, 1000.0) - situation.world.ball.velocity.dot(lane.unit())
    soon = min(ahead.flat().length() / max(closing, 1.0), 1.0)
    ball = situation.race.path.position(situation.world.time + soon)
    offset = (ball - me.position).flat()
    aside = offset.perpendicular_to(lane.unit())
    in_the_way = ahead.dot(lane) > 0.0 and 0.0 < offset.dot(lane) < lane.dot(lane)
    if ball.z > 250.0 or aside.length() > 250.0 or not in_the_way:
        return spot
    away = aside.unit() if aside.length() > 1.0 else lane.unit().turned(math.pi / 2)
    return me.position.flat() + (offset - away * 300.0).unit() * lane.length()


def past_teammates(world: World, spot: Vec3) -> Vec3 | None:
    """Where to steer instead, if on the way to `spot` we would run into a teammate."""
    me = world.me
    lane = (spot - me.position).flat()
    velocity = lane.unit() * max(me.speed, 700.0)
    for mate in (mate for mate in world.teammates if mate.position.z < _CLASH):
        offset, closing = (mate.position - me.position).flat(), velocity - mate.velocity.flat()
        soon = nearest_in(offset, closing)
        miss = offset - closing * soon
        before_arrival = soon * velocity.length() < lane.length()
        if 0.0 < soon < _LOOK_AHEAD and before_arrival and miss.length() < _CLASH:
            # Dead ahead, each keeps to its own right, so that two of us do not mirror each other.
            away = (
                miss.unit() * -1.0 if miss.length() > 30.0 else closing.unit().turned(math.pi / 2)
            )
            passing = velocity * soon + miss + away * _BERTH
            return me.position.flat() + passing.unit() * lane.length()
    return None
