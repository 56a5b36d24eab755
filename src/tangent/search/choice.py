"""A chosen strike, and the reasons for which one is dropped."""

from enum import Enum
from typing import NamedTuple

from tangent.control.strike import Strike
from tangent.physics.ball_path import BallPath
from tangent.world import World

MISS = -3.0  # the score of a strike that does not touch the ball, less 0.001 a uu of gap
_BALL_MOVED = 130.0  # uu


class Dropped(Enum):
    """Why a strike was given up."""

    OVER = "its moment has passed"
    BALL_MOVED = "the ball has changed course"
    MISSES = "it no longer reaches the ball"
    BETTERED = "a better one was found"
    RESET = "play was stopped or the car was moved"


class Choice(NamedTuple):
    strike: Strike
    score: float  # in goals
    expected: BallPath | None = None  # of the struck ball, if it was rehearsed and touches

    @property
    def connects(self) -> bool:
        return self.score > MISS * 0.7


def outdated(strike: Strike, world: World, path: BallPath) -> Dropped | None:
    """The reason to drop a strike that needs no rehearsal to see."""
    if world.time > strike.time + 0.1:
        return Dropped.OVER
    if strike.in_flight(world.time) and world.time > strike.time - 0.1:
        return None  # This close, it is most likely our own touch.
    if (path.position(strike.time) - strike.ball).length() > _BALL_MOVED:
        return Dropped.BALL_MOVED
    return None
