"""Fetching boost: on patrol, or before a ball of ours, if the ball is then worth more."""

from collections.abc import Iterator

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.defend import Defend
from tangent.behaviours.modes import Drive
from tangent.behaviours.patrol import Patrol
from tangent.physics.vectors import flat_distance
from tangent.reach.drives import SMALL_PAD
from tangent.reach.intercept import Runner
from tangent.reach.pads import is_free, pickup_point
from tangent.value.cover import tank
from tangent.value.prospects import what_follows
from tangent.world import Pad

_RANGE = 1200.0, 3000.0  # uu, for a small pad and a big one
_ABOUT_TO_HIT = 0.9  # s
_GOOD_SHOT = 0.3  # goals
_WORTH_IT = 0.1  # goals that a trip must promise, until it is begun
_PICKUP_SPEED = 1300.0  # uu/s
_REST = 4  # ticks between two looks


class GetBoost(Behaviour):
    label = "get_boost"

    def __init__(self, patrol: Patrol, defend: Defend) -> None:
        self._patrol, self._defend = patrol, defend
        self._pad: Pad | None = None  # on the way to the ball
        self._looking: Iterator[bool] = iter(())

    def watch(self, situation: Situation, active: bool) -> None:
        if not self._may_leave_ball(situation):
            self._pad, self._looking = None, iter(())
        elif not next(self._looking, False):
            self._looking = self._look(situation)

    def applies(self, situation: Situation, active: bool) -> bool:
        if self._pad:
            return True
        fetching = self._patrol.is_fetching(situation.world.time)
        return fetching and (not situation.duty.first or self._defend.applies(situation, True))

    def decide(self, situation: Situation) -> Decision:
        if self._pad is None:
            return self._patrol.decide(self.label, situation)
        spot = pickup_point(self._pad, situation.world.me.position, situation.race.mine.ball)
        return Decision(self.label, spot, Drive(flips=False))

    def _may_leave_ball(self, situation: Situation) -> bool:
        world, race, choice = situation.world, situation.race, situation.choice
        thirsty = world.me.boost < situation.tuning.low_boost and world.rules.refuels
        due = race.mine.time < world.time + _ABOUT_TO_HIT and not self._pad
        ours = situation.duty.first and race.mine.time < race.their_time and not race.path.goal
        if due or not (thirsty and ours and world.me.on_wheels):
            return False
        return race.room < 0.5 and not (choice and choice.terms.get("shot", 0.0) > _GOOD_SHOT)

    def _look(self, situation: Situation) -> Iterator[bool]:
        """Weigh one pad a tick against going straight for the ball."""
        world, me = situation.world, situation.race.mine.runner
        best, chosen = _worth(situation, me) + _WORTH_IT, None
        for pad in world.pads:
            if flat_distance(world.me.position, pad.position) > _RANGE[pad.big]:
                continue
            time = me.drive_time(pad.position.x, pad.position.y, 130.0)
            if pad.wait < time and is_free(pad, world, time):
                yield True
                begun = self._pad is not None and self._pad.slot == pad.slot
                worth = _worth(situation, _refuelled(me, pad, time)) + _WORTH_IT * begun
                best, chosen = (worth, pad) if worth > best else (best, chosen)
        self._pad = chosen
        yield from [True] * _REST


def _refuelled(me: Runner, pad: Pad, time: float) -> Runner:
    """At the pad, `time` seconds later."""
    nose = (pad.position - me.car.position).flat().unit()
    boost = 100.0 if pad.big else me.car.boost + SMALL_PAD
    there = me.car._replace(position=pad.position, forward=nose, velocity=nose * _PICKUP_SPEED)
    return Runner.of(there._replace(boost=boost), me.time + time)


def _worth(situation: Situation, me: Runner) -> float:
    """In goals, of leaving the ball alone until our car is there."""
    race, tuning = situation.race, situation.tuning
    mates, theirs = ([found.runner for found in side] for side in (race.teammates, race.opponents))
    ball = sum(what_follows(race.path, [me, *mates], theirs, 0.0, tuning).values())
    return ball + tuning.boost_worth * float(tank(me.car.boost)) - tuning.time_cost * me.time
