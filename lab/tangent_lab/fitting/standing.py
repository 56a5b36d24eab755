"""Who has come out of a kickoff better: the race for the ball, and the shot that it offers."""

import math

import numpy as np

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import chance
from tangent.physics.vectors import angle_between, flat_distance
from tangent.reach.intercept import Intercept, Runner

_FIRST = 0.15  # goals: being well first to the ball
_LOOK = 0.2  # s between two moments at which a shot is looked for
_FREE_CUT, _LINING_UP = 0.7, 0.7  # rad that a shot can turn the ball, and s/rad for any more
_DRY_SHOT = 2000.0  # uu/s
_WIDE_ENOUGH = 0.42  # rad of goal
_HIGHEST = 400.0  # uu


def standing(we: Intercept, they: Intercept, path: BallPath) -> float:
    """In goals. The cars change ends in a kickoff, so its winner may have an open net."""
    if they.time < we.time:
        return -standing(they, we, path)
    if path.ends_in(we.runner.car.attacks) and they.time > path.playable_until:
        return 1.0
    if path.goal and path.goal.time < we.time:
        return path.goal.end * we.runner.car.attacks
    times = np.arange(we.time, min(they.time, path.playable_until), _LOOK).tolist()
    shot = max((_shot(we.runner, they, path, time) for time in times), default=0.0)
    return _FIRST * math.tanh(they.time - we.time) + (1.0 - _FIRST) * shot


def _shot(taker: Runner, other: Intercept, path: BallPath, time: float) -> float:
    """The chance of a goal from a touch at this game time."""
    ball, attacks = path.position(time), taker.car.attacks
    goal, keeper = field.goal_centre(attacks), other.runner
    turn = angle_between(ball - taker.car.position, goal - ball)
    spare = taker.slack(ball, time) - _LINING_UP * max(turn - _FREE_CUT, 0.0)
    away = flat_distance(keeper.car.position, goal) > field.POST
    home = keeper.ready + keeper.drive_time(goal.x, goal.y, field.POST) * away
    late = min(home - time - flat_distance(ball, goal) / _DRY_SHOT, 2.0 * (other.time - time))
    window = field.goal_window(ball, attacks)
    return (
        chance(spare + 0.15, 0.15)
        * chance(late, 0.35)
        * min(window / _WIDE_ENOUGH, 1.0)
        * (ball.z < _HIGHEST)
    )
