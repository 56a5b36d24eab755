"""95% intervals for a fixed amount of play. SciPy is slow to import, so each imports its own."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import hypot
from statistics import fmean, stdev
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Tally(NamedTuple):
    """One goal, and what it is not independent of."""

    ours: bool
    game: Hashable
    start: Hashable | None = None  # shared by the goals that may be repeats of each other


def rate(hits: int, total: int) -> Estimate:
    """Wilson's, for independent runs."""
    from scipy.stats import binomtest

    low, high = binomtest(hits, total).proportion_ci(method="wilson")
    return Estimate(hits / total, float(low), float(high))


def net_goals(values: Sequence[float]) -> Estimate:
    """The mean of independent values from -1 to 1.

    Student's interval, with one more value at each end so that a run of equal values is not
    taken for certainty (as Bonett and Price do for paired proportions).
    """
    from scipy.stats import ttest_1samp

    mean = fmean(values)
    low, high = ttest_1samp([*values, -1, 1], 0).confidence_interval()
    return Estimate(mean, max(-1.0, min(mean, float(low))), min(1.0, max(mean, float(high))))


def ratio(amounts: Sequence[float], sizes: Sequence[float]) -> Estimate:
    """Total amount over total size, of two or more independent parts: by the delta method."""
    from scipy.stats import t

    parts, value = len(amounts), sum(amounts) / sum(sizes)
    misses = [amount - value * size for amount, size in zip(amounts, sizes, strict=True)]
    half = float(t.ppf(0.975, parts - 1)) * stdev(misses) * parts**0.5 / sum(sizes)
    return Estimate(value, value - half, value + half)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Of two independent estimates, each in the middle of its interval."""
    value, half = one.value - other.value, hypot(one.high - one.value, other.high - other.value)
    return Estimate(value, value - half, value + half)


def slopes(design: NDArray[Any], results: NDArray[Any]) -> list[Estimate]:
    """Least squares, for each column. It takes independent rows, and more of them than columns."""
    from scipy.stats import t

    spare, inverse = len(design) - design.shape[1], np.linalg.inv(design.T @ design)
    values = inverse @ design.T @ results
    variance = np.sum((results - design @ values) ** 2) / spare
    halves = t.ppf(0.975, spare) * np.sqrt(variance * inverse.diagonal())
    return [Estimate(*row) for row in np.c_[values, values - halves, values + halves].tolist()]


def goal_share(goals: Sequence[Tally]) -> Estimate | None:
    """Clopper and Pearson's, on as many independent goals as these are worth."""
    from scipy.stats import beta

    if not goals:
        return None
    share = fmean(goal.ours for goal in goals)
    worth = len(goals) / max(_repetition(goals), _spread_between_games(goals, share))
    ours, theirs = share * worth, (1 - share) * worth
    low = beta.ppf(0.025, ours, theirs + 1) if ours else 0.0
    high = beta.ppf(0.975, ours + 1, theirs) if theirs else 1.0
    return Estimate(share, float(low), float(high))


def _repetition(goals: Sequence[Tally]) -> float:
    """Kish's design effect, if one side's goals from one start are all the same goal."""
    repeats = Counter((goal.start, goal.ours) for goal in goals if goal.start is not None)
    return 1 + sum(count * (count - 1) for count in repeats.values()) / len(goals)


def _spread_between_games(goals: Sequence[Tally], share: float) -> float:
    """The variance of the share between games, over what independent goals would give."""
    totals = Counter(goal.game for goal in goals)
    ours = Counter(goal.game for goal in goals if goal.ours)
    if len(totals) == 1 or share in (0, 1):
        return 1.0
    squares = sum((ours[game] - share * total) ** 2 for game, total in totals.items())
    return squares / (len(goals) * share * (1 - share)) * len(totals) / (len(totals) - 1)
