"""Small functions of one number."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from operator import mul


def clamp(value: float, low: float = -1.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def sign(value: float) -> float:
    """1 or -1. Zero counts as positive, so that a tie still picks a side."""
    return -1.0 if value < 0.0 else 1.0


def chance(margin: float, spread: float) -> float:
    """How likely a margin is to be positive when it is only known to about `spread`."""
    return 0.5 + 0.5 * math.tanh(0.5 * margin / spread)


def weighed(weights: Sequence[float], sizes: Sequence[float]) -> float:
    """The chance whose log odds are these sizes, weighted and added up."""
    return chance(sum(map(mul, weights, sizes)), 1.0)


def interpolate(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    """Linear between knots and level beyond them. numpy's is five times slower on one number."""
    i = bisect_right(xs, x)
    if i == 0:
        return ys[0]
    if i == len(xs):
        return ys[-1]
    return ys[i - 1] + (ys[i] - ys[i - 1]) * (x - xs[i - 1]) / (xs[i] - xs[i - 1])
