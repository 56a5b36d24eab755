"""Keeps the best plan so far: what may replace it, and when it is given up.

Its rehearsing methods yield the ticks that they use, so that the search can pause them. A long step
is yielded before it is taken, so that it can wait for a frame with room.
"""

import math
from collections import deque
from collections.abc import Generator
from random import Random

from tangent.control.plan import Plan
from tangent.physics.rules import TICK
from tangent.physics.vectors import Vec3, from_heading
from tangent.reach.race import Race
from tangent.search.choice import MISS, Choice, Dropped, outdated
from tangent.search.task import Task
from tangent.sim.touch import Rehearser, Slip, Touch
from tangent.value.outcome import Outcome
from tangent.world import World

_JUDGING_COST, _CAR_COST = 45, 14  # ticks that the evaluator is charged as, and for each other car
_NEWS = 0.04  # goals
_RECHECK = 6 * TICK  # s between two rehearsals of the best plan, at the least
_RIVAL_GUESSES = (-60.0, 90.0), (-55.0, 55.0), (-30.0, 50.0)  # uu further on, aside and higher
_SLIP_RANGE = 0.8  # s before take-off
_SLIPPED_RECHECKS = 0.4  # share of them
_SLIP_WEIGHT = 0.35  # of a slipped rehearsal in a score
_WORST_SLIP = 0.7  # goals
_NEAR_MISS = 0.16  # of score, which is 160 uu between car and ball
_SLOWER = 0.25  # s later than the best plan that another may have the ball on our roof
_REMEMBERED = 12  # challengers

Work = Generator[float, None, None]
Trial = Generator[float, None, Choice]


