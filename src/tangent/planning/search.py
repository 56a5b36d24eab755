"""The anytime search for the best strike. Its budget is simulated ticks, so a seed replays."""

import math
from collections.abc import Generator
from random import Random

import RocketSim

from tangent.control.strike import Strike
from tangent.physics.rules import TICK
from tangent.physics.vectors import from_heading
from tangent.planning import reflexes, variations
from tangent.planning.outcome import best_case, worth
from tangent.planning.proposals import Proposer
from tangent.planning.race import Race
from tangent.planning.rehearsal import Slip, Stage, Touch
from tangent.planning.rival import rival_for
from tangent.planning.strikes import MISS, Choice, Dropped, outdated
from tangent.planning.styles import Style, random_style, similar_style
from tangent.tuning import Tuning
from tangent.world import World

_PATIENCE = 20  # jobs without news after which the search eases off
_NEWS = 0.04  # goals
_CRUX = 0.45  # s before contact from which it never does
_CORRECTIONS = 2  # of its aim that a proposal is allowed
_OPENING = 12  # proposals before the search turns mostly to refining
_PLANNING_COST = 30  # ticks that an ETA or a judgement is charged as
_JOB_COST = 8  # and that drawing up any job is
_ATTEMPTS = 5  # ETAs spent on one proposal
_RECHECK = 4 * TICK  # s between two rehearsals of the best strike, at the least
_SLIP = 8.0  # uu
_SLIP_RANGE = 0.8  # s before take-off

_Work = Generator[int, None, None]


