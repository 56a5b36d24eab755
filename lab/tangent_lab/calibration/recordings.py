"""Reads recordings of the real game: one CSV row a physics tick, with each car's inputs."""

import csv
import math
from pathlib import Path
from typing import NamedTuple

from scipy.spatial.transform import Rotation

from tangent.control.controls import Controls
from tangent.physics.vectors import Vec3
from tangent.world import Ball, Car
from tangent_lab.errors import LabError

LARGEST = 50_000_000  # bytes in one file
_STICKS = ("throttle", "steer", "pitch", "yaw", "roll")
_BUTTONS = ("boost", "jump", "handbrake")
_PRESSED = {"true": True, "1": True, "false": False, "0": False}


class Moment(NamedTuple):
    time: float
    ball: Ball
    cars: list[Car]  # with a full tank, as boost is not recorded
    controls: list[Controls]  # that led to this moment


def read_recording(path: Path) -> list[Moment]:
    if path.stat().st_size > LARGEST:
        raise LabError(
            f"{path} is over {LARGEST // 1_000_000} MB. Split it into shorter stretches."
        )
    with path.open(newline="", encoding="utf-8-sig") as file:
        reader = csv.reader(file)
        try:
            rows = (cells for row in reader if any(cells := [c.strip().lower() for c in row]))
            header = next(rows, [])
            return [_moment(dict(zip(header, row, strict=False))) for row in rows]
        except UnicodeDecodeError as error:
            raise LabError(f"{path} is not UTF-8 text. Save it as CSV UTF-8.") from error
        except KeyError as error:
            problem = (
                f"no value for the column {error}; a recording is comma-separated, header first"
            )
            raise LabError(f"{path}, line {reader.line_num}: {problem}.") from error
        except (ValueError, csv.Error) as error:
            raise LabError(f"{path}, line {reader.line_num}: {error}.") from error


def _moment(row: dict[str, str]) -> Moment:
    def number(column: str) -> float:
        value = float(row[column])
        if not math.isfinite(value):
            raise ValueError(f"{column} is {row[column]}")
        return value

    def button(column: str) -> bool:
        if row[column] not in _PRESSED:
            raise ValueError(f"{column} is {row[column]!r}, not true or false")
        return _PRESSED[row[column]]

    def motion(body: str) -> list[Vec3]:
        return [
            Vec3(*(number(f"{body}_{k}_{axis}") for axis in "xyz")) for k in ("loc", "vel", "ang")
        ]

    moment = Moment(number("time"), Ball(*motion("ball")), [], [])
    for index in range(max(1, sum(name.endswith("_throttle") for name in row))):
        player = f"player{index}"
        turn = Rotation.from_quat([number(f"{player}_rot_{axis}") for axis in "xyzw"])
        forward, right, up = (Vec3(*axis) for axis in turn.as_matrix().T.tolist())
        position, velocity, spin = motion(player)
        moment.cars.append(Car(position, velocity, spin, forward, right, up, 100.0))
        throttle, steer, pitch, yaw, roll = (number(f"{player}_{name}") for name in _STICKS)
        boost, jump, handbrake = (button(f"{player}_{name}") for name in _BUTTONS)
        moment.controls.append(Controls(throttle, steer, pitch, yaw, roll, boost, jump, handbrake))
    return moment
