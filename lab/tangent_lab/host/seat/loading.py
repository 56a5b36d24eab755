"""Imports a bot and reads its parameters, refusing any that would not be played as written."""

import difflib
import os
import random
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rlbot.agents.base_agent import BOT_CONFIG_AGENT_HEADER as PARAMETERS
from rlbot.parsing.bot_config_bundle import get_bot_config_bundle, get_config_obj_and_directory
from rlbot.utils.class_importer import import_agent

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import HANDICAPPED


def import_bot(cfg: str) -> Any:
    """rlbot's wrapper of the agent's class."""
    bundle = get_bot_config_bundle(cfg)
    os.chdir(Path(bundle.config_directory).parent)  # as the framework does
    random.seed(0)
    wrapper = import_agent(bundle.python_file)
    if hasattr(wrapper.get_loaded_class(), "run_independently"):
        raise LabError(
            "it talks to the game by itself (run_independently), not through packets, "
            "as hiveminds and bots in other languages do"
        )
    return wrapper


def configure(cfg: str, wrapper: Any, settings: Mapping[str, str]) -> Any:
    """The agent's parsed cfg, with `settings` applied as if they were written in."""
    parser, folder = get_config_obj_and_directory(cfg)
    config = wrapper.get_loaded_class().base_create_agent_configurations()
    declared = config.get_header(PARAMETERS).values
    for key in settings:
        _check_declared(key, declared)
    parser.read_dict({PARAMETERS: settings})
    written = parser[PARAMETERS]
    for key, value in declared.items():
        try:
            value.get_parser_value(written, key)
        except ValueError:
            raise LabError(f"{key} takes a {value.type.__name__}, not {written[key]!r}") from None
    return config.parse_file(parser, config_directory=folder)


def check_settings(agent: Any, config: Any) -> None:
    """An agent with `setting_problems` asks to be held to its cfg. RLBot ignores stray keys."""
    if not hasattr(agent, "setting_problems"):
        return
    if agent.setting_problems:
        raise LabError(" ".join(map(str, agent.setting_problems)))
    written, declared = config.get_raw_file(), config.get_header(PARAMETERS).values
    for key in written[PARAMETERS]:
        _check_declared(key, declared)
    for section in written.sections():
        for key in set(written[section]) & set(declared) if section != PARAMETERS else ():
            raise LabError(f"{key} is under [{section}], and counts only under [{PARAMETERS}]")


def check_handicaps(agent: Any) -> None:
    """No figure would measure such a bot, so the play ends at once."""
    if handicaps := getattr(agent, "handicaps", None):
        causes = " ".join(map(str, handicaps))
        raise LabError(f"{HANDICAPPED} {causes}")


def describe_failure(error: Exception, cfg: str) -> str:
    """What went wrong and where, with the remedy if something is missing."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    cause = "".join(traceback.format_exception_only(error)).strip()
    text = f"{cause} ({place.filename}, line {place.lineno})"
    if not isinstance(error, ModuleNotFoundError) or not error.name or "." in error.name:
        return text  # a package that lacks one of its modules is installed already
    needs = get_bot_config_bundle(cfg).requirements_file
    how = f'--with-requirements "{needs}"' if needs and Path(needs).is_file() else "--with PACKAGE"
    return f"{text}. Install {error.name} beside the lab: uv run {how} tangent ..."


def _check_declared(key: str, declared: Mapping[str, Any]) -> None:
    if key.lower() not in map(str.lower, declared):
        near = difflib.get_close_matches(key.lower(), list(declared), 1)
        hint = f"Did you mean {near[0]}?" if near else f"It has: {', '.join(declared) or 'none'}"
        raise LabError(f"it has no parameter {key}. {hint}")
