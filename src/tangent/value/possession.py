"""What it is worth to be first to the ball, given where it is and where the defenders are."""

import math
from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3
from tangent.reach.drives import Pose
from tangent.reach.forecast import threat_of
from tangent.reach.intercept import Intercept, Runner
from tangent.value import weights
from tangent.value.cover import opening

SURE_THING = 0.78  # goals: no possession is worth as much as scoring now
_RUN_UP = 30.0  # boost that a gather and a fast carry take
_PRESSING = 1.2  # s after the taker, by which a defender's pressure has faded to 1/e
_LOW, _HIGH = 200.0, 700.0  # uu
_LIVELY = 30.0  # uu of bounce that let a car get under the ball
_EASY_ROLL = 550.0  # uu/s


class Chances(NamedTuple):
    """What makes a ball worth having. Weighted, they add up to goals."""

    first: float  # 1
    territory: float  # from -1 at the taker's goal line to 1 at the other
    sight: float  # how much of the goal it sees, from 0 to 1
    open_goal: float  # as the best-placed defender leaves it; see `Opening`
    outrun: float  # likewise
    pressed: float  # from 0 to 1 if a defender can be there as soon as the taker
    run_up: float  # from 0 to 1 if the taker comes from behind the ball, and has boost
    rolling: float  # 1000 uu/s that the ball already has towards the goal
    runaway: float  # from 0 to 1 if it rolls away too flat and fast to be lifted
    high: float  # from 0 to 1 if it is beyond a jump


# By whether the ball is ours, and whether it has more than one defender to pass.
FITTED = {
    (True, False): Chances(**weights.OUR_BALL),
    (False, False): Chances(**weights.THEIR_BALL),
    (True, True): Chances(**weights.OUR_TEAMS_BALL),
    (False, True): Chances(**weights.THEIR_TEAMS_BALL),
}


def possession(
    taker: Intercept, defenders: Sequence[Runner], path: BallPath, *, ours: bool
) -> float:
    """To `taker`'s side, in goals. Each side has its own weights, as each has its own strengths."""
    table = FITTED[ours, len(defenders) > 1]
    return min(math.fsum(map(mul, table, chances(taker, defenders, path))), SURE_THING)


def chances(taker: Intercept, defenders: Sequence[Runner], path: BallPath) -> Chances:
    time, ball, (car, *_) = taker
    window, velocity = field.goal_window(ball, car.attacks), path.velocity(time)
    lane = (field.goal_centre(car.attacks) - ball).flat().unit()
    lined_up = taker.approach.dot(lane)
    place, _, calm = threat_of(taker, path, time)
    left = [opening(Pose.of(d), place, calm + time - d.ready, -car.attacks) for d in defenders]
    open_goal, outrun, _ = map(min, zip(*left, (1.0, 1.0, 1.0), strict=True))
    there = min((d.ready + d.drive_time(*ball[:2], 200.0) for d in defenders), default=math.inf)
    return Chances(
        first=1.0,
        territory=ball.y * car.attacks / field.HALF_LENGTH,
        sight=window / (window + 0.9) * (0.8 + 0.2 * lined_up),
        open_goal=open_goal,
        outrun=outrun,
        pressed=math.exp(min(time - there, 0.0) / _PRESSING),
        run_up=min(car.boost / _RUN_UP, 1.0) * (1.0 + lined_up) / 2.0,
        rolling=max(velocity.dot(lane), 0.0) / 1000.0,
        runaway=_runaway(taker, velocity),
        high=clamp((ball.z - _LOW) / (_HIGH - _LOW), 0.0),
    )


def _runaway(taker: Intercept, velocity: Vec3) -> float:
    _, ball, (car, *_) = taker
    bounce = ball.z - car.rules.ball_radius + velocity.z**2 / (2.0 * car.rules.gravity)
    away = velocity.dot(taker.approach)
    return clamp(1.0 - bounce / _LIVELY, 0.0) * clamp(away / _EASY_ROLL - 1.0, 0.0)
