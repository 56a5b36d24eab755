"""A test that may be looked at after every sample, and stopped at will.

A gambler bets, sample by sample, that the mean is above some value. If it is not, the chance that
his wealth ever grows k-fold is at most 1/k (Ville's inequality). So the values that he has not
grown rich against, on either side, are an interval that holds at all times at once, whatever the
samples' distribution. His stake is spread over several fixed sizes of bet, since the best one
depends on the unknown effect.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from math import log

import numpy as np

from tangent_lab.stats.intervals import Estimate

_BETS = np.array([[0.03], [0.06], [0.12], [0.25], [0.45], [0.7], [0.95]])  # shares of wealth


class Verdict(StrEnum):
    BETTER = auto()
    WORSE = auto()
    SAME = auto()
    NO_WORSE = auto()
    UNDECIDED = auto()


class SequentialTest:
    """Of the mean of independent differences that lie within `bound` of zero.

    The interval ever misses the true mean with a chance of at most `alpha`, half on each side.
    With `no_worse` it is enough that the interval lies above minus the margin.
    """

    def __init__(
        self, bound: float, margin: float, alpha: float, *, no_worse: bool = False
    ) -> None:
        self.bound, self.margin, self.alpha, self._no_worse = bound, margin, alpha, no_worse
        self._counts: Counter[float] = Counter()

    @property
    def samples(self) -> int:
        return self._counts.total()

    def add(self, differences: Iterable[float]) -> None:
        """Samples of unlike means may be mixed, if each call adds the same mixture."""
        self._counts.update(differences)

    def verdict(self, growth: float = 1.0) -> Verdict:
        """If there were `growth` times as many samples, and they were like these."""

        def shown(value: float, side: int) -> bool:
            return self._evidence(value, side, growth) >= 0

        if shown(0.0, 1):
            return Verdict.BETTER
        if self._no_worse and shown(-self.margin, 1):
            return Verdict.NO_WORSE
        if shown(0.0, -1):
            return Verdict.WORSE
        if shown(-self.margin, 1) and shown(self.margin, -1):
            return Verdict.SAME
        return Verdict.UNDECIDED

    def growth_needed(self, most: float) -> float:
        """The least `growth` that gives a verdict, or else `most`."""
        growths = np.geomspace(1, most, 60)[:-1].tolist()
        place = bisect_left(growths, True, key=lambda g: self.verdict(g) is not Verdict.UNDECIDED)
        return float([*growths, most][place])

    def effect(self) -> Estimate:
        mean = sum(value * count for value, count in self._counts.items()) / max(1, self.samples)
        return Estimate(mean, self._limit(mean, 1), self._limit(mean, -1))

    def _limit(self, mean: float, side: int) -> float:
        from scipy.optimize import brentq

        end = -side * self.bound
        nearly = end * (1 - 1e-9)
        if self._evidence(nearly, side) <= 0:
            return end
        return float(brentq(self._evidence, nearly, mean, args=(side,)))

    def _evidence(self, value: float, side: int, growth: float = 1.0) -> float:
        """At least zero once the mean is shown to be above `value`, or for side -1 below it."""
        differences, counts = np.array([*self._counts]), np.array([*self._counts.values()])
        returns = side * (differences - value) / (self.bound + side * value)
        log_wealth = np.logaddexp.reduce(growth * np.log1p(_BETS * returns) @ counts) - log(
            len(_BETS)
        )
        return float(log_wealth) - log(2 / self.alpha)
