"""`tangent calibrate`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
from click.core import ParameterSource

from tangent_lab.calibration.drift import HORIZONS, Drift, Replay
from tangent_lab.calibration.driving import Trial, eta_trials
from tangent_lab.calibration.plots import plot_calibration
from tangent_lab.calibration.recordings import read_recording, recording_files
from tangent_lab.cli import options
from tangent_lab.cli.running import progress_bar
from tangent_lab.errors import LabError
from tangent_lab.reports.files import check_outputs
from tangent_lab.reports.sweep_plot import check_picture
from tangent_lab.reports.text import say, show_table


@click.command()
@options.count("--runs", 500, "Random starts for each kind of route.")
@options.seed
@options.option(
    "--plot", type=click.Path(path_type=Path), default="calibration.png", help="The picture."
)
@click.option(
    "--recordings",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Instead, compare RocketSim with the CSV recordings of the real game in DIR.",
)
@options.force
def calibrate(runs: int, seed: int, plot: Path, recordings: Path | None, force: bool) -> None:
    """Set the planner's model against driven runs.

    \b
    Examples:
      tangent calibrate
      tangent calibrate --runs 2000 --seed 7 --plot eta.png
      tangent calibrate --recordings recordings/
    """
    if recordings:
        _refuse_given("runs", "seed", "plot")
        _check_simulator(recordings)
        return
    check_outputs([plot], force=force)
    check_picture(plot)
    trials: dict[str, list[Trial]] = {"direct": [], "through the approach point": []}
    with progress_bar(runs * len(trials)) as advance:
        for aligned, done in enumerate(trials.values()):
            for trial in eta_trials(runs, seed, aligned=bool(aligned)):
                done.append(trial)
                advance(1)
    for title, done in trials.items():
        rows = [_error_row(name, done) for name in ("planner", "basic", "straight")]
        show_table(f"ETA error, {title}", ("Answers", "Median", "90th percentile"), rows)
    plot_calibration(plot, trials)
    say(f"\nWrote {plot}.")


def _refuse_given(*names: str) -> None:
    context = click.get_current_context()
    for name in names:
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name} is for driven runs, and not for --recordings.")


def _error_row(name: str, trials: Sequence[Trial]) -> list[object]:
    errors = [abs(eta / t.driven - 1.0) for t in trials if (eta := getattr(t, name)) is not None]
    return [name, len(errors), *_percentiles(errors, "{:.1%}")]


def _percentiles(values: Sequence[float], form: str) -> list[str]:
    return [form.format(np.percentile(values, p)) if values else "-" for p in (50, 90)]


def _check_simulator(folder: Path) -> None:
    paths = recording_files(folder)
    drifts: list[Drift] = []
    hits: list[float] = []
    with progress_bar(len(paths)) as advance:
        for path in paths:
            moments = read_recording(path)
            if not moments:
                say(f"Passed over {path.name}, which is not a recording.")
            for index in range(len(moments[0].cars) if moments else 0):
                replay = Replay(moments, index)
                drifts += replay.drifts()
                hits += replay.hit_errors()
            advance(1)
    if not drifts:
        raise LabError(f"{folder} has no recording (.csv, .tsv or .txt) longer than 0.6 s.")
    for horizon in HORIZONS:
        _show_drifts(horizon, [drift for drift in drifts if drift.horizon == horizon])
    median, worst = _percentiles(hits, "{:.1f}")
    say(f"\nBall direction over {len(hits)} hits: median {median} degrees off, 90th {worst}.")


def _show_drifts(horizon: float, drifts: Sequence[Drift]) -> None:
    ranked = sorted(drifts, key=lambda drift: -drift.tracked)
    worst = Counter(drift.circumstance for drift in ranked[: len(ranked) // 10])
    groups = {"all": list(drifts)}
    for drift in sorted(drifts, key=lambda drift: drift.circumstance):
        groups.setdefault(drift.circumstance, []).append(drift)
    rows = [
        [
            name,
            len(group),
            *_percentiles([drift.tracked for drift in group], "{:.1f}"),
            *_percentiles([drift.untracked for drift in group], "{:.1f}"),
            worst.get(name, "") or (worst.total() if name == "all" else 0),
        ]
        for name, group in groups.items()
    ]
    header = ("Starts", "Median", "90th", "Untracked median", "90th", "Of the worst tenth")
    show_table(f"Car drift after {horizon:g} s, uu", header, rows)
