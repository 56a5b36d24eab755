"""The calibration picture: model against measurement."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tangent.physics.curvature import turning_radius
from tangent.physics.kinematics import throttle_acceleration
from tangent.physics.rules import STANDARD
from tangent_lab.calibration.driving import Trial, held_turn, sprint

_SPEEDS = range(0, 2300, 10)


def plot_calibration(path: Path, trials: Mapping[str, Sequence[Trial]]) -> None:
    figure = Figure(figsize=(11, 9), layout="constrained")
    turning, acceleration, *etas = figure.subplots(2, 2).flat
    reference = _rlutilities()
    _plot_turning(turning, reference)
    _plot_acceleration(acceleration, reference)
    for axes, (title, runs) in zip(etas, trials.items(), strict=True):
        _plot_etas(axes, title, runs)
    for axes in figure.axes:
        axes.legend()
        axes.grid(alpha=0.3)
    figure.savefig(path, dpi=90)


def _rlutilities() -> Any:
    try:
        from rlutilities.mechanics import Drive
    except ImportError:
        return None
    return Drive


def _plot_turning(axes: Axes, reference: Any) -> None:
    axes.plot(_SPEEDS, [turning_radius(speed) for speed in _SPEEDS], label="curvature table")
    speeds, radii = zip(*(held_turn(speed) for speed in range(150, 2300, 190)), strict=True)
    axes.plot(speeds, radii, "o", label="RocketSim")
    if reference:
        radii = tuple(1.0 / reference.max_turning_curvature(speed) for speed in _SPEEDS)
        axes.plot(_SPEEDS, radii, "k:", label="RLUtilities")
    axes.set(title="Turning radius", xlabel="speed (uu/s)", ylabel="radius (uu)")


def _plot_acceleration(axes: Axes, reference: Any) -> None:
    for name, push in (("throttle", 0.0), ("boost", STANDARD.ground_boost)):
        model = [throttle_acceleration(speed) + push for speed in _SPEEDS]
        (line,) = axes.plot(_SPEEDS, model, label=f"model, {name}")
        speeds, measured = zip(*sprint(boost=bool(push)), strict=True)
        axes.plot(speeds, measured, ".", color=line.get_color(), label=f"RocketSim, {name}")
    if reference:
        known = range(0, 1410, 10)
        axes.plot(known, [reference.throttle_accel(v) for v in known], "k:", label="RLUtilities")
    axes.set(title="Acceleration", xlabel="speed (uu/s)", ylabel="uu/s²")


def _plot_etas(axes: Axes, title: str, runs: Sequence[Trial]) -> None:
    for name, label in (("straight", "straight line"), ("basic", "basic"), ("planner", "planner")):
        answered = [run for run in runs if getattr(run, name) is not None]
        estimates = [getattr(run, name) for run in answered]
        axes.plot([run.driven for run in answered], estimates, ".", markersize=3, label=label)
    axes.axline((0.0, 0.0), slope=1.0, color="black", linewidth=0.6)
    axes.set(title=f"ETA, {title}", xlabel="driven (s)", ylabel="estimated (s)")
    axes.set(xlim=(0.0, 6.0), ylim=(0.0, 6.0))
