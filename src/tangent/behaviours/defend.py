"""The opponent has the ball, or will have: stay between it and our goal."""

import math

from tangent.behaviours.base import Situation
from tangent.behaviours.patrol import Patrolling
from tangent.physics.scalars import clamp
from tangent.physics.vectors import angle_between
from tangent.value.stakes import boldness, must_keep_ball_up

_HYSTERESIS = 0.12  # s
_SURE_LEAD = 0.45  # s ahead of the opponent, from which the ball is ours to play
_SLOW_CARRY = 600.0  # uu/s, under which a flick has no sting
_BLOCK_RANGE = 0.45  # s after a read touch within which its ball is worth going for
_STALL = 1.3  # s more from which a carrier is challenged, if it stands still
_HOPELESS = -0.8  # goals: a tackle that is worse than any shot it could prevent


def lateness_allowed(situation: Situation) -> float:
    """How long after the opponent we may reach the ball and still go for it.

    Near our goal there is no room left to wait in, and a car that comes from it blocks the shot
    even if it is second. A teammate behind us makes any challenge cheaper.
    """
    world, tuning = situation.world, situation.tuning
    ball = situation.race.path.position(situation.my_time)
    lane = ball - situation.own_goal
    blocking = max(0.0, math.cos(angle_between(lane, ball - world.me.position))) ** 2
    cornered = clamp(1.0 - lane.flat().length() / 3000.0, 0.0, 1.0)
    usual = tuning.challenge_lateness
    if carrier := situation.race.carrier:
        usual = tuning.pounce + _STALL * clamp(1.0 - carrier.velocity.length() / _SLOW_CARRY, 0.0)
    return (
        usual
        + blocking * tuning.cornered_lateness * cornered
        + tuning.covered_lateness * (not situation.duty.last)
        + tuning.daring * boldness(world)
        + 10.0 * must_keep_ball_up(world)
    )


class Defend(Patrolling):
    """Never commit to a race that we lose."""

    label = "defend"

    def applies(self, situation: Situation, active: bool) -> bool:
        return bool(self.reason(situation, active))

    def reason(self, situation: Situation, active: bool) -> str:
        world, race, choice = situation.world, situation.race, situation.choice
        if choice and choice.expected and choice.expected.ends_in(-world.me.attacks):
            return "The best touch on offer is an own goal."
        if race.is_shot_read and race.mine.time > race.path.release + _BLOCK_RANGE:
            return "Their shot is only a guess so far, and too far off to block."
        late = situation.my_time - race.their_time
        allowed = lateness_allowed(situation) + (-_HYSTERESIS if active else _HYSTERESIS)
        if late > allowed:
            return (
                f"Our touch would come {late:.2f} s after theirs, and {allowed:.2f} s is allowed."
            )
        hopeless = race.carrier and choice and choice.score < _HOPELESS and situation.duty.last
        if hopeless and late >= -_SURE_LEAD and not must_keep_ball_up(world):
            return f"The best tackle is worth under {_HOPELESS} goals."
        return ""
