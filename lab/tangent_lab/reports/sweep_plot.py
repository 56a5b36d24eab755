"""The picture of a sweep: a panel for each measure, a line for each family or duel."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import ceil, nan
from pathlib import Path
from typing import NamedTuple

from tangent_lab.duels.run import DuelResult
from tangent_lab.reports.duel_report import duel_figures
from tangent_lab.reports.scenario_report import MEASURES, by_family, mean_of_passes
from tangent_lab.scenarios.run import RunResult
from tangent_lab.stats.intervals import Estimate, rate

_Line = dict[float | str, Estimate]  # by place on the axis
_COLUMNS = 4


class Played(NamedTuple):
    """At one value."""

    runs: list[RunResult]
    duels: list[DuelResult]

    @classmethod
    def of(cls, results: Sequence[RunResult | DuelResult]) -> "Played":
        runs = [result for result in results if isinstance(result, RunResult)]
        return cls(runs, [result for result in results if isinstance(result, DuelResult)])


def plot_sweep(path: Path, bot: str, parameter: str, by_value: Mapping[str, Played]) -> None:
    from matplotlib import rc_context  # slow to import, and not needed for --help
    from matplotlib.figure import Figure

    panels: dict[str, dict[str, _Line]] = defaultdict(lambda: defaultdict(dict))
    for place, played in _places(by_value):
        for title, name, point in _points(played):
            panels[title][name][place] = point
    names = list(dict.fromkeys(name for lines in panels.values() for name in lines))
    rows, drawn = ceil(len(panels) / _COLUMNS), {}
    with rc_context({"text.parse_math": False}):  # a name with dollar signs is still a name
        figure = Figure(figsize=(14, 3.5 * rows), layout="constrained")
        for number, (title, lines) in enumerate(panels.items(), 1):
            panel = figure.add_subplot(rows, min(len(panels), _COLUMNS), number)
            for name, line in lines.items():
                values, lows, highs = zip(*line.values(), strict=True)
                colour = f"C{names.index(name)}"
                [drawn[name]] = panel.plot(list(line), values, "o-", color=colour)
                panel.fill_between(list(line), lows, highs, alpha=0.12, color=colour)
            panel.set(title=title, xlabel=parameter)
            panel.grid(alpha=0.3)
        figure.legend(drawn.values(), list(drawn), loc="outside right center")
        note = " Measures are means over the runs that passed."
        figure.suptitle(f"{bot}: {parameter}.{note * any(p.runs for p in by_value.values())}")
        figure.savefig(path)


def _points(played: Played) -> Iterator[tuple[str, str, Estimate]]:
    """Each with the title of its panel and the name of its line."""
    for name, runs in by_family(played.runs).items():
        yield "Pass rate, with 95% interval", name, rate(sum(r.passed for r in runs), len(runs))
        for measure, (title, unit, _) in MEASURES.items():
            mean = mean_of_passes(runs, measure)
            yield f"{title}, {unit}", name, Estimate(nan if mean is None else mean, nan, nan)
    for name, duel in duel_figures(played.duels).items():
        yield "Net goals an episode, with 95% interval", name, duel.net_goals
        yield "Share of episodes won", name, rate(duel.scored, duel.episodes)
        yield "Share of episodes lost", name, rate(duel.conceded, duel.episodes)


def _places(by_value: Mapping[str, Played]) -> Sequence[tuple[float | str, Played]]:
    """Numbers go on a number line; any other values are categories, in the order given."""
    try:
        return [(float(value), by_value[value]) for value in sorted(by_value, key=float)]
    except ValueError:
        return list(by_value.items())
