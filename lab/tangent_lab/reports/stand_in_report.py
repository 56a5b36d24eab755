"""How much of the play was a stand-in's, as every command shows it."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from tangent_lab.duels.run import DuelResult
from tangent_lab.host.cfg_files import spelt_as
from tangent_lab.match import MatchResult
from tangent_lab.reports.figures import as_data
from tangent_lab.reports.text import say

_MOST_LISTED = 20


class Figures(NamedTuple):
    """Shares are of the time for which the cars with a stand-in could move."""

    bot: str
    share: float
    during: dict[str, float]
    shown: list[str]  # every label and role, the commonest first


def stand_in_data(results: Iterable[object]) -> dict[str, object]:
    return {"stand_in": as_data(figures)} if (figures := _figures(results)) else {}


def show_stand_in(results: Iterable[object]) -> None:
    if not (figures := _figures(results)):
        return
    parts = ", ".join(f"{name} {share:.1%}" for name, share in figures.during.items())
    say(f"\n{figures.bot} stood in for {figures.share:.1%} of the time ({parts}).")
    if never := [name for name, share in figures.during.items() if not share]:
        shown = ", ".join(figures.shown[:_MOST_LISTED]) or "no label or role"
        say(f"Never shown, so not measured: {', '.join(never)}. The bot showed {shown}.")


def _figures(results: Iterable[object]) -> Figures | None:
    played = (result for result in results if isinstance(result, DuelResult | MatchResult))
    if not (shifts := [shift for result in played for shift in result.shifts]):
        return None
    stand_in = shifts[0].stand_in
    ticks = sum((shift.shown for shift in shifts), Counter[tuple[str, str]]())

    def share(counts: Callable[[tuple[str, str]], object]) -> float:
        return sum(n for pair, n in ticks.items() if counts(pair)) / max(1, ticks.total())

    return Figures(
        stand_in.bot.name,
        share(lambda pair: stand_in.drives(*pair)),
        {name: share(partial(spelt_as, name)) for name in stand_in.during},
        list(dict.fromkeys(word for pair, _ in ticks.most_common() for word in pair if word)),
    )
