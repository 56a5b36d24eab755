"""The one evaluator: what an outcome is worth, as a sum of named terms, each in goals."""

from collections.abc import Sequence
from typing import Any

from tangent.reach.race import Race
from tangent.value.outcome import Outcome, Settings, Term, Worth
from tangent.world import World


class Evaluator:
    def __init__(self, terms: Sequence[Term[Settings]], tuning: Settings) -> None:
        self._terms: Sequence[Term[Any]] = terms
        self._tuning: object = tuning

    def explain(self, outcome: Outcome) -> Worth:
        worth: Worth = {}
        for term in self._terms:
            worth |= term.worth(outcome, self._tuning)
        return worth

    def ceiling(self, time: float, world: World, race: Race) -> float:
        """No touch at this game time is worth more."""
        return sum(term.ceiling(time, world, race, self._tuning) for term in self._terms)
