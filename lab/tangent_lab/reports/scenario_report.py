"""What `tangent scenarios` prints and logs."""

from collections.abc import Sequence
from dataclasses import asdict
from statistics import median

from tangent_lab.reports.figures import as_data, figure, mean, share
from tangent_lab.reports.files import Row
from tangent_lab.reports.text import say, show_seeds, show_table
from tangent_lab.scenarios.run import RunResult
from tangent_lab.stats.intervals import rate

# Field of `Measures`: its name, unit and format.
MEASURES = {
    "contact_seconds": ("Touch", "s", ".2f"),
    "goal_seconds": ("Goal", "s", ".2f"),
    "boost_spent": ("Boost", "spent", ".0f"),
    "contact_degrees": ("Nose", "deg", ".0f"),
    "ball_speed": ("Ball", "uu/s", ".0f"),
    "ball_degrees": ("Ball", "deg", ".0f"),
}


def by_family(results: Sequence[RunResult]) -> dict[str, list[RunResult]]:
    groups: dict[str, list[RunResult]] = {}
    for result in results:
        groups.setdefault(result.run.family.name, []).append(result)
    return groups


def mean_of_passes(results: Sequence[RunResult], measure: str) -> float | None:
    return mean(getattr(result.measures, measure) for result in results if result.passed)


def scenario_row(result: RunResult) -> Row:
    run = result.run
    return {
        "scenario": run.family.name,
        "seed": run.seed,
        "colour": "orange" if run.team else "blue",
        "bot": run.bots[0].name,
        "passed": int(result.passed),
        "outcome": result.outcome,
        **asdict(result.measures),
        "label": result.label,
        "errors": result.errors,
    }


def scenario_data(results: Sequence[RunResult]) -> dict[str, object]:
    return {
        name: {
            "runs": len(runs),
            "passed": sum(run.passed for run in runs),
            "pass_rate": as_data(rate(sum(run.passed for run in runs), len(runs))),
            "means_of_passes": {measure: mean_of_passes(runs, measure) for measure in MEASURES},
            "median_exit_speed": _median_exit_speed(runs),
        }
        for name, runs in by_family(results).items()
    }


def show_scenarios(results: Sequence[RunResult]) -> None:
    show_rates(results[0].run.bots[0].name, results)
    say("Measures are means over the runs that passed.")
    failed: dict[str, list[int]] = {}
    for name, runs in by_family(results).items():
        if speed := _median_exit_speed(runs):
            say(f"{name}: the median flick left at {speed:.0f} uu/s.")
        for result in runs:
            if not result.passed:
                failed.setdefault(f"{name}, {result.outcome}", []).append(result.run.seed)
    show_seeds("Failed seeds", failed)


def show_rates(title: str, results: Sequence[RunResult]) -> None:
    rows = []
    for name, runs in by_family(results).items():
        passes = sum(run.passed for run in runs)
        means = (figure(mean_of_passes(runs, key), style) for key, (*_, style) in MEASURES.items())
        rows.append((name, f"{passes}/{len(runs)}", share(passes, len(runs)), *means))
    header = [
        "Passed",
        "Rate\n(95% interval)",
        *(f"{name}\n{unit}" for name, unit, _ in MEASURES.values()),
    ]
    show_table(title, header, rows)


def _median_exit_speed(runs: Sequence[RunResult]) -> float | None:
    """Over every flick, whether it scored or not."""
    speeds = [speed for run in runs if (speed := run.measures.exit_speed) is not None]
    return median(speeds) if speeds else None