class Search:
    """Keeps the best strike so far, and spends each tick's budget on trying to beat it."""

    def __init__(self, stage: Stage, tuning: Tuning) -> None:
        self.best: Choice | None = None
        self.dropped: Dropped | None = None
        self._stage = stage
        self._tuning = tuning
        self._rng = Random(0)
        self._work: _Work | None = None
        self._checked = -math.inf
        self._rechecking = False
        self._style: Style | None = None  # of the proposal that the best strike grew from
        self._fruitless = 0  # jobs since the best score last moved
        self._proposals = 0  # since the last strike was dropped
        self._now: tuple[World, Race, RocketSim.CarState]

    def drop(self, reason: Dropped) -> None:
        self.best, self.dropped, self._work, self._proposals = None, reason, None, 0

    def update(
        self, world: World, race: Race, state: RocketSim.CarState, budget: int
    ) -> Choice | None:
        """The best strike that touches the ball. `state` is our car's, timers and all."""
        self._now = world, race, state
        if self.best:
            strike = self.best.strike
            if reason := outdated(strike, world, race.path):
                self.drop(reason)
            elif world.time < strike.time - 0.1:
                strike = variations.following_ball(strike, race.path, strike.time)
                self.best = self.best._replace(strike=strike)
        if self._is_settled(world.time):
            budget = min(budget, self._tuning.rehearsal_ticks // 3)
        while budget > 0:
            self._work = self._work or self._next_job()
            try:
                budget -= next(self._work)
            except StopIteration:
                self._work = None
                budget -= _JOB_COST
        best = self.best
        if best and (
            best.connects or best.strike.in_flight(world.time) or self._is_last_ditch(best)
        ):
            return best
        return None

    def _is_last_ditch(self, choice: Choice) -> bool:
        """With a goal about to go in, even a near miss is worth starting and trying to mend."""
        world, race, _ = self._now
        imminent = (
            race.path.playable_until < world.time + 0.9 and race.their_time > world.time + 0.1
        )
        return imminent and race.heading_into(-world.me.attacks) and choice.score > MISS - 0.3

    def _is_settled(self, time: float) -> bool:
        """Whether the search has stopped finding much, and the strike's crux is not yet near."""
        if self.best is None or not self.best.connects or self._fruitless < _PATIENCE:
            return False
        left = self.best.strike.time - time
        long_way_to_an_open_net = left > 1.5 and self._now[1].their_time > time + left + 2.0
        return left > _CRUX and not long_way_to_an_open_net

    def _next_job(self) -> _Work:
        world, race, _ = self._now
        best, rng = self.best, self._rng
        self._fruitless += 1
        if best is None:
            return self._try_proposal()
        due = world.time - self._checked > _RECHECK * max(1.0, best.strike.time - world.time) ** 2
        self._rechecking = due and not self._rechecking
        if self._rechecking:
            return self._recheck(best)
        flying = best.strike.in_flight(world.time)
        draw = rng.random()
        if draw < self._exploration(best, world.time):
            return self._try_proposal()
        if draw > 0.85 and best.expected and not best.expected.goal and not flying:
            return self._try_variation(variations.aim_corrected(best.strike, best.expected, rng))
        return self._try_variation(variations.varied(best.strike, world, race.path, rng))

    def _exploration(self, best: Choice, time: float) -> float:
        """The share of jobs that try something new, rather than a change to the best."""
        if best.strike.in_flight(time):
            return 0.1 if best.connects else 0.6
        opening = self._proposals < _OPENING and best.strike.time > time + 0.4
        return 0.9 if opening else self._tuning.exploration

    def _try_proposal(self) -> _Work:
        world, race, _ = self._now
        if reflex := reflexes.random_reflex(world, race, self._rng):
            yield from self._try_variation(reflex)
            return
        if self._style and self._proposals > _OPENING and self._rng.random() < 0.4:
            style = similar_style(self._style, self._rng)
        else:
            style = random_style(world, race, self._rng)
        proposer = Proposer(world, race, style)
        self._proposals += 1
        strike = None
        for _ in range(_ATTEMPTS):
            if strike or proposer.exhausted or not self._could_win(proposer.time):
                break
            strike = proposer.attempt()
            yield _PLANNING_COST
        if strike is None:
            return
        # A proposal is only roughly aimed, so a shot gets to correct itself before it is judged.
        choice = latest = yield from self._rehearse(strike, Slip())
        for _ in range(_CORRECTIONS):
            if not (latest.expected and variations.is_near_miss(strike, latest.expected)):
                break
            if not self._could_win(strike.time, 0.1):
                break
            strike = variations.aim_corrected(strike, latest.expected, self._rng)
            latest = yield from self._rehearse(strike, Slip())
            choice = max(choice, latest, key=lambda c: c.score)
        if not self._is_rash(choice):
            yield from self._challenge(choice)
        if self.best and self.best.strike is choice.strike:
            self._style = style

    def _try_variation(self, strike: Strike) -> _Work:
        choice = yield from self._rehearse(strike, Slip())
        yield from self._challenge(choice)

    def _is_rash(self, choice: Choice) -> bool:
        """A long flight cannot be taken back, so it waits until some others have been tried."""
        world, race, _ = self._now
        strike, scores = choice.strike, choice.expected is not None and choice.expected.goal
        at_once = strike.take_off < world.time + 0.1 and world.me.on_wheels
        unhurried = race.their_time > strike.time + 1.0 and not race.heading_into(-world.me.attacks)
        patience = _OPENING * (5.0 if unhurried and not scores else 1.0)
        return at_once and strike.lead > 1.2 and self._proposals < patience

    def _could_win(self, time: float, margin: float = 0.0) -> bool:
        world, race, _ = self._now
        return (
            not self.best or best_case(time, world, race, self._tuning) > self.best.score + margin
        )

    def _challenge(self, choice: Choice) -> _Work:
        """A strike takes over if it is clearly better, and still is with a small error."""
        hopeful = choice.connects or self._is_last_ditch(choice)
        if not hopeful or not self._near_best(choice, -self._tuning.switch_margin):
            return
        if self.best and self.best.connects and self._is_near(choice):
            slipped = yield from self._rehearse(choice.strike, self._slip())
            choice = choice._replace(score=_blend(choice.score, slipped.score))
            if not self._near_best(choice, -self._tuning.switch_margin):
                return
        world, race, _ = self._now
        if not outdated(choice.strike, world, race.path):
            if not self.best or choice.score > self.best.score + _NEWS:
                self._fruitless = 0
            self.dropped = Dropped.BETTERED if self.best else self.dropped
            self.best, self._checked = choice, world.time

    def _recheck(self, best: Choice) -> _Work:
        """Rehearse the best strike again from the newest packet."""
        with_slip = best.connects and self._is_near(best) and self._rng.random() < 0.4
        slip = self._slip() if with_slip else Slip()
        again = yield from self._rehearse(best.strike, slip)
        world = self._now[0]
        self._checked = world.time
        if again.score < best.score - 4.0 * _NEWS and slip == Slip():
            self._fruitless = 0
        if slip != Slip():
            again = best._replace(score=_blend(best.score, again.score))
        elif again.connects and best.connects:
            # Bad news is taken at once, and good news by halves, which keeps the slips' verdict.
            again = again._replace(score=min(again.score, (again.score + best.score) / 2.0))
        committed = best.strike.in_flight(world.time) or self._is_last_ditch(again)
        if not (again.connects or best.connects or committed):
            self.best, self.dropped = None, Dropped.MISSES
        elif self.best:
            self.best = again._replace(strike=self.best.strike)

    def _rehearse(self, strike: Strike, slip: Slip) -> Generator[int, None, Choice]:
        world, race, state = self._now
        rival = rival_for(strike, world, race, self._tuning.contest_window)
        touch = yield from self._stage.rehearse(strike, world, state, slip, rival)
        if not isinstance(touch, Touch):
            return Choice(strike, MISS - touch / 1000.0)
        world, race, _ = self._now
        score = worth(touch, strike, world, race, self._tuning)
        yield _PLANNING_COST
        return Choice(strike, score, touch.path)

    def _is_near(self, choice: Choice) -> bool:
        """Whether small errors matter yet: further off, there is time to vary them away."""
        return choice.strike.take_off < self._now[0].time + _SLIP_RANGE

    def _near_best(self, choice: Choice, allowance: float) -> bool:
        return self.best is None or choice.score > self.best.score - allowance

    def _slip(self) -> Slip:
        way = from_heading(self._rng.uniform(0.0, math.tau)) * self._now[0].me.attacks
        return Slip(way * _SLIP, self._rng.choice((0.0, TICK)))


def _blend(score: float, slipped: float) -> float:
    """A score, allowing for how the strike did with a small error."""
    return score + 0.35 * (max(slipped, score - 0.7) - score)
