"""What `tangent scenarios` prints and logs."""

from collections.abc import Sequence
from dataclasses import asdict
from statistics import median

from tangent_lab.reports.figures import figure, mean, share
from tangent_lab.reports.text import say, show_table
from tangent_lab.scenarios.run import RunResult

# Field of `Measures`: its name, unit and format.
MEASURES = {
    "contact_seconds": ("Touch", "s", ".2f"),
    "goal_seconds": ("Goal", "s", ".2f"),
    "boost_spent": ("Boost", "spent", ".0f"),
    "contact_degrees": ("Nose", "deg", ".0f"),
    "ball_speed": ("Ball", "uu/s", ".0f"),
    "ball_degrees": ("Ball", "deg", ".0f"),
}
_MOST_SEEDS = 25  # listed for one kind of failure


def by_family(results: Sequence[RunResult]) -> dict[str, list[RunResult]]:
    groups: dict[str, list[RunResult]] = {}
    for result in results:
        groups.setdefault(result.run.family.name, []).append(result)
    return groups


def mean_of_passes(results: Sequence[RunResult], measure: str) -> float | None:
    return mean(getattr(result.measures, measure) for result in results if result.passed)


def csv_row(result: RunResult) -> dict[str, object]:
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


def show_scenarios(results: Sequence[RunResult]) -> None:
    show_rates(results[0].run.bots[0].name, results)
    say("Measures are means over the runs that passed.")
    for name, runs in by_family(results).items():
        if speeds := [speed for run in runs if (speed := run.measures.exit_speed)]:
            say(f"{name}: median exit speed {median(speeds):.0f} uu/s, over {len(speeds)} flicks.")
    _show_failures(by_family(results))
    show_errors(results)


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


def show_errors(results: Sequence[RunResult]) -> None:
    if faulty := [result for result in results if result.errors]:
        first = faulty[0]
        say(f"\nErrors: {sum(result.errors for result in faulty)} in {len(faulty)} runs.")
        say(f"The first, in {first.run.family.name} seed {first.run.seed}:\n{first.first_error}")


def _show_failures(groups: dict[str, list[RunResult]]) -> None:
    seeds: dict[str, list[str]] = {}
    for name, runs in groups.items():
        for result in runs:
            if not result.passed:
                seeds.setdefault(f"{name}, {result.outcome}", []).append(str(result.run.seed))
    if seeds:
        say("\nFailed seeds")
    for kind, failed in seeds.items():
        more = f" and {len(failed) - _MOST_SEEDS} more" if len(failed) > _MOST_SEEDS else ""
        say(f"  {kind}: {' '.join(failed[:_MOST_SEEDS])}{more}")
