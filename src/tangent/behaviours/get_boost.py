"""Fetching boost: on patrol, or on the way to a ball that will still be ours afterwards."""

import math

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.defend import Defend
from tangent.behaviours.modes import Drive
from tangent.behaviours.patrol import Patrol
from tangent.physics.vectors import flat_distance
from tangent.reach.drives import SMALL_PAD
from tangent.reach.intercept import Runner, intercept
from tangent.reach.pads import is_free, pickup_point
from tangent.value.costs import tank
from tangent.world import Pad

_LOOK_EVERY = 0.1  # s
_RANGE = 1200.0, 2600.0  # uu, for a small pad and a big one
_ABOUT_TO_HIT = 0.9  # s
_GOOD_SHOT = 0.3  # goals
_IN_HAND = 0.6  # s of lead that the trip must leave
_DELAY_COST = 0.08  # goals/s
_WORTH_IT = 0.03  # goals
_PICKUP_SPEED = 1300.0  # uu/s


class GetBoost(Behaviour):
    label = "get_boost"

    def __init__(self, patrol: Patrol, defend: Defend) -> None:
        self._patrol, self._defend = patrol, defend
        self._looked = -math.inf
        self._pad: Pad | None = None  # on the way to the ball

    def watch(self, situation: Situation, active: bool) -> None:
        world, choice = situation.world, situation.choice
        shoots = situation.race.room > 0.5 or (choice and choice.terms.get("shot", 0) > _GOOD_SHOT)
        due = situation.race.mine.time < world.time + _ABOUT_TO_HIT and not self._pad
        thirsty = world.me.boost < situation.tuning.low_boost and world.rules.refuels
        if shoots or due or not (thirsty and situation.duty.first and world.me.on_wheels):
            self._pad = None
        elif not 0.0 <= world.time - self._looked < _LOOK_EVERY:
            self._looked, last = world.time, self._pad and self._pad.slot
            gains = ((_gain(situation, pad, pad.slot == last), pad) for pad in world.pads)
            gain, pad = max(gains, default=(0.0, None))
            self._pad = pad if gain > 0.0 else None

    def applies(self, situation: Situation, active: bool) -> bool:
        if self._pad or not self._patrol.fetching(situation.world.time):
            return self._pad is not None
        return not situation.duty.first or self._defend.applies(situation, active=True)

    def decide(self, situation: Situation) -> Decision:
        if self._pad is None:
            return self._patrol.decide(self.label, situation)
        spot = pickup_point(self._pad, situation.world.me.position, situation.race.mine.ball)
        return Decision(self.label, spot, Drive(flips=False))


def _gain(situation: Situation, pad: Pad, begun: bool) -> float:
    """In goals, over going straight for the ball; 0 if the ball would be lost."""
    world, race, me = situation.world, situation.race, situation.world.me
    if flat_distance(me.position, pad.position) > _RANGE[pad.big]:
        return 0.0
    time = race.mine.runner.drive_time(pad.position.x, pad.position.y, 130.0)
    direct = race.mine.time
    if not pad.wait < time < race.their_time - world.time or not is_free(pad, world, time):
        return 0.0
    nose, boost = (pad.position - me.position).flat().unit(), me.boost + SMALL_PAD
    there = me._replace(position=pad.position, forward=nose, velocity=nose * _PICKUP_SPEED)
    there = there._replace(boost=100.0 if pad.big else boost)
    then = intercept(Runner.of(there, world.time + time), race.path).time - 0.2 * begun
    if then > max(race.their_time - _IN_HAND, min(direct, race.their_time)):
        return 0.0
    worth = situation.tuning.boost_worth * (tank(there.boost) - tank(me.boost))
    return worth - _DELAY_COST * max(then - direct, 0.0) - _WORTH_IT
