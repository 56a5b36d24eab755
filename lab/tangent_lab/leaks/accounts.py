"""Books each change in the judge's value to what the bot was doing at the time.

A game's changes add up to its goal less the value of its start, so the rows of a table add up too.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tangent_lab.games.game import MOMENT, Game
from tangent_lab.judge.model import Judge
from tangent_lab.judge.sight import Array
from tangent_lab.positions import Position, can_start, position_at
from tangent_lab.stats.intervals import Estimate, difference, ratio

_THIRD = 5120 / 3  # uu from the halfway line
_LEAST_STAKE = 0.01  # goals
_FALL = 20  # moments over which the worst fall in value is looked for
_BEFORE = 10  # moments by which a saved position comes before its fall

Words = NDArray[np.str_]  # by moment, and by car if cars differ


class Judged(NamedTuple):
    game: Game
    values: Array  # for the bot under test
    changes: Array  # in those, from each moment to the next
    stakes: Array  # each of its cars' share in that, by moment and car


class Account(NamedTuple):
    time: float  # share
    goals_a_minute: Estimate  # of all play, and not only of this share of it
    change: Estimate | None = None  # in that, from a baseline

    @property
    def leak(self) -> Estimate:
        return self.change or self.goals_a_minute


class Fall(NamedTuple):
    goals: float
    seed: int
    second: float
    label: str
    position: Position  # from just before
    seconds: float  # from the position to the end of the fall


def judged(game: Game, judge: Judge) -> Judged:
    """A car's stake in a moment is by how much the value would differ without it."""

    def without(car: int) -> Array:
        moments = game.moments.copy()
        moments["cars"]["demolished"][:, car] = True
        return judge.values(moments)

    values, stakes = (
        judge.values(game.moments),
        np.full((len(game.moments), game.size), _LEAST_STAKE),
    )
    if game.size > 1:
        stakes += np.abs([without(car) - values for car in np.flatnonzero(game.ours)]).T
    shares = stakes / stakes.sum(axis=1)[:, None]
    return Judged(game, game.sign * values, game.sign * game.changes(values), shares)


def phases(game: Game) -> Words:
    """What the field shows, for a bot that shows nothing."""
    y, distances = game.sign * game.moments["ball"]["at"][:, 1], game.ball_distances
    third = np.array(["our third", "midfield", "their third"])[np.digitize(y, (-_THIRD, _THIRD))]
    nearer = np.where(game.ours[distances.argmin(axis=1)], ", we are nearer", ", they are nearer")
    return np.char.add(third, nearer)[:, None]


def accounts(
    games: Sequence[Judged], baseline: Sequence[Judged], words_of: Callable[[Game], Words]
) -> dict[str, Account]:
    """The costliest first; or with a baseline, the one that has changed most for the worse."""
    found = _accounts(games, words_of)
    if baseline:
        before, unseen = _accounts(baseline, words_of), Account(0.0, Estimate(0.0, 0.0, 0.0))
        for word in before | found:
            now, then = found.get(word, unseen), before.get(word, unseen)
            found[word] = now._replace(change=difference(now.goals_a_minute, then.goals_a_minute))
    return dict(sorted(found.items(), key=lambda item: item[1].leak.value))


def _accounts(games: Sequence[Judged], words_of: Callable[[Game], Words]) -> dict[str, Account]:
    moments: dict[str, float] = defaultdict(float)
    goals: dict[str, list[tuple[Game, float]]] = defaultdict(list)
    for game, _, changes, stakes in games:
        words = words_of(game)
        for word in map(str, np.unique(words)):
            moments[word] += (words == word).mean(axis=1).sum()
            goals[word].append((game, (stakes * (words == word)).sum(axis=1) @ changes))
    played, total = [each.game for each in games], sum(moments.values())
    return {word: Account(moments[word] / total, a_minute(played, goals[word])) for word in goals}


def a_minute(games: Sequence[Game], amounts: Iterable[tuple[Game, float]]) -> Estimate:
    """Games from one start count as one. There must be two starts."""
    minutes = dict.fromkeys((game.start for game in games), 0.0)
    totals = dict(minutes)
    for game in games:
        minutes[game.start] += game.seconds / 60
    for game, amount in amounts:
        totals[game.start] += float(amount)
    return ratio(list(totals.values()), list(minutes.values()))


def worst_falls(games: Sequence[Judged]) -> list[Fall]:
    """One from each game that had one, the worst first."""
    falls = []
    for game, _, changes, stakes in games:
        ahead = np.convolve(changes, np.ones(_FALL))[_FALL - 1 :]
        top = int(ahead.argmin())
        starts = np.flatnonzero(can_start(game)[: max(0, top - _BEFORE) + 1])
        if ahead[top] < 0 and starts.size:
            steepest = top + int(changes[top : top + _FALL].argmin())
            car = stakes[steepest].argmax()
            label = str(game.shown("label")[steepest, car] or phases(game)[steepest, 0])
            start = position_at(game, starts[-1]), float(top + _FALL - starts[-1]) * MOMENT
            falls.append(
                Fall(float(ahead[top]), game.seed, float(game.clock[steepest]), label, *start)
            )
    return sorted(falls, key=lambda fall: fall.goals)
