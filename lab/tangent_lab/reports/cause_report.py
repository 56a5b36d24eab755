"""The table of why goals were conceded."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tangent_lab.reports.text import show_table
from tangent_lab.watchers.goals import CAUSES, Goal


def show_causes(conceded: Mapping[str, Sequence[Goal]]) -> None:
    """Each goal counts under its main cause, and in brackets under every cause that held."""
    rows = []
    for name, goals in conceded.items():
        main = Counter(goal.causes[0] for goal in goals)
        held = Counter(cause for goal in goals for cause in goal.causes)
        cells = (f"{main[c]}" if main[c] == held[c] else f"{main[c]} ({held[c]})" for c in CAUSES)
        if goals:
            rows.append((name, *cells))
    if rows:
        show_table("Goals against", [cause.replace(" ", "\n") for cause in CAUSES], rows)
