"""Fits the evaluator's weights to who really scored, and tests them on games that it held out."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.special import expit

from tangent.value import weights
from tangent.value.possession import SURE_THING, Chances
from tangent_lab.errors import LabError
from tangent_lab.fitting.games import Game
from tangent_lab.fitting.samples import Position, Sampler, Shot

Array = NDArray[np.float64]
Model = Callable[[Array, Array], Array]  # from weights and rows of inputs to predictions

_HEADER = '''"""Made by `tangent fit value`. `shot.Menace` and `possession.Chances` explain each."""
'''
_FOLDS = 5
_FEWEST = 20  # samples of each sort
# Pulls towards the shipped weights, which settle those that the games say little about.
_SHOT_PULL, _POSITION_PULL = 1.0, 40.0


class Fit(NamedTuple):
    weights: dict[str, float]
    samples: int
    mean_error: float  # all three are root mean square goals, on held-out games
    shipped_error: float
    fitted_error: float


def fit_value(games: Sequence[Game]) -> tuple[Fit, Fit]:
    """For shots, and for positions."""
    sampler = Sampler()
    shots = [[_shot_row(shot) for shot in sampler.shots(game)] for game in games]
    positions = [[_position_row(seen) for seen in sampler.positions(game)] for game in games]
    return (
        _fit("shots", scoring, weights.MENACE, shots, _SHOT_PULL, edge=False),
        _fit("positions", _worth, weights.CHANCES | weights.EXTRAS, positions, _POSITION_PULL),
    )


def _shot_row(shot: Shot) -> list[float]:
    return [*shot.menace, shot.reach, shot.scored]


def scoring(menace: Array, rows: Array) -> Array:
    """As `shot.scoring_chance`."""
    chance: Array = 1.0 - rows[:, -1] * expit(-rows[:, :-1] @ menace)
    return chance


def _position_row(seen: Position) -> list[float]:
    return [seen.first, *seen.ours, *seen.theirs, seen.tank, seen.carry, seen.goals]


def _worth(table: Array, rows: Array) -> Array:
    """As `prospects.what_follows`, with the tanks and a carry."""
    size = len(Chances._fields)
    first, ours, theirs, extras = np.split(rows, [1, 1 + size, 1 + 2 * size], axis=1)
    keep, lose = (SURE_THING * np.tanh(side @ table[:size] / SURE_THING) for side in (ours, theirs))
    worth: Array = first[:, 0] * (keep + lose) - lose + extras @ table[size:]
    return worth


def _fit(
    what: str,
    model: Model,
    shipped: Mapping[str, float],
    games: Sequence[Sequence[Sequence[float]]],
    pull: float,
    *,
    edge: bool = True,
) -> Fit:
    """Each row ends in what is to be predicted. An `edge` is a constant that is fitted and dropped.

    It takes up the difference in skill, so that a strong pool does not make every ball look lost.
    """
    rows = np.array([row for game in games for row in game], dtype=float)
    folds = np.array([number % _FOLDS for number, game in enumerate(games) for _ in game])
    if len(rows) < _FEWEST or len(set(folds)) < 2:
        raise LabError(f"Too few {what} to fit: {len(rows)}, in {len(games)} games. Play more.")
    inputs, truth, start = rows[:, :-1], rows[:, -1], np.array(list(shipped.values()))

    def solve(used: NDArray[np.bool_]) -> Array:
        def residuals(table: Array) -> Array:
            errors = model(table, inputs[used]) - truth[used]
            return np.concatenate([errors - edge * errors.mean(), pull * (table - start)])

        table: Array = least_squares(residuals, start).x
        return table

    guesses = np.empty((3, len(rows)))
    for fold in set(folds):
        held = folds == fold
        guesses[0, held] = truth[~held].mean()
        for guess, table in zip(guesses[1:], (start, solve(~held)), strict=True):
            predicted = model(table, inputs)
            guess[held] = predicted[held] + edge * (truth - predicted)[~held].mean()
    errors = np.sqrt(((guesses - truth) ** 2).mean(axis=1)).tolist()
    fitted = solve(np.full(len(rows), True)).round(2).tolist()
    return Fit(dict(zip(shipped, fitted, strict=True)), len(rows), *errors)


def as_source(shots: Fit, positions: Fit) -> str:
    fitted = shots.weights | positions.weights
    tables = {"MENACE": weights.MENACE, "CHANCES": weights.CHANCES, "EXTRAS": weights.EXTRAS}
    lines = [_HEADER]
    for name, table in tables.items():
        lines += [f"{name} = {{", *(f'    "{key}": {fitted[key] + 0.0},' for key in table), "}"]
    return "\n".join(lines) + "\n"
