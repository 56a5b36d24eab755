"""Fits the judge to recorded games by temporal differences, and tests it on games held out."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.signal import lfilter
from sklearn.neural_network import MLPRegressor

from tangent_lab.errors import LabError
from tangent_lab.games.game import MOMENT, Game
from tangent_lab.judge.model import Judge, as_inputs
from tangent_lab.judge.sight import Array, sight

NETWORKS = 5  # each is fitted without a fifth of the games, on which it is then tested
SOON = 10.0  # s within which a goal counts, when the judge is tested
_HIDDEN = (48, 24)
_PENALTY = 0.3  # on the squared weights
_TRUST = 1.0  # s in which the play that followed gives way to the value of where it led
_ROUNDS = 12  # of fitting, each to the values of the one before
_STRIDE = 2  # moments between two that a round is fitted to
_FEWEST_GOALS = 10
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
    explained: float  # share of the variance
    calibration: list[Band]


class _Seen(NamedTuple):
    game: Game
    inputs: Array


def fit_judge(
    games: Sequence[Game], seed: int, advance: Callable[[float], None] = lambda _: None
) -> tuple[Judge, dict[int, Marks]]:
    """The marks are by team size. `advance` is told of each network."""
    starts = sorted({game.start for game in games})
    goals = sum(game.net != 0 for game in games)
    if goals < _FEWEST_GOALS or len(starts) < NETWORKS:
        raise LabError(
            f"Too little to fit: {goals} goals from {len(starts)} starts, where it takes "
            f"{_FEWEST_GOALS} from {NETWORKS}. Play more games."
        )
    seen = [_Seen(game, as_inputs(sight(game.moments))) for game in games]
    networks = []
    held_out: dict[int, list[tuple[Game, Array]]] = defaultdict(list)
    for fold in range(NETWORKS):
        held = set(starts[fold::NETWORKS])
        network = _fit([s for s in seen if s.game.start not in held], NETWORKS * seed + fold)
        for game, inputs in seen:
            if game.start in held:
                held_out[game.size].append((game, network.of_inputs(inputs)))
        networks.append(network.layers)
        advance(1)
    judge = Judge([np.concatenate(layers) for layers in zip(*networks, strict=True)])
    return judge, {size: _marks(held_out[size]) for size in sorted(held_out)}


def _fit(seen: Sequence[_Seen], seed: int) -> Judge:
    games, inputs = [s.game for s in seen], np.concatenate([s.inputs for s in seen], axis=1)
    network = MLPRegressor(
        hidden_layer_sizes=_HIDDEN,
        alpha=_PENALTY,
        batch_size=256,
        random_state=np.random.RandomState(seed),
    )
    values = np.zeros(inputs.shape[1])
    kept = []
    for number in range(_ROUNDS):
        used = slice(number % _STRIDE, None, _STRIDE)
        goals = _targets(games, values)[used].astype(np.float32)
        network.partial_fit(np.concatenate(inputs[:, used]), np.r_[goals, -goals])
        pairs = zip(network.coefs_, network.intercepts_, strict=True)
        kept.append([np.vstack(pair)[None] for pair in pairs])
        values = Judge(kept[-1]).of_inputs(inputs)
    return Judge([np.mean(layer, axis=0) for layer in zip(*kept[-_ROUNDS // 3 :], strict=True)])


def _targets(games: Sequence[Game], values: Array) -> Array:
    """For blue. What one bot gains on another from any position is skill, and is taken out."""
    parts = np.split(values, np.cumsum([len(game.moments) for game in games])[:-1])
    surprises = [surprise(game.changes(part)) for game, part in zip(games, parts, strict=True)]
    by_pairing = defaultdict(list)
    for game, part in zip(games, surprises, strict=True):
        by_pairing[game.names, game.size].append(game.sign * part)
    skill = {pairing: np.concatenate(its).mean() for pairing, its in by_pairing.items()}
    gaps = [np.full(len(g.moments), g.sign * skill[g.names, g.size]) for g in games]
    targets: Array = values + np.concatenate(surprises) - np.concatenate(gaps)
    return targets


def surprise(changes: Array) -> Array:
    """At each moment, the changes in value that were still to come, fading with their distance."""
    faded: Array = lfilter([1], [1, -np.exp(-MOMENT / _TRUST)], changes[::-1])[::-1]
    return faded


def _marks(judged: Sequence[tuple[Game, Array]]) -> Marks:
    """Moments too near the time limit for a goal to have been seen are left out."""
    pairs = []
    for game, values in judged:
        time = game.moments["time"] - game.moments["time"][0]
        real = game.sign * game.net * (time > time[-1] - SOON)
        pairs.append(np.stack([values, real])[:, time <= game.limit - SOON])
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
    return Marks(len(games), minutes, goals, error, level, 1 - (error / level) ** 2, calibration)
