"""The opponent has the ball, or will have: stay between it and our goal."""

import math
from dataclasses import dataclass

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.positioning import Station, goal_side_of, next_play
from tangent.physics.scalars import clamp
from tangent.physics.vectors import angle_between, flat_distance
from tangent.tunable import tuned
from tangent.value.prospects import SHOT_SPEED
from tangent.value.stakes import boldness, must_keep_ball_up
from tangent.world import World

_HYSTERESIS = 0.12  # s
_WIND_UP = 0.3  # s from reaching the ball to shooting
_NEAREST = 1100.0  # uu from the ball; any nearer leaves no time to answer a shot


@dataclass(frozen=True)
class DefenceTuning:
    challenge_lateness: float = tuned(0.18, -0.3, 0.8, "s", "lateness accepted in any race")
    block_lateness: float = tuned(0.25, 0.0, 1.0, "s", "more, when coming from our goal")
    cornered_lateness: float = tuned(0.9, 0.0, 2.0, "s", "more still, on our goal line")
    covered_lateness: float = tuned(0.6, 0.0, 1.5, "s", "more, with a teammate behind")
    desperation: float = tuned(0.8, 0.0, 3.0, "", "more, per second that a retreat is late")
    retreat_margin: float = tuned(0.3, -1.0, 2.0, "s", "slack under which we run for the goal")
    shadow_share: float = tuned(0.45, 0.1, 1.0, "", "share of the way home to wait at")
    shadow_gap: float = tuned(2000.0, 600.0, 6000.0, "uu", "furthest from the ball to wait")


def retreat_slack(situation: Situation) -> float:
    """Seconds to spare in getting back to our goal before the opponent's shot could."""
    race, goal = situation.race, situation.own_goal
    if not race.opponents:
        return math.inf
    theirs, me = race.opponents[0], race.mine.runner
    shot = theirs.time + _WIND_UP + flat_distance(theirs.ball, goal) / SHOT_SPEED
    return shot - me.ready - me.drive_time(goal.x, goal.y, 700.0)


def _is_covered(world: World) -> bool:
    """Whether a teammate is behind both us and the ball."""
    behind = world.me.position, world.ball.position
    return any(all(map(mate.is_goal_side, behind)) for mate in world.teammates)


def lateness_allowed(situation: Situation) -> float:
    """How long after the opponent we may reach the ball and still go for it.

    A car that comes from its own goal blocks the shot even if it is second, and near that goal
    there is no room left to wait in. A teammate behind us makes any challenge cheaper, and so does
    a retreat that would be too late anyway.
    """
    world, tuning = situation.world, situation.tuning
    ball = situation.race.path.position(situation.my_time)
    lane = ball - situation.own_goal
    blocking = max(0.0, math.cos(angle_between(lane, ball - world.me.position))) ** 2
    cornered = clamp(1.0 - lane.flat().length() / 3000.0, 0.0, 1.0)
    return (
        tuning.challenge_lateness
        + blocking * (tuning.block_lateness + tuning.cornered_lateness * cornered)
        + blocking * tuning.desperation * clamp(-retreat_slack(situation), 0.0, 1.0)
        + tuning.covered_lateness * _is_covered(world)
        + tuning.daring * boldness(world)
        + 10.0 * must_keep_ball_up(world)
    )


class Defend(Behaviour):
    """Never commit to a race that we lose."""

    label = "defend"

    def __init__(self) -> None:
        self._station = Station(self.label)
        self._outrun = False

    def applies(self, situation: Situation, active: bool) -> bool:
        struck = situation.choice.expected if situation.choice else None
        if struck and struck.goal and struck.goal.end != situation.world.me.attacks:
            return True  # The best touch on offer is an own goal.
        late = situation.my_time - situation.race.their_time
        return late > lateness_allowed(situation) + (-_HYSTERESIS if active else _HYSTERESIS)

    def decide(self, situation: Situation) -> Decision:
        wait, ball = next_play(situation, situation.race.their_time, soonest=0.4)
        tuning = situation.tuning
        if _is_covered(situation.world):  # The first man presses, and leaves the shot to the last.
            return self._station.hold(
                situation, goal_side_of(situation, ball, _NEAREST), ball, wait
            )
        share = tuning.shadow_share * flat_distance(ball, situation.own_goal)
        gap = min(max(share, _NEAREST), tuning.shadow_gap)
        self._outrun = retreat_slack(situation) < tuning.retreat_margin + 0.3 * self._outrun
        if self._outrun:  # A shot would beat us home, so home is the only place to go.
            return self._station.hold(situation, goal_side_of(situation, ball, math.inf), ball, 0.0)
        return self._station.hold(situation, goal_side_of(situation, ball, gap), ball, wait)
