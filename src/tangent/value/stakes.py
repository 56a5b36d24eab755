"""What the score and the clock say about risk."""

import math

from tangent.value.outcome import Outcome, Term, Worth
from tangent.world import World

_SECONDS_A_GOAL = 25.0  # that a team which takes risks needs for each goal
_SKIM = 25.0  # uu above the floor at which a ball is as good as down
_ENOUGH_AIRTIME = 2.0  # s
_AIRTIME_WORTH = 0.3  # goals/s


def boldness(world: World) -> float:
    """1 when time is running out on a deficit, -1 when on a narrow lead, and otherwise 0."""
    deficit = world.score[1] - world.score[0]
    if 0 < deficit <= 3 and world.clock < deficit * _SECONDS_A_GOAL:
        return 1.0
    return -1.0 if deficit == -1 and world.clock < _SECONDS_A_GOAL else 0.0


def must_keep_ball_up(world: World) -> bool:
    """At 0:00 the match ends when the ball lands, and we are behind."""
    return world.clock == 0.0 and world.score[0] < world.score[1]


def _last_ball(outcome: Outcome, tuning: object) -> Worth:
    """Then a touch must come before the ball lands, and score or keep it up."""
    world, path, time = outcome.world, outcome.path, outcome.time
    if not must_keep_ball_up(world):
        return {}
    floor = world.rules.ball_radius + _SKIM
    lands = outcome.race.path.drops_to(floor, world.time) or math.inf
    lands_next = path.drops_to(floor + 2.0 * _SKIM, time) or path.end
    scores = path.goal is not None and path.goal.time < lands_next
    short = 0.0 if scores else max(0.0, _ENOUGH_AIRTIME - (lands_next - time))
    return {"last ball": -_AIRTIME_WORTH * short - (time > lands)}


LAST_BALL = Term(_last_ball)
