"""A conceded goal as a JSON file, and that file as a family with the opponents in it.

Format 1 has the layout from which the goal began. Format 2 adds `match`, the way there.
Format 3 was played by the game's rules for flips, boost and bumps, and may come from a duel.
"""

import base64
import json
import reprlib
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from rlbot.parsing.match_settings_config_parser import game_map_dict

from tangent_lab.errors import LabError
from tangent_lab.host import tape
from tangent_lab.host.bots import MAX_TEAM_SIZE
from tangent_lab.host.conditions import SHAPING_PLAY, Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.graders import Hold
from tangent_lab.scenarios.layout import Ball, Car, Layout, Vector
from tangent_lab.scenarios.rerun import MatchRecord, Opening

FORMAT = 3
_EXTRA_SECONDS = 2.0  # to hold out for, past the time of the real goal
_LONGEST = 120.0
_LARGEST = 10_000.0  # of any coordinate or speed
_LARGEST_SEED = 10**100
_MOST_BYTES = 3 * tape.MOST_BYTES  # of a file: a full tape in base 64, even saved as UTF-16


@dataclass(frozen=True, kw_only=True)
class SavedGoal(Family):
    """An `exact` goal follows its tape, on which the bot that conceded it always concedes again.

    That would count against one bot only, so bots are compared on variations of its layout.
    """

    start: Layout
    record: MatchRecord | None
    exact: bool = True
    typed: frozenset[str] = frozenset()  # the conditions that the user gave, even as defaults


def conditions_of(contest: object, asked: Conditions) -> Conditions:
    """Those under which a family or a duel is played."""
    if isinstance(contest, SavedGoal) and contest.record:
        return contest.record.conditions_for(asked, contest.typed)
    return asked


def save_goal(
    path: Path,
    start: Layout,
    opponents: Sequence[str],
    record: MatchRecord | None,
    *,
    causes: Sequence[str],
    seconds: float,
    kickoff: bool,
) -> None:
    """`start` is for blue, which concedes `seconds` later. The opponents' cars are its last."""
    cars = [car._asdict() for car in start.cars]
    ours, theirs = cars[: -len(opponents)], cars[-len(opponents) :]
    saved: dict[str, Any] = {
        "format": FORMAT,
        "causes": causes,
        "seconds": round(seconds + _EXTRA_SECONDS, 2),
        "kickoff": kickoff,
        "ball": start.ball._asdict(),
        "ours": ours,
        "theirs": [{"cfg": cfg, **car} for cfg, car in zip(opponents, theirs, strict=True)],
    }
    if record:
        saved["match"] = asdict(record) | {
            "conditions": {name: getattr(record.conditions, name) for name in SHAPING_PLAY},
            "controls": base64.b64encode(record.controls).decode(),
            "opening": record.opening and _opening_data(record.opening),
        }
        del saved["match"]["as_the_game"]  # the format says that
    path.write_text(json.dumps(saved, indent=1), encoding="utf-8")


def _opening_data(opening: Opening) -> dict[str, object]:
    ball, cars = opening.layout
    return {"kickoff": opening.kickoff, "ball": ball._asdict(), "cars": [c._asdict() for c in cars]}


