"""Reads RLBot v5's `bot.toml` and the loadout that it names."""

import sys
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from tangent_lab.errors import LabError
from tangent_lab.host.bodies import CAR_IDS
from tangent_lab.host.cfg_files import spelt_as
from tangent_lab.host.protocol import Program

_Value = TypeVar("_Value", str, int, bool, dict[str, Any])
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a table"}
_COMMAND = "run_command" if sys.platform == "win32" else "run_command_linux"
_OCTANE = CAR_IDS["Octane"][0]
_MOST_CAR_ID = 2**31 - 1


def read_toml(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise LabError(f"{path}: there is no such file.")
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise LabError(f"{path} is not TOML in UTF-8: {error}") from None


def read_bot_toml(path: Path) -> tuple[str, Program, tuple[int, int]]:
    """The bot's name, how to run it, and its car for blue and for orange."""
    settings = _Table(path, read_toml(path)).table("settings")
    name, agent_id, command = map(settings.needed, ("name", "agent_id", _COMMAND))
    folder = settings.path("root_dir")
    if not folder.is_dir():
        raise LabError(f"{path}: its root_dir {folder} is not a folder.")
    variables = settings.table("environment")
    environment = {variable: variables.get(variable, "") for variable in variables.values}
    program = Program(agent_id, command, str(folder), environment, settings.get("hivemind", False))
    if not settings.get("loadout_file", ""):
        return name, program, (_OCTANE, _OCTANE)
    loadout = settings.path("loadout_file")
    if not loadout.is_file():
        raise LabError(f"{path} names a loadout_file that is missing: {loadout}")
    looks = _Table(loadout, read_toml(loadout))
    blue, orange = (looks.table(f"{t}_loadout").get("car_id", _OCTANE) for t in ("blue", "orange"))
    if not all(0 <= car_id <= _MOST_CAR_ID for car_id in (blue, orange)):
        raise LabError(f"{loadout}: a car_id is from 0 to {_MOST_CAR_ID}.")
    return name, program, (blue, orange)


class _Table:
    def __init__(self, file: Path, values: dict[str, Any], title: str = "") -> None:
        self.values, self._file, self._title = values, file, title

    def get(self, key: str, default: _Value) -> _Value:
        if key not in self.values and (written := spelt_as(key, self.values)):
            raise LabError(f"{self._file}: RLBot would ignore {written}. Write {key}.")
        value: _Value = self.values.get(key, default)
        if type(value) is not type(default):
            raise LabError(f"{self._file}: {key} takes {_KINDS[type(default)]}, not {value!r}.")
        if isinstance(value, str) and "\0" in value:
            raise LabError(f"{self._file}: {key} has a null character in it.")
        return value

    def table(self, key: str) -> "_Table":
        return _Table(self._file, self.get(key, dict[str, Any]()), key)

    def needed(self, key: str) -> str:
        if not (text := self.get(key, "").strip()):
            raise LabError(f"{self._file}: an RLBot v5 bot needs {key} under [{self._title}].")
        return text

    def path(self, key: str) -> Path:
        return self._file.resolve().parent / self.get(key, "").replace("\\", "/")
