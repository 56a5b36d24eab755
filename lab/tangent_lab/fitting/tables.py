"""Searches a table of named numbers on random trials, and prints it as source."""

import math
from collections.abc import Callable, Iterator, Mapping
from random import Random
from statistics import fmean
from typing import NamedTuple

from tangent_lab.fitting.optimiser import climb

Table = Mapping[str, float]
Weight = float | tuple[float, ...]  # a table may have several columns
Weights = Mapping[str, Weight]

_TRIALS = 48  # a generation


class Fit(NamedTuple):
    """Of tables to recorded games."""

    tables: Mapping[str, Weights]  # by their names in `value/weights.py`
    samples: int
    mean_error: float  # all three are root mean square goals, on held-out games
    shipped_error: float
    fitted_error: float


def fit_table(
    shipped: Table,
    trial: Callable[[Table, Random], float],
    step: float,
    generations: int,
    seed: int,
) -> Iterator[Table]:
    """Each number is searched as a multiple of the shipped one, in steps of its logarithm."""

    def table_of(logs: list[float]) -> Table:
        pairs = zip(shipped.items(), logs, strict=True)
        return {name: number * math.exp(log) for (name, number), log in pairs}

    def score(logs: list[float], generation: int) -> float:
        table, first = table_of(logs), (seed * generations + generation) * _TRIALS
        return fmean(trial(table, Random(first + n)) for n in range(_TRIALS))

    return map(
        table_of, climb(score, [0.0] * len(shipped), [step] * len(shipped), generations, seed)
    )


def as_source(docstring: str, **tables: Weights) -> str:
    lines = [f'"""{docstring}"""', ""]
    for name, table in tables.items():
        rows = (f'    "{key}": {_rounded(weight)},' for key, weight in table.items())
        lines += [f"{name} = {{", *rows, "}"]
    return "\n".join(lines) + "\n"


def _rounded(weight: Weight) -> object:
    return tuple(map(_rounded, weight)) if isinstance(weight, tuple) else float(f"{weight:.3g}")
