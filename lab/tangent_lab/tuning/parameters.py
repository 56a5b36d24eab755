"""The named parameters of a copy of Tangent, as the commands that vary them need them."""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot

_LONGEST_IMPORT = 120  # seconds


class Parameter(NamedTuple):
    name: str
    default: bool | int | float
    low: float
    high: float
    unit: str
    meaning: str


def read_parameters(bot: Bot) -> dict[str, Parameter]:
    """From the bot's own code, which may be older or newer than the lab."""
    if bot.program:
        raise LabError(
            f"{bot.name} ({bot.cfg}) is for RLBot v5, which declares no parameters. Name a copy "
            "of Tangent by its bot.cfg, or vary an environment variable with `sweep --values`."
        )
    command = [sys.executable, "-P", "-m", "tangent_lab.tuning.probe", str(bot.cfg)]
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=_LONGEST_IMPORT
        )
    except subprocess.TimeoutExpired:
        raise LabError(f"{bot.name} ({bot.cfg}) hung while loading.") from None
    if done.returncode or not done.stdout:
        cause = "".join(done.stderr.strip().splitlines()[-1:])
        raise LabError(f"{bot.name} ({bot.cfg}) failed to load: {cause}")
    parameters = [Parameter(*fields) for fields in json.loads(done.stdout.splitlines()[-1])]
    if not parameters:
        raise LabError(
            f"{bot.name} ({bot.cfg}) is not a copy of Tangent, so the ranges of its parameters "
            "are unknown. `tangent sweep --values` can vary one."
        )
    return {parameter.name: parameter for parameter in parameters}


def find_parameters(known: Mapping[str, Parameter], names: Sequence[str]) -> list[Parameter]:
    """By name. With none, every one that takes a fraction: the rest are switches and budgets."""
    for name in names:
        if name.lower() not in known:
            raise LabError(f"The bot has no parameter {name}. It has: {', '.join(known)}.")
    named = [known[name] for name in dict.fromkeys(map(str.lower, names))]
    return named or [p for p in known.values() if isinstance(p.default, float)]


def spread(parameter: Parameter, steps: int) -> list[str]:
    """Evenly spaced values over the parameter's whole range, as they would be written in a cfg."""
    if isinstance(parameter.default, bool):
        return ["False", "True"]
    width = parameter.high - parameter.low
    values = (parameter.low + width * step / (steps - 1) for step in range(steps))
    whole = isinstance(parameter.default, int)
    return list(dict.fromkeys(str(round(value)) if whole else f"{value:.6g}" for value in values))
