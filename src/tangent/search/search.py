"""The anytime search: what to rehearse next. Its budget is simulated ticks, so a seed replays."""

from random import Random

from tangent.control.plan import Plan
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped, outdated
from tangent.search.incumbent import Incumbent, Work
from tangent.search.task import Task
from tangent.sim.touch import Rehearser
from tangent.strikes.brief import Brief, Kind
from tangent.world import World

_PATIENCE = 20  # jobs without news after which the search eases off
_SETTLED = 0.4  # share of the budget that it then spends
_CRUX = 0.45  # s before contact from which it never does
_CORRECTIONS = 2  # of its aim that a proposal is allowed
_OPENING = 12  # proposals before the search turns mostly to refining
_AIMING = 0.15  # share of the jobs that correct a best plan that does not score
_JOB_COST = 6  # ticks that drawing up any job is charged as
_DITHER = 0.015  # s after its take-off in which a plan may still be taken up


class Search:
    """Spends each tick's budget on trying to beat the best plan so far."""

    _task: Task

    def __init__(self, stage: Rehearser, seed: int = 0) -> None:
        self._rng = Random(seed)
        self.incumbent = Incumbent(stage, self._rng)
        self._work: Work | None = None
        self._due = 0.0  # ticks that the next step of the work will use
        self._rechecking = False
        self._origin: tuple[Kind, Plan] | None = None  # the proposal that the best plan grew from
        self._proposals = 0  # since the last plan was dropped
        self._jobs_since_news = self._news = 0

    def drop(self, reason: Dropped) -> None:
        self.incumbent.drop(reason)
        self._work, self._proposals = None, 0

    def review(self, world: World, race: Race) -> Choice | None:
        """The best plan so far, unless this tick's packet has outdated it."""
        best = self.incumbent.best
        if best and (reason := outdated(best.plan, world, race.path)):
            self.drop(reason)
        self.incumbent.follow(world, race)
        return self.incumbent.on_offer()

    def improve(self, task: Task) -> Choice | None:
        """The best plan that touches the ball, after one more tick's work."""
        self._task = self.incumbent.task = task
        if self._is_unwanted():
            self.drop(Dropped.UNWANTED)
        effort = min(task.effort, _SETTLED) if self._is_settled() else task.effort
        left = budget = task.tuning.rehearsal_ticks * effort
        # A step that does not fit waits for the next tick, unless it never would fit.
        while left > 0 and (self._due <= left or left == budget):
            left -= self._due
            self._work = self._work or self._next_job()
            try:
                self._due = next(self._work)
            except StopIteration:
                self._work, self._due = None, _JOB_COST
        return self.incumbent.on_offer()

    def _is_unwanted(self) -> bool:
        best, task = self.incumbent.best, self._task
        if not (best and self._origin):
            return False
        if not (task.effort or task.driving):
            return True  # Unchecked, it would come due with the car somewhere else.
        if best.plan.in_flight(task.world.time):
            return not task.driving and task.world.time > best.plan.take_off + _DITHER
        return self._origin[0] not in task.kinds

    def _is_settled(self) -> bool:
        """Whether the search has stopped finding much, and the plan's crux is not yet near."""
        best, time = self.incumbent.best, self._task.world.time
        if best is None or not best.connects or self._jobs_since_news < _PATIENCE:
            return False
        left = best.plan.time - time
        long_way_to_an_open_net = left > 1.5 and self._task.race.their_time > best.plan.time + 2.0
        return left > _CRUX and not (long_way_to_an_open_net or best.plan.keeps_ball)

    def _next_job(self) -> Work:
        incumbent, rng, world = self.incumbent, self._rng, self._task.world
        self._jobs_since_news = (self._jobs_since_news + 1) * (incumbent.news == self._news)
        self._news = incumbent.news
        if (best := incumbent.best) is None:
            return self._try_proposal()
        self._rechecking = incumbent.is_recheck_due(best) and not self._rechecking
        if self._rechecking:
            return incumbent.recheck(best)
        draw = rng.random()
        if draw < self._exploration(best, world.time):
            return self._try_proposal()
        plan, struck = best.plan, best.expected
        wide = struck and not struck.goal and not plan.in_flight(world.time)
        aimed = plan.corrected(struck, rng) if struck and wide and draw > 1.0 - _AIMING else None
        return self._try(aimed or plan.varied(world, self._task.race.path, rng))

    def _exploration(self, best: Choice, time: float) -> float:
        """The share of jobs that try something new, rather than a change to the best."""
        if best.plan.in_flight(time):
            return 0.1 if best.connects else 0.6
        opening = self._proposals < _OPENING and best.plan.time > time + 0.4
        return 0.9 if opening else self._task.tuning.exploration

    def _try(self, plan: Plan) -> Work:
        choice = yield from self.incumbent.attempt(plan)
        yield from self.incumbent.challenge(choice)

    def _try_proposal(self) -> Work:
        """The first kind that has anything to propose gets the turn.

        An attempt's cost is only known once it is made, so the dearest is paid in advance.
        """
        yield (deposit := max((kind.cost for kind in self._task.kinds), default=0))
        task = self._task
        parent = self._origin[1] if self._origin and self._proposals > _OPENING else None
        brief = Brief(task.world, task.race, task.tuning, parent, self.incumbent.could_win)
        self._proposals += 1
        for kind in task.kinds:
            for plan in kind.propose(brief, self._rng):
                yield kind.cost - deposit * bool(plan)
                if plan:
                    yield from self._try_aiming(kind, plan)
                    return
        yield -deposit

    def _try_aiming(self, kind: Kind, plan: Plan) -> Work:
        """A proposal is only roughly aimed, so a shot may correct itself before it is judged."""
        incumbent = self.incumbent
        choice = latest = yield from incumbent.attempt(plan)
        for _ in range(_CORRECTIONS):
            struck = latest.expected
            if not (struck and plan.is_near_miss(struck) and incumbent.could_win(plan.time, 0.1)):
                break
            plan = plan.corrected(struck, self._rng) or plan
            latest = yield from incumbent.attempt(plan)
            choice = max(choice, latest, key=lambda c: c.score)
        yield from incumbent.challenge(choice)
        if incumbent.best and incumbent.best.plan is choice.plan:
            self._origin = kind, choice.plan
