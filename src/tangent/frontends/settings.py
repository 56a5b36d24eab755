"""`[Bot Parameters]` in `bot.cfg`: one key for each field of `Tuning`."""

import configparser
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from tangent.tuning import PARAMETERS, RETIRED, Parameter, Tuning

_SECTION = "Bot Parameters"
_GONE = " Tangent no longer uses it, so remove the line."
_INDENTED_KEY = re.compile(r"\n(\w+)\s*[=:]")  # which INI takes for more of the value above


def read_settings(parser: configparser.RawConfigParser) -> tuple[Tuning, list[str]]:
    """The tuning, and a message for each bad or misplaced line. Such a line changes nothing."""
    values: dict[str, Any] = {}
    problems = []
    for section in parser.sections():
        texts = parser[section]
        for name in _INDENTED_KEY.findall(" ".join(texts.values())):
            if name.lower() in PARAMETERS:
                problems.append(f"{name} is indented; it must start its line, under [{_SECTION}].")
        if section.strip().lower() != _SECTION.lower():
            problems += misplaced(section, (key for key in texts if key not in parser.defaults()))
            continue
        for name, text in texts.items():
            if (parameter := PARAMETERS.get(name)) is None:
                hint = _GONE if name in RETIRED else _did_you_mean(name, 0.6)
                problems.append(f"There is no setting {name}.{hint}")
                continue
            try:
                values[name] = _parse(text, parameter)
            except (KeyError, ValueError):
                problems.append(
                    f"{name} = {text!r} is not allowed; it takes {_allowed(parameter)}."
                )
    return Tuning(**values), problems


def misplaced(section: str, keys: Iterable[str]) -> Iterator[str]:
    """A message for each key of some other section that is a setting, or nearly one."""
    for name in keys:
        where = f"{name} is under [{section}]; a setting counts only under [{_SECTION}] in bot.cfg."
        if name.lower() in PARAMETERS:
            yield where
        elif hint := _did_you_mean(name.lower(), 0.8):
            yield where + hint


def read_settings_file(cfg: Path) -> tuple[Tuning, list[str]]:
    """The same from the file itself, which RLBot v5 does not read for us."""
    parser = configparser.RawConfigParser()
    try:
        parser.read_string(cfg.read_text(encoding="utf-8-sig", errors="replace"), str(cfg))
    except (OSError, configparser.Error) as error:
        return Tuning(), [f"It could not be read as an INI file in UTF-8 ({error})."]
    return read_settings(parser)


def _did_you_mean(name: str, likeness: float) -> str:
    near = get_close_matches(name, PARAMETERS, 1, likeness)
    return f" Did you mean {near[0]}?" if near else ""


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
