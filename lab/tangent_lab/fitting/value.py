"""Fits the evaluator's weights to who really scored, and tests them on games that it held out."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.special import expit
from threadpoolctl import threadpool_limits

from tangent.value import weights
from tangent.value.possession import SURE_THING, Chances
from tangent_lab.errors import LabError
from tangent_lab.fitting.games import SeenGame
from tangent_lab.fitting.samples import POSITION_STEP, Position, Sampler, Shot
from tangent_lab.fitting.tables import as_source as tables_as_source
from tangent_lab.games.game import folds_of

Array = NDArray[np.float64]
Model = Callable[[Array, Array], Array]  # from weights and rows of inputs to predictions

_DOCSTRING = "`tangent fit value` refits these. The tuple that reads each table explains it."
_FLICKS, _CHARGES = "flick moments", "charge moments"
OFF_THE_BALL = "places off the ball"
_FEWEST = 20  # samples of each sort
# Pulls towards the shipped weights, which settle those that the games say little about.
_SHOT_PULL, _MOMENT_PULL, _POSITION_PULL = 1.0, 0.3, 3.0
_PATIENCE = 12.0  # s in which a goal's share in a position falls to 1/e
_TRUST = 2.5  # s in which the play that followed gives way to the value of where it led
_ROUNDS = 3  # of fitting, each to the values of the one before


class Fit(NamedTuple):
    weights: dict[str, float]
    samples: int
    mean_error: float  # all three are root mean square goals, on held-out games
    shipped_error: float
    fitted_error: float


class _Samples(NamedTuple):
    inputs: Array  # a row for each
    truth: Array  # NaN where the game ended too soon to tell
    folds: NDArray[np.int_]
    targets: Callable[[Array], Array]  # what to fit to, given the predictions so far

    @property
    def are_enough(self) -> bool:
        known = ~np.isnan(self.truth)
        return bool(known.sum() >= _FEWEST and len(set(self.folds[known])) >= 2)


def fit_value(games: Sequence[SeenGame]) -> dict[str, Fit]:
    """By what was fitted. Flicks and charges are left out if the games hold too few."""
    sampler = Sampler()
    folds = folds_of([game.start for game in games])
    shots = _shots([list(sampler.shots(game)) for game in games], folds)
    positions = _positions([(list(sampler.positions(game)), game.net) for game in games], folds)
    chances = weights.CHANCES | weights.EXTRAS
    fits = {
        "shots": _fit("shots", scoring, weights.MENACE, shots, _SHOT_PULL, edge=False),
        "positions": _fit("positions", _worth, chances, positions, _POSITION_PULL),
    }
    rare = (_FLICKS, sampler.flicks, weights.FLICK), (_CHARGES, sampler.charges, weights.BLOCK)
    for what, sample, shipped in rare:
        if (samples := _shots([list(sample(game)) for game in games], folds)).are_enough:
            fits[what] = _fit(what, scoring, shipped, samples, _MOMENT_PULL, edge=False)
    return fits


def _shots(games: Sequence[Sequence[Shot]], folds: Sequence[int]) -> _Samples:
    shots = [shot for game in games for shot in game]
    scored = np.array([shot.scored for shot in shots], dtype=float)
    inputs = np.array([[*shot.sizes, shot.reach] for shot in shots])
    return _Samples(
        inputs, scored, np.repeat(folds, [len(game) for game in games]), lambda _: scored
    )


def scoring(menace: Array, rows: Array) -> Array:
    """As `shot.scoring_chance`."""
    chance: Array = 1.0 - rows[:, -1] * expit(-rows[:, :-1] @ menace)
    return chance


def _positions(games: Sequence[tuple[Sequence[Position], int]], folds: Sequence[int]) -> _Samples:
    rows = [(seen, net) for positions, net in games for seen in positions]
    inputs = [[seen.first, *seen.ours, *seen.theirs, seen.tank, seen.carry] for seen, _ in rows]
    truth = [
        net * math.exp(-seen.left / _PATIENCE) if seen.decided else math.nan for seen, net in rows
    ]
    sizes = [len(positions) for positions, _ in games]

    def targets(values: Array) -> Array:
        parts = np.split(values, np.cumsum(sizes)[:-1])
        return np.concatenate(
            [
                blended([seen.left for seen in positions], part.tolist(), net)
                for (positions, net), part in zip(games, parts, strict=True)
            ]
        )

    return _Samples(np.array(inputs), np.array(truth), np.repeat(folds, sizes), targets)


def blended(lefts: Sequence[float], values: Sequence[float], net: int) -> list[float]:
    """What came of each position of a game: soon the real goal, later the value of where it led.

    A goal ten seconds on is mostly luck, which this leaves out. `lefts` are seconds to the end.
    """
    goals: list[float] = []
    ahead, then = float(net), 0.0
    for left, value in zip(reversed(lefts), reversed(values), strict=True):
        goal = ahead * math.exp((then - left) / _PATIENCE) if goals or net else value
        ahead, then = value + (goal - value) * math.exp(-POSITION_STEP / _TRUST), left
        goals.append(goal)
    return goals[::-1]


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
    samples: _Samples,
    pull: float,
    *,
    edge: bool = True,
) -> Fit:
    """An `edge` is a constant that is fitted and dropped.

    It takes up the difference in skill, so that a strong pool does not make every ball look lost.
    """
    inputs, truth, folds, targets = samples
    known, start = ~np.isnan(truth), np.array(list(shipped.values()))
    if not samples.are_enough:
        raise LabError(f"Too few {what} to fit: {known.sum()}. Play more, or longer duels.")

    def predictions(table: Array, used: NDArray[np.bool_]) -> Array:
        predicted = model(table, inputs)
        shifted: Array = predicted + edge * (truth - predicted)[used & known].mean()
        return shifted

    def solve(used: NDArray[np.bool_]) -> Array:
        def residuals(table: Array, rows: Array, goals: Array) -> Array:
            errors = model(table, rows) - goals
            return np.concatenate([errors - edge * errors.mean(), pull * (table - start)])

        table = start
        for _ in range(_ROUNDS):
            goals = targets(predictions(table, used))[used]
            table = least_squares(residuals, table, args=(inputs[used], goals)).x
        return table

    guesses = np.empty((3, len(truth)))
    with threadpool_limits(1):  # On a busy machine, more threads are a hundred times slower.
        for fold in set(folds):
            held = folds == fold
            guesses[0, held] = truth[~held & known].mean()
            for guess, table in zip(guesses[1:], (start, solve(~held)), strict=True):
                guess[held] = predictions(table, ~held)[held]
        fitted = solve(np.full(len(truth), True)).round(2).tolist()
    errors = np.sqrt(((guesses - truth)[:, known] ** 2).mean(axis=1)).tolist()
    return Fit(dict(zip(shipped, fitted, strict=True)), len(truth), *errors)


def as_source(fits: Mapping[str, Fit]) -> str:
    positions = fits["positions"].weights
    tables = {
        "MENACE": fits["shots"].weights,
        "FLICK": fits[_FLICKS].weights if _FLICKS in fits else weights.FLICK,
        "BLOCK": fits[_CHARGES].weights if _CHARGES in fits else weights.BLOCK,
        "CHANCES": {name: positions[name] for name in weights.CHANCES},
        "EXTRAS": {name: positions[name] for name in weights.EXTRAS},
        "COVER": fits[OFF_THE_BALL].weights if OFF_THE_BALL in fits else weights.COVER,
    }
    return tables_as_source(_DOCSTRING, **tables)