class Incumbent:
    task: Task  # the newest, which a paused rehearsal finds changed when it ends

    def __init__(self, stage: Rehearser, rng: Random) -> None:
        self.best: Choice | None = None
        self.dropped: Dropped | None = None
        self.challengers: deque[Choice] = deque(maxlen=_REMEMBERED)
        self.news = 0  # how often the best score has moved by much
        self._stage, self._rng = stage, rng
        self._checked = -math.inf

    def drop(self, reason: Dropped) -> None:
        self.best, self.dropped = None, reason
        self.challengers.clear()

    def follow(self, world: World, race: Race) -> None:
        """Move the best plan along with the ball's newest prediction."""
        if (best := self.best) and world.time < best.plan.time - 0.1:
            self.best = best._replace(plan=best.plan.following(race.path))

    def on_offer(self) -> Choice | None:
        """The best plan, if it is one to drive."""
        best = self.best
        return best if best and (best.connects or self._is_committed(best)) else None

    def could_win(self, time: float, margin: float = 0.0) -> bool:
        """Whether any touch at `time` could beat the best by enough to be worth rehearsing."""
        if not (best := self.best):
            return True
        ceiling = self.task.evaluator.ceiling(time, self.task.world, self.task.race)
        return ceiling > best.score + self.task.tuning.ambition + margin

    def is_recheck_due(self, best: Choice) -> bool:
        time = self.task.world.time
        return time - self._checked > _RECHECK * max(1.0, best.plan.time - time) ** 2

    def attempt(self, plan: Plan) -> Trial:
        """Rehearse a new plan, but not for much longer than the best one takes to keep the ball."""
        until = self.best.kept_at + _SLOWER if self.best and plan.keeps_ball else math.inf
        return self._rehearse(plan, Slip(), until)

    def _rehearse(self, plan: Plan, slip: Slip, until: float = math.inf) -> Trial:
        seen = self.task.world.time
        touch = yield from self._stage.rehearse(plan, self.task.world, self.task.race, slip, until)
        if not isinstance(touch, Touch):
            return Choice.of(plan, {"miss": MISS - touch / 1000.0})
        yield _JUDGING_COST + _CAR_COST * len(self.task.race.teammates + self.task.race.opponents)
        task, (time, car, path, rival, kept_at) = self.task, touch
        plan = plan.touching_at(time, task.race.path)
        outcome = Outcome(task.world, task.race, time, car, path, plan, rival)
        terms = task.evaluator.explain(outcome)
        return Choice.of(plan, terms, path)._replace(kept_at=kept_at, seen=seen)

    def challenge(self, choice: Choice) -> Work:
        """A plan takes over if it is clearly better, and still is with a small error."""
        wins = (choice.connects or self._is_last_ditch(choice)) and self._leads(choice)
        if wins and self.best and self.best.connects and self._is_near(choice):
            slipped = yield from self._rehearse(choice.plan, self._slip(choice.plan))
            choice = _blend(choice, slipped)
            wins = self._leads(choice)
        world = self.task.world
        if not wins:
            self.challengers.append(choice._replace(lost_to=self.best))
        if not wins or outdated(choice.plan, world, self.task.race.path) or self._is_stale(choice):
            return
        self.news += not self.best or choice.score > self.best.score + _NEWS
        if self.best:
            self.challengers.append(self.best._replace(lost_to=choice))
            self.dropped = Dropped.BETTERED
        self.best, self._checked = choice, world.time

    def recheck(self, best: Choice) -> Work:
        """Rehearse the best plan again from the newest packet."""
        slips = best.connects and self._is_near(best) and self._rng.random() < _SLIPPED_RECHECKS
        again = yield from self._rehearse(best.plan, self._slip(best.plan) if slips else Slip())
        self._checked = self.task.world.time
        if slips:
            again = _blend(best, again)
        else:
            self.news += again.score < best.score - 4.0 * _NEWS
            if again.connects and best.connects and again.score > best.score:
                # Bad news is taken at once, and good news by halves, to keep the slips' verdict.
                again = again.rescored((again.score + best.score) / 2.0)
        if not (again.connects or best.connects or self._is_committed(again)):
            self.best, self.dropped = None, Dropped.MISSES
        elif self.best:
            plan = self.best.plan.touching_at(again.plan.time, self.task.race.path)
            self.best = again._replace(plan=plan)

    def _is_stale(self, choice: Choice) -> bool:
        """Whether the car has jumped or stayed down, against this plan, since it was rehearsed."""
        if not (self.best and self.best.connects and self.task.driving):
            return False
        plans = self.best.plan, choice.plan
        ours, its = (plan.take_off if plan.lead else math.inf for plan in plans)
        parted = min(ours, its) + TICK / 2
        return abs(ours - its) > TICK / 2 and choice.seen < parted < self.task.world.time

    def _is_committed(self, choice: Choice) -> bool:
        return choice.plan.in_flight(self.task.world.time) or self._is_last_ditch(choice)

    def _is_last_ditch(self, choice: Choice) -> bool:
        """With a goal about to go in, even a near miss is worth starting and trying to mend."""
        world, race = self.task.world, self.task.race
        soon = race.path.playable_until < world.time + choice.plan.last_ditch
        untouched = race.their_time > world.time + 0.1
        near_miss = choice.score > MISS - _NEAR_MISS
        return soon and untouched and near_miss and race.path.ends_in(-world.me.attacks)

    def _is_near(self, choice: Choice) -> bool:
        """Whether small errors matter yet: further off, there is time to vary them away."""
        return choice.plan.take_off < self.task.world.time + _SLIP_RANGE

    def _leads(self, choice: Choice) -> bool:
        margin = self.task.tuning.switch_margin * choice.connects  # Every uu of a miss counts.
        return self.best is None or choice.score > self.best.score + margin

    def _slip(self, plan: Plan) -> Slip:
        way = from_heading(self._rng.uniform(0.0, math.tau)) * self.task.world.me.attacks
        guess = Vec3(*(self._rng.uniform(*span) for span in _RIVAL_GUESSES))
        return Slip(way * plan.slip, self._rng.choice((0.0, TICK)), guess)


def _blend(choice: Choice, slipped: Choice) -> Choice:
    """A choice, allowing for how its plan did with a small error."""
    loss = min(choice.score - slipped.score, _WORST_SLIP)
    return choice.rescored(choice.score - _SLIP_WEIGHT * loss)
