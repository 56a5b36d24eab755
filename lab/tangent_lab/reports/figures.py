"""The statistics behind the reports."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.link import Health

_WARM_UP = 0.1  # share of a match left out of a drift, while caches fill
_FEWEST_FOR_DRIFT = 60  # samples


def interval(hits: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    from scipy.stats import binomtest  # half a second to import, so not in every worker

    low, high = binomtest(hits, total).proportion_ci(method="wilson")
    return float(low), float(high)


def share(hits: int, total: int) -> str:
    """Such as "90% (74 to 97)"."""
    if not total:
        return "-"
    low, high = interval(hits, total)
    return f"{hits / total:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """95% for the mean of values from -1 to 1: Student's, with one more value at each end."""
    from scipy.stats import ttest_1samp

    low, high = ttest_1samp([*values, -1, 1], 0).confidence_interval()
    return max(-1.0, float(low)), min(1.0, float(high))


def mean(values: Iterable[float | None]) -> float | None:
    """Of the values that there are."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def figure(value: float | None, style: str) -> str:
    return "-" if value is None else format(value, style)


class TickTimes(NamedTuple):
    """Milliseconds in get_output, and the share of ticks that took longer than a frame."""

    mean: float
    p99: float
    p999: float
    late: float


def tick_times(healths: Iterable[Health]) -> TickTimes:
    ms = 1000 * np.concatenate([np.asarray(health.tick_seconds) for health in healths])
    if not ms.size:
        return TickTimes(0.0, 0.0, 0.0, 0.0)
    p99, p999 = np.percentile(ms, (99, 99.9))
    return TickTimes(float(ms.mean()), p99, p999, float(np.mean(ms > 1000 / TICK_RATE)))


def drift(samples: Sequence[float]) -> float | None:
    """By what share the last third of a match exceeds the first third, after a warm-up."""
    if len(samples) < _FEWEST_FOR_DRIFT:
        return None
    early, _, late = np.array_split(np.asarray(samples)[int(_WARM_UP * len(samples)) :], 3)
    return float(late.mean() / early.mean() - 1) if early.any() else None
