"""`[Bot Parameters]` in `bot.cfg`: one key for each field of `Tuning`."""

import configparser
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tangent.tuning import PARAMETERS, Parameter, Tuning

_SECTION = "Bot Parameters"


def read_settings(texts: Mapping[str, str]) -> tuple[Tuning, list[str]]:
    """The tuning, and a message for each bad line. Such a line changes nothing."""
    values: dict[str, Any] = {}
    problems = []
    for name, text in texts.items():
        if (parameter := PARAMETERS.get(name)) is None:
            problems.append(f"There is no setting {name}.")
            continue
        try:
            values[name] = _parse(text, parameter)
        except (KeyError, ValueError):
            problems.append(f"{name} = {text!r} is not allowed; it takes {_allowed(parameter)}.")
    return Tuning(**values), problems


def read_settings_file(cfg: Path) -> tuple[Tuning, list[str]]:
    """The same from the file itself, which RLBot v5 does not read for us."""
    parser = configparser.RawConfigParser()
    try:
        parser.read_string(cfg.read_text(encoding="utf-8-sig", errors="replace"), str(cfg))
    except (OSError, configparser.Error) as error:
        return Tuning(), [f"It could not be read as an INI file in UTF-8 ({error})."]
    ours = [name for name in parser if name.strip().lower() == _SECTION.lower()]
    return read_settings({key: text for name in ours for key, text in parser[name].items()})


def _parse(text: str, parameter: Parameter) -> bool | int | float:
    if isinstance(parameter.default, bool):
        return configparser.RawConfigParser.BOOLEAN_STATES[text.lower()]
    value = type(parameter.default)(text)
    if not parameter.low <= value <= parameter.high:
        raise ValueError(text)
    return value


def _allowed(parameter: Parameter) -> str:
    if isinstance(parameter.default, bool):
        return "True or False"
    kind = "a whole number" if isinstance(parameter.default, int) else "a number"
    return f"{kind} from {parameter.low:.10g} to {parameter.high:.10g} {parameter.unit}".rstrip()
