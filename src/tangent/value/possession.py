"""What it is worth to be first to the ball, given where it is and where the defenders are."""

import math
from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import chance, clamp
from tangent.reach.intercept import Intercept, Runner
from tangent.value.cover import tank
from tangent.value.weights import BALL

SURE_THING = 0.78  # goals: no possession is worth as much as scoring now
_PRESSING, _SOON = 1.2, 1.5  # s after the taker, and from now, by which pressure has faded to 1/e
_LEVEL, _LATE = 600.0, 0.4  # uu and s of doubt about whether a defender is back
_SAFETY = 0.4  # s ahead of a defender, that a taker who waits keeps in hand
_LOW, _HIGH = 200.0, 700.0  # uu
_FASTEST = 2000.0  # uu/s, beyond which a ball is no more of anything


class Chances(NamedTuple):
    """What makes a ball worth having. Weighted, they add up to goals."""

    first: float  # 1
    territory: float  # from -1 at the taker's goal line to 1 at the other
    sight: float  # how much of the goal it sees, from 0 to 1
    corner: float  # from 0 to 1 in a corner of their half
    beaten: float  # from 0 to 1 if no defender is nearer the goal than the ball will be
    open_net: float  # that, times `sight`
    breakaway: float  # that, times the 1000 uu/s that the ball has towards the goal
    outrun: float  # from 0 to 1 if a lob would be there before any defender
    contested: float  # from 0 to 1 if it is due now, and a defender can be there as soon
    run_up: float  # about 1 if it is low, and the taker comes from behind it with boost
    runaway: float  # 1000 uu/s at which it rolls away from the taker, too flat to be lifted
    high: float  # from 0 to 1 if it is beyond a jump


FITTED = [Chances(*its) for its in zip(*map(BALL.get, Chances._fields), strict=True)]


def column_for(defenders: Sequence[Runner], *, ours: bool) -> int:
    """Of `BALL`. Each side has its own weights, as each has its own strengths."""
    return 2 * (len(defenders) > 1) + (not ours)


def possession(
    taker: Intercept, defenders: Sequence[Runner], path: BallPath, *, ours: bool
) -> float:
    """To `taker`'s side, in goals."""
    weights = FITTED[column_for(defenders, ours=ours)]
    return min(math.fsum(map(mul, weights, chances(taker, defenders, path))), SURE_THING)


def chances(taker: Intercept, defenders: Sequence[Runner], path: BallPath) -> Chances:
    time, ball, (car, *_) = taker
    goal, velocity, approach = field.goal_centre(car.attacks), path.velocity(time), taker.approach
    there = min((d.ready + d.drive_time(*ball[:2], 200.0) for d in defenders), default=math.inf)
    # With time in hand, the taker may let the ball run on to a better place.
    spots = ball, path.position(time + clamp(there - time - _SAFETY, 0.0, _SOON))
    window, spot = max((field.goal_window(spot, car.attacks), spot) for spot in spots)
    way = (goal - ball).flat()
    lane, territory = way.unit(), spot.y * car.attacks / field.HALF_LENGTH
    deepest = min((math.dist((d.x, d.y), goal[:2]) for d in defenders), default=math.inf)
    home = min((d.ready + d.drive_time(*goal[:2], field.POST) for d in defenders), default=math.inf)
    sight, beaten = window / (window + 0.9), chance(deepest - way.length(), _LEVEL)
    high = clamp((ball.z - _LOW) / (_HIGH - _LOW), 0.0)
    rolling = math.exp(min(car.rules.ball_radius - ball.z, 0.0) / 100.0)
    return Chances(
        first=1.0,
        territory=territory,
        sight=sight,
        corner=(spot.x / field.HALF_WIDTH) ** 2 * max(territory, 0.0),
        beaten=beaten,
        open_net=beaten * sight,
        breakaway=beaten * clamp(velocity.dot(lane), 0.0, _FASTEST) / 1000.0,
        outrun=chance(home - time - way.length() / _FASTEST, _LATE),
        contested=math.exp(min(time - there, 0.0) / _PRESSING + (path.start - time) / _SOON),
        run_up=tank(car.boost) * (1.0 + approach.dot(lane)) / 2.0 * (1.0 - high),
        runaway=rolling * clamp(velocity.dot(approach), 0.0, _FASTEST) / 1000.0,
        high=high,
    )
