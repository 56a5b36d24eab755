"""A chosen plan, and the reasons for which one is dropped."""

from enum import Enum
from typing import NamedTuple

from tangent.control.plan import Plan
from tangent.physics.ball_path import BallPath
from tangent.world import World

MISS = -3.0  # the score of a plan that does not touch the ball, less 0.001 a uu of gap
_BALL_MOVED = 130.0  # uu


class Dropped(Enum):
    """Why a plan was given up."""

    OVER = "its moment has passed"
    BALL_MOVED = "the ball has changed course"
    MISSES = "it no longer reaches the ball"
    BETTERED = "a better one was found"
    RESET = "play was stopped or the car was moved"


class Choice(NamedTuple):
    plan: Plan
    score: float  # in goals
    expected: BallPath | None = None  # of the struck ball, if it was rehearsed and touches

    @property
    def connects(self) -> bool:
        return self.score > MISS * 0.7


def outdated(plan: Plan, world: World, path: BallPath) -> Dropped | None:
    """The reason to drop a plan that needs no rehearsal to see."""
    if world.time > plan.time + 0.1:
        return Dropped.OVER
    if plan.in_flight(world.time) and world.time > plan.time - 0.1:
        return None  # This close, it is most likely our own touch.
    if (path.position(plan.time) - plan.ball).length() > _BALL_MOVED:
        return Dropped.BALL_MOVED
    return None
