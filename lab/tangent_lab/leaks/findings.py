"""All that `tangent leaks` finds in the games of one pair of teams."""

from collections.abc import Sequence
from typing import NamedTuple

from tangent_lab.games.game import Game
from tangent_lab.judge.model import Judge
from tangent_lab.leaks.accounts import (
    Account,
    Fall,
    a_minute,
    accounts,
    judged,
    phases,
    worst_falls,
)
from tangent_lab.leaks.effects import Effect, effects
from tangent_lab.leaks.habits import Habit, habits
from tangent_lab.leaks.partings import Parting, partings
from tangent_lab.stats.intervals import Estimate


class Findings(NamedTuple):
    bot: str
    opponent: str
    size: int
    episodes: int
    minutes: float
    scored: int
    conceded: int
    goals_a_minute: Estimate  # real ones
    labels: dict[str, Account]  # empty if the bot shows none, as are its roles
    roles: dict[str, Account]
    phases: dict[str, Account]
    partings: dict[str, Parting]  # from a baseline's games of the same seeds
    habits: dict[str, Habit]
    effects: dict[str, Effect]  # of the settings that were varied
    worst: list[Fall]


def pairings(games: Sequence[Game]) -> list[list[Game]]:
    """The games of each pair of teams that played from two starts, which an interval takes."""
    found: dict[object, list[Game]] = {}
    for game in sorted(games, key=lambda game: game.seed):
        found.setdefault((game.names, game.size), []).append(game)
    return [its for its in found.values() if its[0].start != its[-1].start]


def find_leaks(games: Sequence[Game], judge: Judge, baseline: Sequence[Game] = ()) -> Findings:
    """`games` are one of the `pairings`, as is any `baseline`."""

    def shown(kind: str) -> dict[str, Account]:
        found = accounts(seen, before, lambda game: game.shown(kind))
        return found if any(found) else {}

    seen, before = ([judged(game, judge) for game in its] for its in (games, baseline))
    nets = [game.net for game in games]
    return Findings(
        *games[0].names,
        games[0].size,
        len(games),
        sum(game.seconds for game in games) / 60,
        nets.count(1),
        nets.count(-1),
        a_minute(games, zip(games, nets, strict=True)),
        shown("label"),
        shown("role"),
        accounts(seen, before, phases),
        partings(seen, before),
        habits(games),
        effects(games, [its.values for its in seen]),
        worst_falls(seen),
    )
