"""A judged plan, and the reasons for which one is dropped."""

import math
from enum import Enum
from typing import NamedTuple

from tangent.control.plan import Plan
from tangent.physics.ball_path import BallPath
from tangent.physics.field import HALF_LENGTH
from tangent.physics.rules import TICK
from tangent.physics.vectors import flat_distance
from tangent.value.outcome import Worth
from tangent.world import World

MISS = -3.0  # goals: the score of a plan that does not touch the ball, less 0.001 a uu of gap
_KNOCKED_AWAY = 1100.0  # uu/s between a car and a ball that it has surely lost
_OWN_TOUCH = 12 * TICK  # s before contact from which a change of course is most likely our doing
_ROOM_TO_ERR = 300.0  # uu from our goal line
_DUE = 0.5  # s before take-off


class Dropped(Enum):
    """Why a plan was given up."""

    OVER = "its moment has passed"
    BALL_MOVED = "the ball has changed course"
    MISSES = "it no longer reaches the ball"
    BETTERED = "a better one was found"
    UNWANTED = "the behaviour does not want it"
    RESET = "play was stopped or the car was moved"


class Choice(NamedTuple):
    plan: Plan
    score: float  # in goals: the sum of `terms`
    terms: Worth
    expected: BallPath | None = None  # of the struck ball, if it was rehearsed and touches
    kept_at: float = math.inf  # the game time by which it has the ball on our roof
    seen: float = math.inf  # the game time from which it was rehearsed
    lost_to: "Choice | None" = None  # as that stood then; scores of different times do not compare

    @classmethod
    def of(cls, plan: Plan, terms: Worth, expected: BallPath | None = None) -> "Choice":
        return cls(plan, sum(terms.values()), terms, expected)

    def rescored(self, score: float) -> "Choice":
        """With what other rehearsals of the same plan say, as a term of its own."""
        doubt = self.terms.get("doubt", 0.0) + score - self.score
        return self._replace(score=score, terms=self.terms | {"doubt": doubt})

    @property
    def connects(self) -> bool:
        return "miss" not in self.terms

    def is_sure_hit(self, world: World) -> bool:
        """Whether its one touch is due, and stayed out of our net in rehearsal with room to err."""
        plan, end = self.plan, -world.me.attacks
        due = not plan.handles_ball and plan.take_off < world.time + _DUE
        room = plan.ball.y * end < HALF_LENGTH - _ROOM_TO_ERR
        return due and room and self.expected is not None and not self.expected.ends_in(end)


def outdated(plan: Plan, world: World, path: BallPath) -> Dropped | None:
    """The reason to drop a plan that needs no rehearsal to see."""
    if world.time > plan.end:
        return Dropped.OVER
    carrying_on = plan.keeps_ball and world.time > plan.time
    if carrying_on and flat_distance(world.ball.velocity, world.me.velocity) > _KNOCKED_AWAY:
        return Dropped.BALL_MOVED
    if (plan.handles_ball or plan.in_flight(world.time)) and world.time > plan.time - _OWN_TOUCH:
        return None
    if (path.position(plan.time) - plan.ball).length() > plan.leeway:
        return Dropped.BALL_MOVED
    return None
