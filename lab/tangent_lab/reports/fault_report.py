"""The errors that bots raised, as every command shows them."""

from collections.abc import Iterable

from tangent_lab.faults import Fault, faults_in
from tangent_lab.reports.text import say


def show_faults(results: Iterable[object]) -> None:
    by_bot: dict[str, list[Fault]] = {}
    for fault in faults_in(results):
        by_bot.setdefault(fault.bot, []).append(fault)
    for bot, faults in by_bot.items():
        say(f"\nErrors of {bot}: {sum(fault.errors for fault in faults)}.")
        say(f"The first, in {faults[0].place}:\n{faults[0].first.rstrip()}{faults[0].hint}")
