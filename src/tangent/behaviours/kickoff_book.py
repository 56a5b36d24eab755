"""Which finish to play at a kickoff, given how each has fared in this match."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tangent.behaviours.kickoff_table import FINISHES
from tangent.control.kickoff import Finish
from tangent.physics.rules import STANDARD
from tangent.world import Car, World

MOST_FINISHES = max(map(len, FINISHES))  # for one spawn
_GOAL_WINDOW = 8.0  # s in which a goal is put down to the kickoff
_PRIOR_WEIGHT = 3.0  # kickoffs, so that one unlucky bounce does not retire a good finish
_LEAST_BOOST = 25.0  # of the 33 that a car starts with
_LIKENESS = 0.03  # share by which a rule may differ: sources put the ball's radius up to 2% apart


class Variant(NamedTuple):
    spawn: int
    finish: Finish


def is_made_for(car: Car) -> bool:
    """Whether this match's physics, and the car's boost, are those that the book was fitted to."""
    rules = car.rules
    alike = (
        math.isclose(getattr(rules, name), getattr(STANDARD, name), rel_tol=_LIKENESS)
        for name in ("gravity", "ball_radius", "ground_boost", "air_boost")
    )
    return not rules.unmodelled and all(alike) and car.boost >= _LEAST_BOOST


def believed(prior: float, results: Sequence[float], weight: float = _PRIOR_WEIGHT) -> float:
    """The worth of a finish that has had these results."""
    return (prior * weight + sum(results)) / (weight + len(results))


class KickoffBook:
    def __init__(self) -> None:
        self._results: dict[Variant, list[float]] = defaultdict(list)
        self._next: dict[int, Variant] = {}  # by spawn
        self._pending: tuple[Variant, float, int] | None = None  # with its time and our lead

    def choose(self, spawn: int, fixed: int = 0) -> Variant:
        """The better of two drawn by lot, which favours the best and leaves any of them possible.

        The lot comes from `random` itself, which differs from match to match unless a host seeds
        it. `fixed` counts from 1 among this spawn's finishes, and takes that one instead.
        """
        priors = FINISHES[spawn]
        variants = [Variant(spawn, finish) for finish in priors]
        if fixed:
            return variants[min(fixed, len(variants)) - 1]
        if spawn not in self._next:
            two = random.choices(variants, k=2)
            self._next[spawn] = max(two, key=lambda v: believed(priors[v.finish], self._results[v]))
        return self._next[spawn]

    def taken(self, variant: Variant, world: World) -> None:
        self._next.clear()
        self._pending = variant, world.time, world.score[0] - world.score[1]
        self._results[variant].append(0.0)

    def watch(self, world: World) -> None:
        """Credit the last kickoff with a goal that soon follows."""
        if self._pending:
            variant, time, lead = self._pending
            goals = world.score[0] - world.score[1] - lead
            if goals or not 0.0 <= world.time - time < _GOAL_WINDOW:
                self._results[variant][-1], self._pending = goals, None
