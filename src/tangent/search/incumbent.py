"""Keeps the best plan so far: what may replace it, and when it is given up.

Its methods yield the simulated ticks that they use, so that the search can pause them.
"""

import math
from collections.abc import Generator
from random import Random

import RocketSim

from tangent.control.plan import Plan
from tangent.physics.rules import TICK
from tangent.physics.vectors import from_heading
from tangent.reach.race import Race
from tangent.search.choice import MISS, Choice, Dropped, outdated
from tangent.sim.rehearsal import Slip, Stage, Touch
from tangent.sim.rival import rival_for
from tangent.tuning import Tuning
from tangent.value.outcome import best_case, worth
from tangent.world import World

PLANNING_COST = 30  # ticks that an ETA or a judgement is charged as
_NEWS = 0.04  # goals
_RECHECK = 4 * TICK  # s between two rehearsals of the best plan, at the least
_SLIP = 8.0  # uu
_SLIP_RANGE = 0.8  # s before take-off
_SLIPPED_RECHECKS = 0.4  # share of them
_SLIP_WEIGHT = 0.35  # of a slipped rehearsal in a score
_WORST_SLIP = 0.7  # goals
_LAST_DITCH = 0.9  # s before a goal against us

Work = Generator[int, None, None]


class Incumbent:
    # The newest packet, which a paused rehearsal finds changed when it ends.
    world: World
    race: Race
    state: RocketSim.CarState  # our car's, timers and all

    def __init__(self, stage: Stage, tuning: Tuning, rng: Random) -> None:
        self.best: Choice | None = None
        self.dropped: Dropped | None = None
        self.fruitless = 0  # jobs since the best score last moved
        self._stage, self._tuning, self._rng = stage, tuning, rng
        self._checked = -math.inf

    def on_offer(self) -> Choice | None:
        """The best plan, if it is one to drive."""
        best = self.best
        return best if best and (best.connects or self._is_committed(best)) else None

    def could_win(self, time: float, margin: float = 0.0) -> bool:
        """Whether any touch at `time` could beat the best by `margin`."""
        return (
            not self.best
            or best_case(time, self.world, self.race, self._tuning) > self.best.score + margin
        )

    def is_recheck_due(self, best: Choice) -> bool:
        left = best.plan.time - self.world.time
        return self.world.time - self._checked > _RECHECK * max(1.0, left) ** 2

    def rehearse(self, plan: Plan, slip: Slip) -> Generator[int, None, Choice]:
        rival = rival_for(plan, self.world, self.race, self._tuning.contest_window)
        touch = yield from self._stage.rehearse(plan, self.world, self.state, slip, rival)
        if not isinstance(touch, Touch):
            return Choice(plan, MISS - touch / 1000.0)
        score = worth(touch, plan, self.world, self.race, self._tuning)
        yield PLANNING_COST
        return Choice(plan, score, touch.path)

    def challenge(self, choice: Choice) -> Work:
        """A plan takes over if it is clearly better, and still is with a small error."""
        if not (choice.connects or self._is_last_ditch(choice)) or not self._leads(choice):
            return
        if self.best and self.best.connects and self._is_near(choice):
            slipped = yield from self.rehearse(choice.plan, self._slip())
            choice = choice._replace(score=_blend(choice.score, slipped.score))
            if not self._leads(choice):
                return
        if not outdated(choice.plan, self.world, self.race.path):
            if not self.best or choice.score > self.best.score + _NEWS:
                self.fruitless = 0
            self.dropped = Dropped.BETTERED if self.best else self.dropped
            self.best, self._checked = choice, self.world.time

    def recheck(self, best: Choice) -> Work:
        """Rehearse the best plan again from the newest packet."""
        slips = best.connects and self._is_near(best) and self._rng.random() < _SLIPPED_RECHECKS
        again = yield from self.rehearse(best.plan, self._slip() if slips else Slip())
        self._checked = self.world.time
        if slips:
            again = best._replace(score=_blend(best.score, again.score))
        else:
            if again.score < best.score - 4.0 * _NEWS:
                self.fruitless = 0
            if again.connects and best.connects:
                # Bad news is taken at once, and good news by halves, to keep the slips' verdict.
                again = again._replace(score=min(again.score, (again.score + best.score) / 2.0))
        if not (again.connects or best.connects or self._is_committed(again)):
            self.best, self.dropped = None, Dropped.MISSES
        elif self.best:
            self.best = again._replace(plan=self.best.plan)

    def _is_committed(self, choice: Choice) -> bool:
        return choice.plan.in_flight(self.world.time) or self._is_last_ditch(choice)

    def _is_last_ditch(self, choice: Choice) -> bool:
        """With a goal about to go in, even a near miss is worth starting and trying to mend."""
        world, race = self.world, self.race
        soon = race.path.playable_until < world.time + _LAST_DITCH
        untouched = race.their_time > world.time + 0.1
        near_miss = choice.score > MISS - 0.3
        return soon and untouched and near_miss and race.heading_into(-world.me.attacks)

    def _is_near(self, choice: Choice) -> bool:
        """Whether small errors matter yet: further off, there is time to vary them away."""
        return choice.plan.take_off < self.world.time + _SLIP_RANGE

    def _leads(self, choice: Choice) -> bool:
        return self.best is None or choice.score > self.best.score + self._tuning.switch_margin

    def _slip(self) -> Slip:
        way = from_heading(self._rng.uniform(0.0, math.tau)) * self.world.me.attacks
        return Slip(way * _SLIP, self._rng.choice((0.0, TICK)))


def _blend(score: float, slipped: float) -> float:
    """A score, allowing for how the plan did with a small error."""
    return score + _SLIP_WEIGHT * (max(slipped, score - _WORST_SLIP) - score)
