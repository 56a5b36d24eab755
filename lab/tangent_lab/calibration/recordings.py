"""Reads recordings of the real game: one CSV row a physics tick, with each car's inputs."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scipy.spatial.transform import Rotation

from tangent.control.controls import Controls
from tangent.physics.vectors import Vec3
from tangent.world import Ball, Car
from tangent_lab.calibration.sheets import NoHeaderError, Sheet
from tangent_lab.errors import LabError

LARGEST = 50_000_000  # bytes in one file
_STICKS = ("throttle", "steer", "pitch", "yaw", "roll")
_BUTTONS = ("boost", "jump", "handbrake")
_SUFFIXES = (".csv", ".tsv", ".txt")  # a spreadsheet names its UTF-16 text .txt


class Moment(NamedTuple):
    time: float
    ball: Ball
    cars: list[Car]  # with a full tank, as boost is not recorded
    controls: list[Controls]  # that led to this moment


def recording_files(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if p.suffix.lower() in _SUFFIXES and p.is_file())


def read_recording(path: Path) -> list[Moment]:
    """Empty only for a .txt file that holds something else, such as notes."""
    if path.stat().st_size > LARGEST:
        raise LabError(
            f"{path} is over {LARGEST // 1_000_000} MB. Split it into shorter stretches."
        )
    try:
        sheet = Sheet(path, "ball_loc_x")
    except (ValueError, csv.Error) as error:
        if isinstance(error, NoHeaderError) and path.suffix.lower() == ".txt":
            return []
        raise LabError(f"{path}: {error}.") from error
    try:
        moments = list(_in_order(map(_moment, sheet)))
    except (ValueError, csv.Error) as error:
        raise LabError(f"{path}, line {sheet.line}: {error}.") from error
    if not moments:
        raise LabError(f"{path} has no rows.")
    return moments


def _in_order(moments: Iterator[Moment]) -> Iterator[Moment]:
    latest = float("-inf")
    for moment in moments:
        if moment.time < latest:
            raise ValueError(f"the time goes back from {latest} to {moment.time}; sort by time")
        latest = moment.time
        yield moment


def _moment(row: Sheet) -> Moment:
    number = row.number

    def motion(body: str) -> list[Vec3]:
        return [
            Vec3(*(number(f"{body}_{k}_{axis}") for axis in "xyz")) for k in ("loc", "vel", "ang")
        ]

    moment = Moment(number("time"), Ball(*motion("ball")), [], [])
    for index in range(max(1, sum(name.endswith("_throttle") for name in row.columns))):
        player = f"player{index}"
        turn = Rotation.from_quat([number(f"{player}_rot_{axis}") for axis in "xyzw"])
        forward, right, up = (Vec3(*axis) for axis in turn.as_matrix().T.tolist())
        position, velocity, spin = motion(player)
        moment.cars.append(Car(position, velocity, spin, forward, right, up, 100.0))
        throttle, steer, pitch, yaw, roll = (number(f"{player}_{name}") for name in _STICKS)
        boost, jump, handbrake = (row.truth(f"{player}_{name}") for name in _BUTTONS)
        moment.controls.append(Controls(throttle, steer, pitch, yaw, roll, boost, jump, handbrake))
    return moment
