"""A conceded goal as a JSON file, and that file as a family with the opponents in it."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from tangent_lab.errors import LabError
from tangent_lab.host.bots import MAX_TEAM_SIZE, Player
from tangent_lab.host.built_in import name_of
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.graders import Hold
from tangent_lab.scenarios.layout import Ball, Car, Layout, Vector
from tangent_lab.watchers.goals import Goal

FORMAT = 1
_EXTRA_SECONDS = 2.0  # to hold out for, past the time of the real goal
_LONGEST = 120.0
_LARGEST = 10_000.0  # of any coordinate or speed


def save_goal(path: Path, goal: Goal, players: Sequence[Player]) -> None:
    """Written as if the team that conceded were blue."""
    ball, cars = goal.start.turned() if goal.against else goal.start
    ours, theirs = [], []
    for car, player in zip(cars, players, strict=True):
        if player.team == goal.against:
            ours.append(car._asdict())
        else:
            cfg = name_of(player.bot.cfg)
            theirs.append({"cfg": cfg, **car._asdict()})
    saved = {
        "format": FORMAT,
        "causes": goal.causes,
        "seconds": round(goal.seconds + _EXTRA_SECONDS, 2),
        "kickoff": goal.from_kickoff,
        "ball": ball._asdict(),
        "ours": ours,
        "theirs": theirs,
    }
    path.write_text(json.dumps(saved, indent=1), encoding="utf-8")


def load_goal(path: Path) -> Family:
    """The family passes if no goal is conceded in the file's `seconds`."""
    try:
        saved = json.loads(path.read_bytes())
        if saved["format"] != FORMAT:
            raise LabError(f"{path} has format {saved['format']!r}; this version reads {FORMAT}.")
        ours, theirs = saved["ours"], saved["theirs"]
        if not (1 <= len(ours) <= MAX_TEAM_SIZE and len(theirs) <= MAX_TEAM_SIZE):
            raise ValueError(f"a team has 1 to {MAX_TEAM_SIZE} cars")
        if not 0 < saved["seconds"] <= _LONGEST:
            raise ValueError(f"seconds must be over 0 and at most {_LONGEST:g}")
        ball = Ball(*(_vector(saved["ball"][part]) for part in Ball._fields))
        layout = Layout(ball, [_car(car) for car in (*ours, *theirs)])
        return Family(
            str(path),
            partial(_vary, layout),
            partial(Hold, within=saved["seconds"]),
            len(ours),
            tuple(str(car["cfg"]) for car in theirs),
            bool(saved["kickoff"]),
        )
    except KeyError as error:
        raise LabError(f"{path} is not a saved goal: it lacks {error}.") from error
    except (OSError, TypeError, ValueError) as error:
        raise LabError(f"{path} is not a saved goal: {error}.") from error


def _car(saved: dict[str, Any]) -> Car:
    at, rotation, velocity, spin = (_vector(saved[part]) for part in Car._fields[:4])
    return Car(at, rotation, velocity, spin, float(saved["boost"]))


def _vector(values: Any) -> Vector:
    if len(values) != 3 or not all(abs(value) < _LARGEST for value in values):
        raise ValueError(f"{values} is not three numbers under {_LARGEST:g}")
    x, y, z = values
    return x, y, z


def _vary(layout: Layout, rng: Random) -> Layout:
    """A goal conceded in a match. Each seed changes the cars' speeds by up to 3%."""
    cars = []
    for car in layout.cars:
        (x, y, z), (vx, vy, vz), pace = car.at, car.velocity, rng.uniform(0.97, 1.03)
        at = (x + rng.uniform(-0.5, 0.5), y + rng.uniform(-0.5, 0.5), z)
        cars.append(car._replace(at=at, velocity=(vx * pace, vy * pace, vz * pace)))
    return Layout(layout.ball, cars)
