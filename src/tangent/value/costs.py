"""What a touch costs: time, boost, and the ways in which it may not go as rehearsed."""

from dataclasses import dataclass

from tangent.reach.race import Race
from tangent.tunable import tuned
from tangent.value.cover import tank
from tangent.value.outcome import Outcome, Term, Worth
from tangent.world import World

_BOOST_AFTER_A_SHOT = 0.3  # share of its worth: a goal resets the tank
_TOO_LATE_TO_BLOCK = 0.4  # s after their touch
_REACTION = 0.6  # s after their touch until which a take-off is still blind
_SHORT_HOP = 0.25  # s in the air that commit to nothing
_READING_TIME = 0.1  # s more that is charged for leaving the floor before a read shot is taken
_HANDLING = 0.6  # share of the time spent in settling a ball that is charged for


@dataclass(frozen=True)
class CostTuning:
    time_cost: float = tuned(0.08, 0.0, 0.4, "goals/s", "charge for a later touch")
    open_haste: float = tuned(0.22, 0.0, 0.4, "goals/s", "more time_cost, with opponents away")
    flick_haste: float = tuned(0.4, 0.0, 0.8, "goals/s", "charge for putting off a flick")
    boost_worth: float = tuned(0.5, 0.0, 1.0, "goals", "worth of a full tank")
    blind_jump: float = tuned(0.8, 0.0, 3.0, "goals/s", "charge for jumping before they shoot")


def _waiting(time: float, world: World, race: Race, tuning: CostTuning) -> float:
    """An open net will not stay open."""
    return -(tuning.time_cost + tuning.open_haste * race.room) * (time - world.time)


def _time(outcome: Outcome, tuning: CostTuning) -> Worth:
    time = outcome.time
    if outcome.plan.keeps_ball:
        time += _HANDLING * (outcome.path.start - time)
    return {"time": _waiting(time, outcome.world, outcome.race, tuning)}


def _release(outcome: Outcome, tuning: CostTuning) -> Worth:
    """A defender is rehearsed as holding its course, but it answers a late flick."""
    wait = outcome.time - outcome.world.time
    return {"late flick": -tuning.flick_haste * wait} if outcome.plan.flicks_ball else {}


def _boost(outcome: Outcome, tuning: CostTuning) -> Worth:
    me = outcome.world.me
    share = _BOOST_AFTER_A_SHOT if outcome.path.ends_in(me.attacks) else 1.0
    return {"boost": tuning.boost_worth * share * (tank(outcome.car.boost) - tank(me.boost))}


def _blind_jump(outcome: Outcome, tuning: CostTuning) -> Worth:
    """They will have moved the ball, and a car in the air cannot follow it."""
    plan, theirs = outcome.plan, outcome.race.their_time
    release = outcome.race.path.release
    if plan.lead > _SHORT_HOP and plan.take_off < release < outcome.time:
        return {"blind jump": -tuning.blind_jump * (release - plan.take_off + _READING_TIME)}
    if outcome.time < theirs + _TOO_LATE_TO_BLOCK:
        return {}
    blind = plan.take_off < max(theirs, outcome.world.time) + _REACTION
    return {"blind jump": -tuning.blind_jump * max(0.0, plan.lead - _SHORT_HOP) * blind}


TIME = Term(_time, _waiting)
BOOST = Term(_boost)  # No rehearsal counts on a pad, so a touch only ever spends.
RELEASE = Term(_release)
BLIND_JUMP = Term(_blind_jump)
