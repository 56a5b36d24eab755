"""Fits the judge to recorded games by temporal differences, and tests it on games held out."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits

from tangent_lab.errors import LabError
from tangent_lab.games.game import FOLDS, Game, folds_of
from tangent_lab.judge.marks import Marks, marks_of
from tangent_lab.judge.model import Judge, as_inputs
from tangent_lab.judge.sight import Array, sight

_HIDDEN = (48, 24)
_PENALTY = 0.2  # on the squared weights
_TRUST = 1.5  # s in which the play that followed gives way to the value of where it led
_ROUNDS = 24  # of fitting, each to the values of the one before
_STRIDE = 2  # moments between two that a round is fitted to
_FEWEST_GOALS = 10


class _Seen(NamedTuple):
    game: Game
    inputs: Array
    fold: int


def fit_judge(
    games: Sequence[Game], advance: Callable[[float], None] = lambda _: None
) -> tuple[Judge, dict[int, Marks]]:
    """A network for each fold, fitted without it and tested on it. The marks are by team size."""
    starts = [game.start for game in games]
    goals = sum(game.net != 0 for game in games)
    if goals < _FEWEST_GOALS or len(set(starts)) < FOLDS:
        raise LabError(
            f"Too little to fit: {goals} goals from {len(set(starts))} starts, where it takes "
            f"{_FEWEST_GOALS} from {FOLDS}. Play more games."
        )
    seen = [
        _Seen(game, as_inputs(sight(game.moments)), fold)
        for game, fold in zip(games, folds_of(starts), strict=True)
    ]
    networks = []
    held_out: dict[int, list[tuple[Game, Array]]] = defaultdict(list)
    for fold in range(FOLDS):
        with threadpool_limits(1):  # The matrices are too small to gain by more.
            network = _fit([s for s in seen if s.fold != fold], fold)
        for game, inputs, its_fold in seen:
            if its_fold == fold:
                held_out[game.size].append((game, network.of_inputs(inputs)))
        networks.append(network.layers)
        advance(1)
    judge = Judge([np.concatenate(layers) for layers in zip(*networks, strict=True)])
    return judge, {size: marks_of(held_out[size]) for size in sorted(held_out)}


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
    surprises = [game.surprises(part, _TRUST) for game, part in zip(games, parts, strict=True)]
    by_pairing = defaultdict(list)
    for game, part in zip(games, surprises, strict=True):
        by_pairing[game.names, game.size].append(game.sign * part)
    skill = {pairing: np.concatenate(its).mean() for pairing, its in by_pairing.items()}
    gaps = [np.full(len(g.moments), g.sign * skill[g.names, g.size]) for g in games]
    targets: Array = values + np.concatenate(surprises) - np.concatenate(gaps)
    return targets
