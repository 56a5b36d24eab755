"""A challenge: both cars are running at the ball, so get square in the way of their hit.

In a 50/50 the cars change ends, and the ball goes the way of the one that is more squarely behind
it. So the car makes for the line of their hit, as near the ball as there is time for, and meets
the ball at its own height.
"""

from collections.abc import Iterator
from random import Random

from tangent.control.driving import Pace
from tangent.control.route import Route
from tangent.physics import field, jumps
from tangent.physics.rules import TICK, whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, Vec3, turn_between
from tangent.reach.meeting import meeting
from tangent.reach.their_strike import their_strike
from tangent.strikes.brief import Brief, Kind, Purpose
from tangent.strikes.hit.driving import Way
from tangent.strikes.hit.plan import Hit

_CHALLENGE_SHARE = 0.6  # of the search's proposals
_FURTHEST = 1.2  # s before their hit
_CLEAR_LEAD = 0.15  # s ahead of them, from which the ball is ours to aim
_WIDEST_GAP = 620.0  # uu that the ball flies before we meet it
_RISE = 0.2  # slope of its flight
_SHORTEST = 12 * TICK  # s from take-off to contact


def propose(brief: Brief, rng: Random) -> Iterator[Hit]:
    world, race, me = brief.world, brief.race, brief.world.me
    near = race.mine.time + _CLEAR_LEAD > race.their_time < world.time + _FURTHEST
    if not (near and me.on_wheels and me.up.z > 0.9) or rng.random() > _CHALLENGE_SHARE:
        return
    if not (strike := their_strike(world, race)) or not me.is_goal_side(strike.ball):
        return
    ours = (me.position - strike.ball).flat().unit()
    home = Vec3(0.0, -me.attacks * rng.uniform(0.0, 2.0))
    line = (strike.push.flat().unit() + ours * rng.uniform(0.0, 1.0) + home).unit()
    spot, gap, time, arrival = meeting(strike.ball, strike.time, line, race.mine.runner)
    if arrival > time or gap > _WIDEST_GAP:
        return
    left = whole_ticks(max(min(time, arrival + rng.uniform(0.02, 0.2)) - world.time, _SHORTEST))
    height = strike.ball.z + _RISE * gap - rng.uniform(15.0, 70.0)
    rising = min(whole_ticks(max(jumps.jump_time(height, me.rules.gravity), 9 * TICK)), left)
    dodge_lead = min(whole_ticks(rng.uniform(0.02, 0.08)), left - 9 * TICK)
    yield Hit(
        way=Way.DODGE,
        time=world.time + left,
        ball=race.path.position(world.time + left),
        point=spot + UP * height,
        route=Route(spot),
        pace=Pace(surge=rng.uniform(0.0, 600.0)),
        lead=min(rising + dodge_lead, left),
        aim=field.goal_centre(me.attacks),
        dodge_lead=dodge_lead,
        dodge_angle=clamp(turn_between(spot - me.position, line * -1.0), -1.5, 1.5),
    )


KIND = Kind(Purpose.HIT, propose, cost=10)
