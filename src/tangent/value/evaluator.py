"""The one evaluator: what an outcome is worth, as a sum of named terms, each in goals."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tangent.reach.race import Race
from tangent.value.outcome import Outcome, Term, Worth
from tangent.world import World

if TYPE_CHECKING:
    from tangent.tuning import Tuning


class Evaluator:
    def __init__(self, terms: Sequence[Term], tuning: "Tuning") -> None:
        self._terms, self._tuning = terms, tuning

    def explain(self, outcome: Outcome) -> Worth:
        worth: Worth = {}
        for term in self._terms:
            worth |= term.worth(outcome, self._tuning)
        return worth

    def worth(self, outcome: Outcome) -> float:
        return sum(self.explain(outcome).values())

    def ceiling(self, time: float, world: World, race: Race) -> float:
        """No touch at this game time is worth more."""
        return sum(term.ceiling(time, world, race, self._tuning) for term in self._terms)
