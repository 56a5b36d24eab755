"""`tangent calibrate`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import numpy as np

from tangent_lab.calibration.drift import HORIZONS, Drift, Replay
from tangent_lab.calibration.driving import Trial, eta_trials
from tangent_lab.calibration.plots import plot_calibration
from tangent_lab.calibration.recordings import read_recording, recording_files
from tangent_lab.cli import options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import progress_bar
from tangent_lab.cli.usage import refuse
from tangent_lab.errors import LabError
from tangent_lab.reports.files import check_picture
from tangent_lab.reports.text import say, show_table

Spread = dict[str, float | None]  # a count, a median and a 90th percentile
_ROUTES = {"direct": False, "through the approach point": True}  # and whether each is aligned
_ESTIMATORS = ("planner", "basic", "straight")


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
@options.json_file
@options.force
def calibrate(
    runs: int, seed: int, plot: Path, recordings: Path | None, json_file: Path | None, force: bool
) -> None:
    """Set the planner's model against driven runs.

    \b
    Examples:
      tangent calibrate
      tangent calibrate --runs 2000 --seed 7 --plot eta.png --json eta.json
      tangent calibrate --recordings recordings/
    """
    with Record(json_file, force=force) as record:
        if recordings:
            refuse("runs", "seed", "plot", because="it is for driven runs, not --recordings")
            _check_simulator(recordings, record)
        else:
            record.claim(plot)
            check_picture(plot)
            _check_planner(runs, seed, plot, record)


def _check_planner(runs: int, seed: int, plot: Path, record: Record) -> None:
    trials: dict[str, list[Trial]] = {route: [] for route in _ROUTES}
    with progress_bar(runs * len(trials)) as advance:
        for route, aligned in _ROUTES.items():
            for trial in eta_trials(runs, seed, aligned=aligned):
                trials[route].append(trial)
                advance(1)
    errors = {
        route: {name: _eta_errors(name, done) for name in _ESTIMATORS}
        for route, done in trials.items()
    }
    rows = [{"route": route, **t._asdict()} for route, done in trials.items() for t in done]
    record.conclude(rows, seeds=[seed], eta_error=errors)
    for route, spreads in errors.items():
        cells = [[name, of["count"], *_cells(of, "{:.1%}")] for name, of in spreads.items()]
        show_table(f"ETA error, {route}", ("Answers", "Median", "90th percentile"), cells)
    plot_calibration(plot, trials)
    say(f"\nWrote {plot}.")


def _eta_errors(name: str, trials: Sequence[Trial]) -> Spread:
    answers = ((getattr(trial, name), trial.driven) for trial in trials)
    return _spread([abs(eta / driven - 1.0) for eta, driven in answers if eta is not None])


def _check_simulator(folder: Path, record: Record) -> None:
    paths = recording_files(folder)
    drifts: list[Drift] = []
    hits: list[float] = []
    read = []
    with progress_bar(len(paths)) as advance:
        for path in paths:
            if moments := read_recording(path):
                read.append(path.name)
                for index in range(len(moments[0].cars)):
                    replay = Replay(moments, index)
                    drifts += replay.drifts()
                    hits += replay.hit_errors()
            else:
                say(f"Passed over {path.name}, which is not a recording.")
            advance(1)
    if not drifts:
        raise LabError(f"{folder} has no recording (.csv, .tsv or .txt) longer than 0.6 s.")
    tables = {
        f"{horizon:g}": _by_circumstance([drift for drift in drifts if drift.horizon == horizon])
        for horizon in HORIZONS
    }
    record.conclude(recordings=read, drift=tables, hit_degrees=_spread(hits))
    header = ("Starts", "Median", "90th", "Untracked median", "90th", "Of the worst tenth")
    for horizon, table in tables.items():
        rows = [
            [
                name,
                of["tracked"]["count"],
                *_cells(of["tracked"]),
                *_cells(of["untracked"]),
                of["of_worst_tenth"],
            ]
            for name, of in table.items()
        ]
        show_table(f"Car drift after {horizon} s, uu", header, rows)
    median, worst = _cells(_spread(hits))
    say(f"\nBall direction over {len(hits)} hits: median {median} degrees off, 90th {worst}.")


def _by_circumstance(drifts: Sequence[Drift]) -> dict[str, dict[str, Any]]:
    ranked = sorted(drifts, key=lambda drift: -drift.tracked)
    worst = Counter(drift.circumstance for drift in ranked[: len(ranked) // 10])
    worst["all"] = worst.total()
    groups = {"all": list(drifts)}
    for drift in sorted(drifts, key=lambda drift: drift.circumstance):
        groups.setdefault(drift.circumstance, []).append(drift)
    return {
        name: {
            "tracked": _spread([drift.tracked for drift in group]),
            "untracked": _spread([drift.untracked for drift in group]),
            "of_worst_tenth": worst[name],
        }
        for name, group in groups.items()
    }


def _spread(values: Sequence[float]) -> Spread:
    median, p90 = np.percentile(values, (50, 90)).tolist() if values else (None, None)
    return {"count": len(values), "median": median, "p90": p90}


def _cells(spread: Spread, form: str = "{:.1f}") -> list[str]:
    return [form.format(spread[key]) if spread["count"] else "-" for key in ("median", "p90")]
