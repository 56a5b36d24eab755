"""The anytime search: what to rehearse next. Its budget is simulated ticks, so a seed replays."""

from random import Random

import RocketSim

from tangent.control.strike import Strike
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped, outdated
from tangent.search.judge import PLANNING_COST, Judge, Work
from tangent.sim.rehearsal import Slip, Stage
from tangent.strikes import reflexes, variations
from tangent.strikes.proposals import Proposer
from tangent.strikes.styles import Style, random_style, similar_style
from tangent.tuning import Tuning
from tangent.world import World

_PATIENCE = 20  # jobs without news after which the search eases off
_CRUX = 0.45  # s before contact from which it never does
_CORRECTIONS = 2  # of its aim that a proposal is allowed
_OPENING = 12  # proposals before the search turns mostly to refining
_SIMILAR = 0.4  # share of the proposals after that which keep the best one's style
_AIMING = 0.15  # share of the jobs that correct a best strike that does not score
_JOB_COST = 8  # ticks that drawing up any job is charged as
_ATTEMPTS = 5  # ETAs spent on one proposal
_LONG_FLIGHT = 1.2  # s


class Search:
    """Spends each tick's budget on trying to beat the best strike so far."""

    def __init__(self, stage: Stage, tuning: Tuning) -> None:
        self._tuning = tuning
        self._rng = Random(0)
        self._judge = Judge(stage, tuning, self._rng)
        self._work: Work | None = None
        self._rechecking = False
        self._style: Style | None = None  # of the proposal that the best strike grew from
        self._proposals = 0  # since the last strike was dropped

    @property
    def dropped(self) -> Dropped | None:
        return self._judge.dropped

    def drop(self, reason: Dropped) -> None:
        self._judge.best, self._judge.dropped = None, reason
        self._work, self._proposals = None, 0

    def update(
        self, world: World, race: Race, state: RocketSim.CarState, budget: int
    ) -> Choice | None:
        """The best strike that touches the ball. `state` is our car's, timers and all."""
        judge = self._judge
        judge.world, judge.race, judge.state = world, race, state
        if best := judge.best:
            if reason := outdated(best.strike, world, race.path):
                self.drop(reason)
            elif world.time < best.strike.time - 0.1:
                strike = variations.following_ball(best.strike, race.path, best.strike.time)
                judge.best = best._replace(strike=strike)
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
        """Whether the search has stopped finding much, and the strike's crux is not yet near."""
        judge, time = self._judge, self._judge.world.time
        if judge.best is None or not judge.best.connects or judge.fruitless < _PATIENCE:
            return False
        left = judge.best.strike.time - time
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
        flying = best.strike.in_flight(world.time)
        draw = rng.random()
        if draw < self._exploration(best, world.time):
            return self._try_proposal()
        if draw > 1.0 - _AIMING and best.expected and not best.expected.goal and not flying:
            return self._try(variations.aim_corrected(best.strike, best.expected, rng))
        return self._try(variations.varied(best.strike, world, judge.race.path, rng))

    def _exploration(self, best: Choice, time: float) -> float:
        """The share of jobs that try something new, rather than a change to the best."""
        if best.strike.in_flight(time):
            return 0.1 if best.connects else 0.6
        opening = self._proposals < _OPENING and best.strike.time > time + 0.4
        return 0.9 if opening else self._tuning.exploration

    def _try(self, strike: Strike) -> Work:
        choice = yield from self._judge.rehearse(strike, Slip())
        yield from self._judge.challenge(choice)

    def _try_proposal(self) -> Work:
        judge = self._judge
        if reflex := reflexes.random_reflex(judge.world, judge.race, self._rng):
            yield from self._try(reflex)
            return
        if self._style and self._proposals > _OPENING and self._rng.random() < _SIMILAR:
            style = similar_style(self._style, self._rng)
        else:
            style = random_style(judge.world, judge.race, self._rng)
        proposer = Proposer(judge.world, judge.race, style)
        self._proposals += 1
        for _ in range(_ATTEMPTS):
            if proposer.exhausted or not judge.could_win(proposer.time):
                return
            strike = proposer.attempt()
            yield PLANNING_COST
            if strike:
                yield from self._try_aiming(strike, style)
                return

    def _try_aiming(self, strike: Strike, style: Style) -> Work:
        """A proposal is only roughly aimed, so a shot may correct itself before it is judged."""
        judge = self._judge
        choice = latest = yield from judge.rehearse(strike, Slip())
        for _ in range(_CORRECTIONS):
            if not (latest.expected and variations.is_near_miss(strike, latest.expected)):
                break
            if not judge.could_win(strike.time, 0.1):
                break
            strike = variations.aim_corrected(strike, latest.expected, self._rng)
            latest = yield from judge.rehearse(strike, Slip())
            choice = max(choice, latest, key=lambda c: c.score)
        if not self._is_rash(choice):
            yield from judge.challenge(choice)
        if judge.best and judge.best.strike is choice.strike:
            self._style = style

    def _is_rash(self, choice: Choice) -> bool:
        """A long flight cannot be taken back, so it waits until some others have been tried."""
        world, race = self._judge.world, self._judge.race
        strike, scores = choice.strike, choice.expected is not None and choice.expected.goal
        at_once = strike.take_off < world.time + 0.1 and world.me.on_wheels
        unhurried = race.their_time > strike.time + 1.0 and not race.heading_into(-world.me.attacks)
        patience = _OPENING * (5.0 if unhurried and not scores else 1.0)
        return at_once and strike.lead > _LONG_FLIGHT and self._proposals < patience
