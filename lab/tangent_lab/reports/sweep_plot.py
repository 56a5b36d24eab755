"""The picture of a sweep: a panel for each measure, a line for each family."""

from collections.abc import Mapping, Sequence
from math import nan
from pathlib import Path

from tangent_lab.reports.scenario_report import MEASURES, by_family, mean_of_passes
from tangent_lab.scenarios.run import RunResult
from tangent_lab.stats.intervals import rate


def plot_sweep(
    path: Path, bot: str, parameter: str, by_value: Mapping[str, Sequence[RunResult]]
) -> None:
    from matplotlib import rc_context  # slow to import, and not needed for --help
    from matplotlib.figure import Figure

    families: dict[str, dict[float | str, list[RunResult]]] = {}
    for place, results in _places(by_value):
        for name, runs in by_family(results).items():
            families.setdefault(name, {})[place] = runs
    with rc_context({"text.parse_math": False}):  # a name with dollar signs is still a name
        figure = Figure(figsize=(14, 7), layout="constrained")
        rate_panel, *panels, legend_panel = figure.subplots(2, 4).flat
        lines = []
        for points in families.values():
            counts = [(sum(run.passed for run in runs), len(runs)) for runs in points.values()]
            lines += rate_panel.plot(list(points), [hits / total for hits, total in counts], "o-")
            _, lows, highs = zip(*(rate(*count) for count in counts), strict=True)
            rate_panel.fill_between(list(points), lows, highs, alpha=0.12)
            for panel, measure in zip(panels, MEASURES, strict=True):
                means = [mean_of_passes(runs, measure) for runs in points.values()]
                panel.plot(list(points), [nan if m is None else m for m in means], "o-")
        titles = [
            "Pass rate, with 95% interval",
            *(f"{name}, {unit}" for name, unit, _ in MEASURES.values()),
        ]
        for panel, title in zip((rate_panel, *panels), titles, strict=True):
            panel.set(title=title, xlabel=parameter)
            panel.grid(alpha=0.3)
        legend_panel.legend(lines, list(families), loc="center")
        legend_panel.set_axis_off()
        figure.suptitle(f"{bot}: {parameter}. Measures are means over the runs that passed.")
        figure.savefig(path)


def _places(
    by_value: Mapping[str, Sequence[RunResult]],
) -> Sequence[tuple[float | str, Sequence[RunResult]]]:
    """Numbers go on a number line; any other values are categories, in the order given."""
    try:
        return [(float(value), by_value[value]) for value in sorted(by_value, key=float)]
    except ValueError:
        return list(by_value.items())
