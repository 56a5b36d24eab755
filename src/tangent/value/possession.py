"""What it is worth to be first to the ball, given where it is and where the defenders are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import mul
from typing import NamedTuple

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import clamp
from tangent.physics.vectors import angle_between
from tangent.reach.drives import Pose
from tangent.reach.forecast import threat_of
from tangent.reach.intercept import Intercept, Runner
from tangent.tunable import tuned
from tangent.value.cover import opening
from tangent.value.weights import CHANCES

SURE_THING = 0.78  # goals: no possession is worth as much as scoring now
_WALL_ROOM = 700.0  # uu


class Chances(NamedTuple):
    """What makes a ball worth having. Weighted, they add up to goals."""

    first: float  # 1
    territory: float  # from -1 at the taker's goal line to 1 at the other
    siege: float  # the same against several defenders, when it is the second ball that scores
    sight: float  # how much of the goal it sees, from 0 to 1
    open_goal: float  # as the best-placed defender leaves it; see `Opening`
    onward: float  # from -1 if the taker comes from the goal that it attacks, to 1 if lined up
    cramped: float  # from 0 in the open, to 1 against a wall
    outrun: float  # likewise
    rolling: float  # 1000 uu/s that the ball already has towards the goal


FITTED = Chances(**CHANCES)


@dataclass(frozen=True)
class PossessionTuning:
    territory: float = tuned(FITTED.territory, -0.2, 0.4, "goals", "more worth, at their goal line")
    guarded_chance: float = tuned(FITTED.sight, 0.0, 1.5, "goals", "worth of a sight of goal")
    open_chance: float = tuned(FITTED.open_goal, 0.0, 1.5, "goals", "extra worth of an open goal")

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
    place, _, calm = threat_of(taker, path, time)
    left = [opening(Pose.of(d), place, calm + time - d.ready, -car.attacks) for d in defenders]
    open_goal, outrun, _ = map(min, zip(*left, (1.0, 1.0, 1.0), strict=True))
    territory = ball.y * car.attacks / field.HALF_LENGTH
    return Chances(
        first=1.0,
        territory=territory,
        siege=territory * (len(defenders) > 1),
        sight=window / (window + 0.9) * (0.8 + 0.2 * lined_up),
        open_goal=open_goal,
        onward=lined_up,
        cramped=clamp(1.0 - field.nearest_wall(ball)[0] / _WALL_ROOM, 0.0, 1.0),
        outrun=outrun,
        rolling=max(path.velocity(time).dot(lane.unit()), 0.0) / 1000.0,
    )
