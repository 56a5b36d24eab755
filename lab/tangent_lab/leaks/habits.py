"""How each side drives, keeps its boost, covers its goal and keeps the ball."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.linalg import norm

from tangent_lab.games.game import MOMENT, Game
from tangent_lab.judge.sight import Array

_EMPTY = 1.0  # boost
_RANKS = ("nearest", "second", "third", "fourth")  # to the ball
_PRESSURES = {"under 500": (0, 500), "500 to 1500": (500, 1500), "over 1500": (1500, np.inf)}  # uu
_ONE_TOUCH = 0.45  # s within which a side's contacts are one touch, as in a carry


class Habit(NamedTuple):
    ours: float | None
    theirs: float | None


def habits(games: Sequence[Game]) -> dict[str, Habit]:
    """By a name that ends in its unit."""
    samples: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for game in games:
        for side, team in enumerate((game.team, 1 - game.team)):
            for name, values in _samples(game, team):
                samples[name][side].extend(values.ravel().tolist())
    return {
        name: Habit(*(float(np.mean(values)) if values else None for values in sides))
        for name, sides in samples.items()
    }


def _samples(game: Game, team: int) -> Iterator[tuple[str, Array]]:
    own = game.moments["cars"]["team"][0] == team
    distances = np.where(game.moments["cars"]["demolished"], np.inf, game.ball_distances)
    order = distances[:, own].argsort(axis=1)
    cars = np.take_along_axis(game.moments["cars"][:, own], order, axis=1)
    away, playing = np.sort(distances[:, own], axis=1), ~cars["demolished"]
    ranks = [f" of the {rank} car" if own.sum() > 1 else "" for rank in _RANKS[: own.sum()]]
    for place, rank in enumerate(ranks):
        yield f"Speed{rank}, uu/s", norm(cars["velocity"], axis=-1)[playing[:, place], place]
    for place, rank in enumerate(ranks):
        yield f"Distance{rank} to the ball, uu", away[playing[:, place], place]
    yield "Boost held", cars["boost"][playing]
    yield "Boost picked up, a car a minute", cars["collected"] * 60 / MOMENT
    yield "Time with an empty tank, %", 100 * (cars["boost"][playing] < _EMPTY)

    upfield = 1 - 2 * team
    ball_y = upfield * game.moments["ball"]["at"][:, 1]
    goal_side = playing & (upfield * cars["at"][..., 1] < ball_y[:, None])
    yield "Time with nobody goal-side, %", 100 * ~goal_side.any(axis=1)
    yield "Time with the ball in its half, %", 100 * (ball_y < 0)

    touches, kept = _touches(game, own)
    pressure = distances[touches][:, ~own].min(axis=1)
    for name, (low, high) in _PRESSURES.items():
        pressed = (low <= pressure) & (pressure < high)
        yield f"Touches next too, an opponent {name} uu off, %", 100 * kept[pressed]


def _touches(game: Game, own: Array) -> tuple[Array, Array]:
    """The moments of a side's touches that another followed, and whether that was its alone."""
    touched = game.moments["cars"]["touched"]
    ours, theirs = touched[:, own].any(axis=1), touched[:, ~own].any(axis=1)
    moments = np.flatnonzero(ours | theirs)
    this, following = moments[:-1], moments[1:]
    kept = ~theirs[following]
    same = kept & (game.clock[following] - game.clock[this] < _ONE_TOUCH)
    counted = ours[this] & ~same
    return this[counted], kept[counted]
