"""What it is worth to be first to the ball, given where it is and where the defenders are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import mul
from typing import NamedTuple

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import chance, clamp
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach.intercept import Intercept, Runner
from tangent.reach.their_strike import SHOT_SPEED
from tangent.tunable import tuned
from tangent.value.weights import CHANCES

SURE_THING = 0.78  # goals: no possession is worth as much as scoring now
_LONG_SHOT = 0.45  # the sight that an open goal offers from any distance
_LOB_SPEED = 2300.0  # uu/s
_HOME = 800.0  # uu from a goal's centre
_HOME_SPREAD = 0.35  # s
_WELL_AHEAD = 1200.0  # uu down the ball's lane
_BRAKING_TIME = 0.5  # s for which a car's momentum says where it will be
_WALL_ROOM = 700.0  # uu


class Chances(NamedTuple):
    """What makes a ball worth having. Weighted, they add up to goals."""

    first: float  # 1
    territory: float  # from -1 at the taker's goal line to 1 at the other
    sight: float  # how much of the goal it sees, from 0 to 1
    open_goal: float  # the same and a little more, times the chance that no defender covers it
    onward: float  # from -1 if the taker comes from the goal that it attacks, to 1 if lined up
    cramped: float  # from 0 in the open, to 1 against a wall
    outrun: float  # from -1 if a defender would be home well before a lob, to 1 if well after
    stranded: float  # from -1 to 1: a defender with no time left is goal-side, or has been passed
    rolling: float  # 1000 uu/s that the ball already has towards the goal


FITTED = Chances(**CHANCES)


@dataclass(frozen=True)
class PossessionTuning:
    territory: float = tuned(FITTED.territory, -0.2, 0.4, "goals", "more worth, at their goal line")
    guarded_chance: float = tuned(FITTED.sight, 0.0, 1.5, "goals", "worth of a sight of goal")
    open_chance: float = tuned(
        FITTED.open_goal, 0.0, 1.5, "goals", "extra worth of a sight of an open goal"
    )

    @cached_property
    def chance_weights(self) -> Chances:
        return FITTED._replace(
            territory=self.territory, sight=self.guarded_chance, open_goal=self.open_chance
        )


def possession(
    taker: Intercept, defenders: Sequence[Runner], path: BallPath, tuning: PossessionTuning
) -> float:
    """To `taker`'s side, in goals."""
    seen = chances(taker, defenders, path)
    return SURE_THING * math.tanh(sum(map(mul, tuning.chance_weights, seen)) / SURE_THING)


def chances(taker: Intercept, defenders: Sequence[Runner], path: BallPath) -> Chances:
    time, ball, (car, *_) = taker
    window, goal = field.goal_window(ball, car.attacks), field.goal_centre(car.attacks)
    lane = (goal - ball).flat()
    lined_up = math.cos(angle_between(ball - car.position, lane))
    shot = time + 0.4 * (1.0 - lined_up)
    cover = max((cover_slack(defender, ball, shot) for defender in defenders), default=-math.inf)
    home = min((d.ready + d.drive_time(goal.x, goal.y, _HOME) for d in defenders), default=math.inf)
    sight = window / (window + 0.9) * (0.8 + 0.2 * lined_up)
    return Chances(
        first=1.0,
        territory=ball.y * car.attacks / field.HALF_LENGTH,
        sight=sight,
        open_goal=(sight + _LONG_SHOT) * chance(-cover, 0.3),
        onward=lined_up,
        cramped=clamp(1.0 - field.nearest_wall(ball)[0] / _WALL_ROOM, 0.0, 1.0),
        outrun=math.tanh((home - shot - lane.length() / _LOB_SPEED) / _HOME_SPREAD),
        stranded=min(
            (_stranded(defender, taker, lane.unit()) for defender in defenders), default=1.0
        ),
        rolling=max(path.velocity(time).dot(lane.unit()), 0.0) / 1000.0,
    )


def _stranded(defender: Runner, taker: Intercept, lane: Vec3) -> float:
    spare = max(taker.time - defender.ready, 0.0)
    run = defender.speed * min(spare, _BRAKING_TIME)
    place = Vec3(defender.x + defender.cos * run, defender.y + defender.sin * run)
    return math.tanh((taker.ball - place).dot(lane) / _WELL_AHEAD) * math.exp(-spare)


def cover_slack(defender: Runner, ball: Vec3, time: float) -> float:
    """Seconds to spare in getting between its goal and a shot taken from `ball` at `time`."""
    goal = field.goal_centre(-defender.car.attacks)
    lane = (goal - ball).flat()
    length = lane.length() + 1.0
    offset = Vec3(defender.x - ball.x, defender.y - ball.y)
    along = offset.dot(lane) / length
    if along > 300.0 and (offset - lane * (along / length)).length() < 500.0:
        return time - defender.ready + along / SHOT_SPEED
    along = min(max(along + 700.0, 0.6 * length), length)
    spot = ball + lane * (along / length)
    return (
        time
        + along / SHOT_SPEED
        - defender.ready
        - defender.drive_time(spot.x, spot.y, 250.0)
        - 0.3
    )
