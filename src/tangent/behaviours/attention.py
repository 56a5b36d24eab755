"""How much of the rehearsal budget a moment deserves."""

from tangent.behaviours.base import Decision, Situation
from tangent.behaviours.kickoff import TakeKickoff
from tangent.behaviours.roles import Role
from tangent.physics import field
from tangent.physics.scalars import interpolate
from tangent.physics.vectors import flat_distance
from tangent.strikes.brief import Purpose

_KICKOFF_RANGE = 0.9  # s from the ball within which a kickoff may become a shot
_CHALLENGE_RANGE = 1.1  # s from a carried ball
_FLICK_LEAD = 500.0  # uu before a flick is due, from which one is looked for
_IMMINENT = 2.2  # s before a goal against us
_FAR_OFF = 1.3  # s, in which much will change
_USUAL, _LEAST = 0.8, 0.2  # of the budget; only catches and flicks get all of it
_BY_WAIT = (1.0, 2.5), (_USUAL, 0.5)  # s until we could touch the ball, and shares of the budget
_BY_LATENESS = (0.7, 1.0), (_USUAL, _LEAST)  # s behind the opponent, likewise


def attention(situation: Situation, decision: Decision) -> float:
    """As a share of `rehearsal_ticks`: more, the sooner our touch and the closer the race."""
    world, race, choice = situation.world, situation.race, situation.choice
    if _is_too_early(situation, decision):
        return 0.0
    if race.is_scoring(world, margin=0.2):
        return _LEAST
    if Purpose.RELEASE in decision.purpose or (choice and choice.plan.handles_ball):
        return 1.0
    if race.path.ends_in(-world.me.attacks) and race.path.playable_until < world.time + _IMMINENT:
        return _USUAL  # However unlikely the save looks.
    # An open net is worth the long swings behind the ball, however far off it is.
    soon = max(interpolate(race.mine.time - world.time, *_BY_WAIT), race.room)
    close = interpolate(race.mine.time - race.their_time, *_BY_LATENESS)
    return min(soon, close) if situation.role is Role.ATTACK else _LEAST


def _is_too_early(situation: Situation, decision: Decision) -> bool:
    """Whether whatever was found now would be of no use by the time that it was due."""
    world, race = situation.world, situation.race
    if race.carrying and Purpose.RELEASE in decision.purpose:
        goal = field.goal_centre(world.me.attacks)
        far = flat_distance(world.ball.position, goal) > situation.tuning.flick_range + _FLICK_LEAD
        return far and race.their_time > world.time + _FAR_OFF
    wait = 0.0 if decision.aim else race.mine.time - world.time
    kicking_off = decision.label == TakeKickoff.label and wait > _KICKOFF_RANGE
    return not world.live or kicking_off or (race.carrier is not None and wait > _CHALLENGE_RANGE)