def load_goal(path: Path) -> SavedGoal:
    """The family passes if no goal is conceded in the file's `seconds`."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise ValueError(f"it is larger than {_MOST_BYTES / 1e6:g} MB")
        return _goal(str(path), json.loads(data))
    except KeyError as error:
        raise LabError(f"{path} is not a saved goal: it lacks {error}.") from error
    except RecursionError as error:
        raise LabError(f"{path} is not a saved goal: it is nested too deeply.") from error
    except (OSError, TypeError, AttributeError, ValueError, zlib.error, LabError) as error:
        raise LabError(f"{path} is not a saved goal: {str(error).rstrip('.')}.") from error


def _goal(name: str, saved: Any) -> SavedGoal:
    if saved["format"] not in range(1, FORMAT + 1):
        raise ValueError(f"it has format {reprlib.repr(saved['format'])}, not 1 to {FORMAT}")
    ours, theirs = saved["ours"], saved["theirs"]
    if not (1 <= len(ours) <= MAX_TEAM_SIZE and len(theirs) <= MAX_TEAM_SIZE):
        raise ValueError(f"a team has 1 to {MAX_TEAM_SIZE} cars")
    start = _layout(saved["ball"], [*ours, *theirs])
    return SavedGoal(
        name,
        partial(_vary, start),
        partial(Hold, within=_number("seconds", saved["seconds"], 0.01, _LONGEST)),
        len(ours),
        tuple(_cfg(car["cfg"]) for car in theirs),
        _switch("kickoff", saved["kickoff"]),
        start=start,
        record=_record(saved["match"], saved["format"], len(ours), len(theirs))
        if "match" in saved
        else None,
    )


def _record(saved: Any, version: int, ours: int, theirs: int) -> MatchRecord:
    against = _number("against", saved["against"], 0, 1)
    teams = tuple(_number("a team", team, 0, 1) for team in saved["teams"])
    car_ids = tuple(_number("a car id", car_id, -(2**31), 2**31) for car_id in saved["car_ids"])
    if (teams.count(against), len(teams), len(car_ids)) != (ours, ours + theirs, ours + theirs):
        raise ValueError("its cars are not those of its match; remove `match` to play it anyway")
    controls = base64.b64decode(saved["controls"])
    start = _number("start", saved["start"], 0, _ticks(controls, len(teams)))
    seed = _number("seed", saved["seed"], -_LARGEST_SEED, _LARGEST_SEED)
    setting = _rules(saved["rules"]), _conditions(saved["conditions"])
    if opening := saved.get("opening") or None:
        if len(opening["cars"]) != len(teams):
            raise ValueError("its opening has other cars than its match")
        layout = _layout(opening["ball"], opening["cars"])
        opening = Opening(layout, _switch("kickoff", opening["kickoff"]))
    return MatchRecord(
        seed, *setting, teams, car_ids, against, start, controls, opening, version > 2
    )


def _ticks(controls: bytes, cars: int) -> int:
    inflater = zlib.decompressobj()
    data = inflater.decompress(controls, tape.MOST_BYTES + 1)
    ticks, left_over = divmod(len(data), cars * tape.CONTROLS.size)
    if left_over or not inflater.eof:
        raise ValueError("its controls are cut short, or too long")
    if not np.isfinite(np.frombuffer(data, "5<f4, 3?")["f0"]).all():
        raise ValueError("its controls are not all numbers")
    return ticks


def _rules(saved: Any) -> Rules:
    switches = ("overtime", "countdown", "rendering", "state_setting")
    overtime, countdown, rendering, state_setting = (_switch(key, saved[key]) for key in switches)
    if saved["game_map"] not in game_map_dict:
        raise ValueError("its game_map is not one of RLBot's")
    seconds = _number("the match's seconds", saved["seconds"], 0.0, 1e6)
    return Rules(
        seconds, overtime, countdown, rendering, state_setting, saved["game_map"], saved["mutators"]
    )


def _conditions(saved: Any) -> Conditions:
    low, high = sorted(_number("delay", ticks, *SHAPING_PLAY["delay"]) for ticks in saved["delay"])
    rest = {
        key: _number(key, saved[key], *SHAPING_PLAY[key]) for key in SHAPING_PLAY if key != "delay"
    }
    return Conditions((low, high), **rest)


def _layout(ball: Any, cars: Any) -> Layout:
    return Layout(Ball(*(_vector(part, ball[part]) for part in Ball._fields)), [*map(_car, cars)])


def _car(saved: Any) -> Car:
    at, rotation, velocity, spin = (_vector(part, saved[part]) for part in Car._fields[:4])
    return Car(at, rotation, velocity, spin, _number("boost", saved["boost"], 0.0, 100.0))


def _vector(name: str, values: Any) -> Vector:
    if not isinstance(values, list) or len(values) != 3:
        raise ValueError(f"{name} must be three numbers, not {reprlib.repr(values)}")
    x, y, z = (_number(name, value, -_LARGEST, _LARGEST) for value in values)
    return x, y, z


def _number(name: str, value: Any, low: float, high: float) -> Any:
    """It must be whole if `high` is an int."""
    whole = isinstance(high, int)
    if type(value) not in (int, float) or not low <= value <= high or (whole and value % 1):
        kind = "a whole number" if whole else "a number"
        raise ValueError(f"{name} takes {kind} from {low:g} to {high:g}, not {reprlib.repr(value)}")
    return int(value) if whole else value


def _cfg(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"cfg takes a bot's name or path, not {reprlib.repr(value)}")
    return value.strip()


def _switch(name: str, value: Any) -> bool:
    if value not in (True, False):
        raise ValueError(f"{name} takes true or false, not {reprlib.repr(value)}")
    return bool(value)


def _vary(layout: Layout, rng: Random) -> Layout:
    """Each seed changes the cars' speeds by up to 3%."""
    cars = []
    for car in layout.cars:
        (x, y, z), (vx, vy, vz), pace = car.at, car.velocity, rng.uniform(0.97, 1.03)
        at = (x + rng.uniform(-0.5, 0.5), y + rng.uniform(-0.5, 0.5), z)
        cars.append(car._replace(at=at, velocity=(vx * pace, vy * pace, vz * pace)))
    return Layout(layout.ball, cars)
