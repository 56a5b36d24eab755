"""The figures in the reports, and how each is written."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.link import Health
from tangent_lab.stats.intervals import Estimate, rate

_WARM_UP = 0.1  # share of a match left out of a drift, while caches fill
_FEWEST_FOR_DRIFT = 60  # samples


def percentage(estimate: Estimate | None) -> str:
    """Such as "90% (74 to 97)"."""
    if estimate is None:
        return "-"
    return f"{estimate.value:.0%} ({100 * estimate.low:.0f} to {100 * estimate.high:.0f})"


def share(hits: int, total: int) -> str:
    """Of independent runs."""
    return percentage(rate(hits, total) if total else None)


def signed(estimate: Estimate, places: int = 2) -> str:
    value, low, high = (f"{number:+.{places}f}" for number in estimate)
    return f"{value} ({low} to {high})"


def as_data(figures: Any) -> Any:
    """For JSON, in which a named tuple would lose its names."""
    if hasattr(figures, "_asdict"):
        return {name: as_data(value) for name, value in figures._asdict().items()}
    return [as_data(value) for value in figures] if isinstance(figures, list) else figures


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
    return TickTimes(
        float(ms.mean()), float(p99), float(p999), float(np.mean(ms > 1000 / TICK_RATE))
    )


def drift(samples: Sequence[float]) -> float | None:
    """By what share the last third of a match exceeds the first third, after a warm-up."""
    if len(samples) < _FEWEST_FOR_DRIFT:
        return None
    early, _, late = np.array_split(np.asarray(samples)[int(_WARM_UP * len(samples)) :], 3)
    return float(late.mean() / early.mean() - 1) if early.any() else None
