"""How much of the rehearsal budget a moment deserves."""

from tangent.behaviours.base import Decision, Situation
from tangent.behaviours.kickoff import TakeKickoff
from tangent.behaviours.roles import Role
from tangent.physics import field
from tangent.physics.vectors import flat_distance
from tangent.strikes.brief import Purpose

_KICKOFF_RANGE = 0.9  # s from the ball within which a kickoff may become a shot
_CHALLENGE_RANGE = 1.1  # s from a carried ball
_FLICK_LEAD = 500.0  # uu before a flick is due, from which one is looked for
_IMMINENT = 2.2  # s before a goal against us
_OUT_OF_IT = 0.9  # s behind the opponent
_FAR_OFF = 1.3  # s, in which much will change
_CONTEST = 1.15  # budgets
_UTMOST = 1.3  # budgets, which sets the slowest ticks


def attention(situation: Situation, decision: Decision) -> float:
    """As a share of `rehearsal_ticks`."""
    world, race = situation.world, situation.race
    kicking_off = decision.label == TakeKickoff.label and not decision.aim
    if not world.live or (kicking_off and race.mine.time > world.time + _KICKOFF_RANGE):
        return 0.0
    if race.is_scoring(world, margin=0.2):
        return 0.1
    if race.carrying and Purpose.RELEASE in decision.purpose:
        goal = field.goal_centre(world.me.attacks)
        far = flat_distance(world.ball.position, goal) > situation.tuning.flick_range + _FLICK_LEAD
        return 0.0 if far and race.their_time > world.time + _FAR_OFF else _UTMOST
    if situation.choice and situation.choice.plan.handles_ball:
        return _UTMOST
    if race.carrier and not decision.aim and race.mine.time > world.time + _CHALLENGE_RANGE:
        return 0.0
    if race.path.ends_in(-world.me.attacks) and race.path.playable_until < world.time + _IMMINENT:
        return _UTMOST  # A save gets everything, however unlikely it looks.
    if situation.role is not Role.ATTACK or race.mine.time > race.their_time + _OUT_OF_IT:
        return 0.2
    if not decision.aim:
        return 0.5 if race.mine.time > world.time + _FAR_OFF else 0.9  # It is only kept ready.
    if race.room > 0.5:
        return (
            _UTMOST  # Swings behind a ball are long to rehearse, and the goal is there to be had.
        )
    if race.their_time > race.mine.time + situation.tuning.catch_room:
        return _UTMOST if race.mine.time < world.time + 2.0 * _FAR_OFF else 0.5  # So are catches.
    return 0.5 if race.mine.time > world.time + _FAR_OFF else _CONTEST
