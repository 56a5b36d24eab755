"""`[Bot Parameters]` in `bot.cfg`: one key for each field of `Tuning`."""

from configparser import ConfigParser
from typing import Any

from rlbot.agents.base_agent import BOT_CONFIG_AGENT_HEADER
from rlbot.parsing.custom_config import ConfigHeader, ConfigObject

from tangent.tuning import PARAMETERS, Parameter, Tuning


def declare_settings(config: ConfigObject) -> None:
    """Every key is declared as text, since RLBot would end the bot on a mistyped number."""
    header = config.get_header(BOT_CONFIG_AGENT_HEADER)
    for parameter in PARAMETERS.values():
        header.add_value(parameter.name, str, description=parameter.meaning)


def read_settings(header: ConfigHeader) -> tuple[Tuning, list[str]]:
    """The tuning, and a message for each bad value, which keeps its default."""
    values: dict[str, Any] = {}
    problems = []
    for name, parameter in PARAMETERS.items():
        if (text := header.get(name)) is not None:
            try:
                values[name] = _parse(str(text), parameter)
            except (KeyError, ValueError):
                problems.append(
                    f"bot.cfg: {name} = {text!r} is not allowed; it takes {_allowed(parameter)}. "
                    f"Using {parameter.default}."
                )
    return Tuning(**values), problems


def _parse(text: str, parameter: Parameter) -> bool | int | float:
    if isinstance(parameter.default, bool):
        return ConfigParser.BOOLEAN_STATES[text.lower()]
    value = type(parameter.default)(text)
    if not parameter.low <= value <= parameter.high:
        raise ValueError(text)
    return value


def _allowed(parameter: Parameter) -> str:
    if isinstance(parameter.default, bool):
        return "True or False"
    kind = "a whole number" if isinstance(parameter.default, int) else "a number"
    return f"{kind} from {parameter.low:g} to {parameter.high:g} {parameter.unit}".rstrip()
