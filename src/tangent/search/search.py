"""The anytime search: what to rehearse next. Its budget is simulated ticks, so a seed replays."""

from random import Random

import RocketSim

from tangent.control.plan import Plan
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped, outdated
from tangent.search.incumbent import Incumbent, Work
from tangent.sim.rehearsal import Slip, Stage
from tangent.strikes.brief import Brief
from tangent.strikes.catalogue import KINDS
from tangent.tuning import Tuning
from tangent.world import World

_PATIENCE = 20  # jobs without news after which the search eases off
_CRUX = 0.45  # s before contact from which it never does
_CORRECTIONS = 2  # of its aim that a proposal is allowed
_OPENING = 12  # proposals before the search turns mostly to refining
_SIMILAR = 0.4  # share of the proposals after that which keep the best one's style
_AIMING = 0.15  # share of the jobs that correct a best plan that does not score
_JOB_COST = 8  # ticks that drawing up any job is charged as
_ATTEMPTS = 5  # ETAs spent on one proposal
_LONG_FLIGHT = 1.2  # s


class Search:
    """Spends each tick's budget on trying to beat the best plan so far."""

    def __init__(self, stage: Stage, tuning: Tuning) -> None:
        self._tuning = tuning
        self._rng = Random(0)
        self._judge = Incumbent(stage, tuning, self._rng)
        self._work: Work | None = None
        self._rechecking = False
        self._parent: Plan | None = None  # the proposal that the best plan grew from
        self._proposals = 0  # since the last plan was dropped

    @property
    def dropped(self) -> Dropped | None:
        return self._judge.dropped

    def drop(self, reason: Dropped) -> None:
        self._judge.best, self._judge.dropped = None, reason
        self._work, self._proposals = None, 0

    def update(
        self, world: World, race: Race, state: RocketSim.CarState, budget: int
    ) -> Choice | None:
        """The best plan that touches the ball. `state` is our car's, timers and all."""
        judge = self._judge
        judge.world, judge.race, judge.state = world, race, state
        if best := judge.best:
            if reason := outdated(best.plan, world, race.path):
                self.drop(reason)
            elif world.time < best.plan.time - 0.1:
                plan = best.plan.following(race.path)
                judge.best = best._replace(plan=plan)
        if self._is_settled():
            budget = min(budget, self._tuning.rehearsal_ticks // 3)
        while budget > 0:
            self._work = self._work or self._next_job()
            try:
                budget -= next(self._work)
            except StopIteration:
                self._work = None
                budget -= _JOB_COST
        return judge.on_offer()

    def _is_settled(self) -> bool:
        """Whether the search has stopped finding much, and the plan's crux is not yet near."""
        judge, time = self._judge, self._judge.world.time
        if judge.best is None or not judge.best.connects or judge.fruitless < _PATIENCE:
            return False
        left = judge.best.plan.time - time
        long_way_to_an_open_net = left > 1.5 and judge.race.their_time > time + left + 2.0
        return left > _CRUX and not long_way_to_an_open_net

    def _next_job(self) -> Work:
        judge, rng = self._judge, self._rng
        world, best = judge.world, judge.best
        judge.fruitless += 1
        if best is None:
            return self._try_proposal()
        self._rechecking = judge.is_recheck_due(best) and not self._rechecking
        if self._rechecking:
            return judge.recheck(best)
        flying = best.plan.in_flight(world.time)
        draw = rng.random()
        if draw < self._exploration(best, world.time):
            return self._try_proposal()
        if draw > 1.0 - _AIMING and best.expected and not best.expected.goal and not flying:
            return self._try(best.plan.corrected(best.expected, rng) or best.plan)
        return self._try(best.plan.varied(world, judge.race.path, rng))

    def _exploration(self, best: Choice, time: float) -> float:
        """The share of jobs that try something new, rather than a change to the best."""
        if best.plan.in_flight(time):
            return 0.1 if best.connects else 0.6
        opening = self._proposals < _OPENING and best.plan.time > time + 0.4
        return 0.9 if opening else self._tuning.exploration

    def _try(self, plan: Plan) -> Work:
        choice = yield from self._judge.rehearse(plan, Slip())
        yield from self._judge.challenge(choice)

    def _try_proposal(self) -> Work:
        judge = self._judge
        parent = self._parent if self._proposals > _OPENING else None
        brief = Brief(judge.world, judge.race, self._tuning, parent, judge.could_win)
        for kind in KINDS:
            self._proposals += bool(kind.cost)
            for plan in kind.propose(brief, self._rng):
                if kind.cost:
                    yield kind.cost
                if plan:
                    yield from self._try_aiming(plan) if kind.cost else self._try(plan)
                    return

    def _try_aiming(self, plan: Plan) -> Work:
        """A proposal is only roughly aimed, so a shot may correct itself before it is judged."""
        judge = self._judge
        choice = latest = yield from judge.rehearse(plan, Slip())
        for _ in range(_CORRECTIONS):
            if not (latest.expected and plan.is_near_miss(latest.expected)):
                break
            if not judge.could_win(plan.time, 0.1):
                break
            plan = plan.corrected(latest.expected, self._rng) or plan
            latest = yield from judge.rehearse(plan, Slip())
            choice = max(choice, latest, key=lambda c: c.score)
        if not self._is_rash(choice):
            yield from judge.challenge(choice)
        if judge.best and judge.best.plan is choice.plan:
            self._parent = plan

    def _is_rash(self, choice: Choice) -> bool:
        """A long flight cannot be taken back, so it waits until some others have been tried."""
        world, race = self._judge.world, self._judge.race
        plan, scores = choice.plan, choice.expected is not None and choice.expected.goal
        at_once = plan.take_off < world.time + 0.1 and world.me.on_wheels
        unhurried = race.their_time > plan.time + 1.0 and not race.heading_into(-world.me.attacks)
        patience = _OPENING * (5.0 if unhurried and not scores else 1.0)
        return at_once and plan.lead > _LONG_FLIGHT and self._proposals < patience
