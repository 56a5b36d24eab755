"""Fits the chances of a shot and of a flick to what really came of them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.special import expit
from threadpoolctl import threadpool_limits

from tangent.value import weights
from tangent_lab.fitting import samples
from tangent_lab.fitting.games import SeenGame
from tangent_lab.fitting.samples import Shot
from tangent_lab.fitting.tables import Fit
from tangent_lab.games.game import folds_of

Array = NDArray[np.float64]

_FEWEST = 20  # samples
# Pulls towards the shipped weights, which settle those that the games say little about.
_SHOT_PULL, _MOMENT_PULL = 1.0, 0.3


def fit_shots(games: Sequence[SeenGame]) -> dict[str, Fit]:
    """By what was fitted, which leaves out whatever the games hold too little of."""
    folds = folds_of([game.start for game in games])
    sorts = {
        "shots": (samples.shots, "MENACE", _SHOT_PULL),
        "flick moments": (samples.flicks, "FLICK", _MOMENT_PULL),
    }
    fits = {}
    for what, (sample, name, pull) in sorts.items():
        shots = [(f, shot) for f, game in zip(folds, games, strict=True) for shot in sample(game)]
        if len(shots) >= _FEWEST and len({fold for fold, _ in shots}) > 1:
            fits[what] = _fit(name, shots, pull)
    return fits


def scoring(menace: Array, rows: Array) -> Array:
    """As `shot.scoring_chance`."""
    chance: Array = 1.0 - rows[:, -1] * expit(-rows[:, :-1] @ menace)
    return chance


def _fit(name: str, shots: Sequence[tuple[int, Shot]], pull: float) -> Fit:
    """Each shot comes with its fold."""
    shipped = getattr(weights, name)
    start, folds = np.array(list(shipped.values())), np.array([fold for fold, _ in shots])
    inputs = np.array([[*shot.sizes, shot.reach] for _, shot in shots])
    truth = np.array([shot.scored for _, shot in shots], dtype=float)

    def solve(used: NDArray[np.bool_]) -> Array:
        def residuals(table: Array) -> Array:
            errors = scoring(table, inputs[used]) - truth[used]
            return np.concatenate([errors, pull * (table - start)])

        return np.asarray(least_squares(residuals, start).x)

    guesses = np.empty((3, len(truth)))
    with threadpool_limits(1):  # On a busy machine, more threads are a hundred times slower.
        for held in (folds == fold for fold in set(folds)):
            guesses[0, held] = truth[~held].mean()
            guesses[1:, held] = [scoring(table, inputs[held]) for table in (start, solve(~held))]
        fitted = solve(np.full(len(truth), True)).round(2).tolist()
    errors = np.sqrt(((guesses - truth) ** 2).mean(axis=1)).tolist()
    return Fit({name: dict(zip(shipped, fitted, strict=True))}, len(truth), *errors)
