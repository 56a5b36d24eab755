"""How well a judge's values foretold the goals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tangent_lab.games.game import Game
from tangent_lab.judge.sight import Array

SOON = 10.0  # s within which a goal counts
_BANDS = (0.0, 0.1, 0.25, 0.5, 1.0)  # of the value, for the team that it favours


class Band(NamedTuple):
    """The moments at which the judge favoured a team by this much, and what came of them."""

    low: float
    high: float
    share: float
    judged: float
    real: float


class Marks(NamedTuple):
    """Of one team size, on held-out games. Errors are root mean square goals."""

    games: int
    minutes: float
    goals: int
    error: float
    level_error: float  # of calling every position level
    explained: float | None  # share of the variance, if there was any
    calibration: list[Band]


def marks_of(judged: Sequence[tuple[Game, Array]]) -> Marks:
    """Each game comes with its values. A moment whose goal might have come after the time limit
    is left out.
    """
    pairs = []
    for game, values in judged:
        time = game.clock
        real = game.sign * game.net * (time > time[-1] - SOON)
        pairs.append(np.stack([values, real])[:, time <= max(0, game.limit - SOON)])
    values, real = np.concatenate(pairs, axis=1)
    lead, gain = np.abs(values), np.sign(values) * real
    band = np.digitize(lead, _BANDS[1:-1])
    calibration = [
        Band(_BANDS[n], _BANDS[n + 1], its.mean(), lead[its].mean(), gain[its].mean())
        for n in range(len(_BANDS) - 1)
        if (its := band == n).any()
    ]
    error, level = (float(np.sqrt(np.mean(misses**2))) for misses in (real - values, real))
    games = [game for game, _ in judged]
    minutes, goals = sum(game.seconds for game in games) / 60, sum(game.net != 0 for game in games)
    explained = 1 - (error / level) ** 2 if level else None
    return Marks(len(games), minutes, goals, error, level, explained, calibration)
