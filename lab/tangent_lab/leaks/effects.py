"""What each of many settings does, from games in which all of them were drawn by lot.

Every game counts towards every setting, so forty are measured about as sharply as one would be.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tangent_lab.games.game import MOMENT, Game
from tangent_lab.judge.sight import Array
from tangent_lab.stats.intervals import Estimate, slopes

_Choice = tuple[str, str, str]  # a key, and its two values


class Effect(NamedTuple):
    """Of the second value, less the first."""

    episodes: int
    goals: Estimate  # real ones, an episode
    ending: Estimate  # the same, with the judge's value where time ran out first
    lead: Estimate  # the judge's value of the average moment
    boost: Estimate  # picked up by a car in a minute


def effects(games: Sequence[Game], values: Sequence[Array]) -> dict[str, Effect]:
    """By "KEY=A,B". `values` are the judge's, for the bot under test. Empty for too few games.

    Games that varied other settings are another round, which may have been a stronger bot's.
    """
    starts: dict[tuple[int, frozenset[tuple[_Choice, bool]]], list[int]] = defaultdict(list)
    for place, game in enumerate(games):
        starts[game.start, frozenset(_drawn(game))].append(place)
    draws = [dict(drawn) for _, drawn in starts]
    choices = sorted({choice for drawn in draws for choice in drawn})
    rounds = {frozenset(drawn) for drawn in draws}
    design = np.array(
        [
            [drawn.get(choice, 0.5) for choice in choices] + [set(drawn) == its for its in rounds]
            for drawn in draws
        ],
        float,
    )
    if not choices or not np.linalg.matrix_rank(design) == design.shape[1] < len(design):
        return {}
    results = np.array([_results(game, its) for game, its in zip(games, values, strict=True)])
    means = np.array([results[places].mean(axis=0) for places in starts.values()])
    columns = [slopes(design, column) for column in means.T]
    counts = [len(places) for places in starts.values()]
    found = {
        "{}={},{}".format(*choice): Effect(
            sum(count for count, drawn in zip(counts, draws, strict=True) if choice in drawn),
            *(column[place] for column in columns),
        )
        for place, choice in enumerate(choices)
    }
    return dict(sorted(found.items(), key=lambda item: item[1].goals.value))


def _drawn(game: Game) -> Iterator[tuple[_Choice, bool]]:
    for key, (first, second, played) in game.varied.items():
        yield (key, first, second), played == second


def _results(game: Game, values: Array) -> tuple[float, ...]:
    collected = game.moments["cars"]["collected"][:, game.ours]
    return game.net, game.net or values[-1], values.mean(), collected.mean() * 60 / MOMENT
