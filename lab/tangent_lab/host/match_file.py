"""Reads an rlbot.cfg into teams and rules, and refuses what the host cannot play."""

from pathlib import Path
from typing import Any

from rlbot.parsing import match_settings_config_parser as keys
from rlbot.parsing.rlbot_config_parser import create_bot_config_layout
from rlbot.utils.structures.start_match_structures import MAX_PLAYERS

from tangent.frontends.maps import is_standard_map
from tangent_lab.errors import LabError
from tangent_lab.host.bots import MAX_TEAM_SIZE, Bot, read_bot
from tangent_lab.host.cfg_files import explained, spelt_as
from tangent_lab.host.rules import MUTATORS, Rules
from tangent_lab.notices import notice

_PARTICIPANTS = "Participant Configuration"


def read_match_file(path: Path) -> tuple[tuple[Bot, ...], tuple[Bot, ...], Rules]:
    """The blue bots, the orange bots and the rules. An unlimited match lasts five minutes."""
    with explained(path):
        config = create_bot_config_layout().parse_file(path, max_index=MAX_PLAYERS)
    try:
        _check_spelling(config)
        rules, cfgs = _rules(config, path), _participants(config)
    except LabError as error:
        raise LabError(f"{path}: {error}") from error
    blue, orange = (tuple(read_bot(path.absolute().parent / cfg) for cfg in team) for team in cfgs)
    return blue, orange, rules


def _check_spelling(config: Any) -> None:
    """RLBot passes over a section or key that is nearly right, and so plays another match."""
    written = config.get_raw_file()
    for section in written.sections():
        if (meant := spelt_as(section, config.headers)) is None:
            continue
        if meant != section:
            raise LabError(f"RLBot would ignore [{section}]. Write [{meant}].")
        for key in written[section]:
            meant = spelt_as(key, config.get_header(section).values)
            if meant and meant.lower() != key:
                raise LabError(f"RLBot would ignore {key}. Write {meant}.")


def _rules(config: Any, path: Path) -> Rules:
    match = config.get_header(keys.MATCH_CONFIGURATION_HEADER)
    mode, written_map = match.get(keys.GAME_MODE), match.get(keys.GAME_MAP)
    if mode.lower() != "soccer":
        raise LabError(f"the host plays only game_mode Soccer, not {mode!r}.")
    maps = {level: name for name, level in keys.game_map_dict.items()}
    maps |= {name: name for name in keys.game_map_dict}
    game_map = maps.get(spelt_as(written_map, maps) or "")
    if not is_standard_map(keys.game_map_dict.get(game_map, written_map)):
        raise LabError(f"the host has only the standard arena, not game_map {written_map}.")
    if config.get("Scripts", "script_config", 0) not in (None, "None"):
        raise LabError("the host does not run scripts.")

    header = config.get_header(keys.MUTATOR_CONFIGURATION_HEADER)
    written = {name: header.get(name.replace("_", " ").title()) for name in MUTATORS}
    mutators = Rules(mutators=written).mutators
    for name, option in mutators.items():
        if option not in (written[name], Rules().option(name)):
            notice(f"{path}: {written[name]} is played as {option}, which RLBot needs written so.")
    return Rules(
        seconds=MUTATORS["match_length"][mutators["match_length"]] or Rules.seconds,
        countdown=not match.get(keys.INSTANT_START),
        rendering=match.get(keys.ENABLE_RENDERING),
        state_setting=match.get(keys.ENABLE_STATE_SETTING),
        game_map=game_map or Rules.game_map,
        mutators=mutators,
    )


def _participants(config: Any) -> tuple[list[str], list[str]]:
    """Each team's cfgs, relative to the match file."""
    teams: tuple[list[str], list[str]] = ([], [])
    count = config.get(keys.MATCH_CONFIGURATION_HEADER, keys.PARTICIPANT_COUNT_KEY)
    if not 2 <= count <= 2 * MAX_TEAM_SIZE:
        raise LabError(f"num_participants must be 2 to {2 * MAX_TEAM_SIZE}, not {count}.")
    for index in range(count):
        kind, team, cfg = (
            config.get(_PARTICIPANTS, f"participant_{key}", index)
            for key in ("type", "team", "config")
        )
        if kind.lower() != "rlbot":
            raise LabError(f"participant {index} is {kind}, and the host plays only type rlbot.")
        if team not in (0, 1) or not cfg:
            raise LabError(f"participant {index} needs a config, and a team of 0 or 1.")
        teams[team].append(cfg.replace("\\", "/"))
    if not all(1 <= len(team) <= MAX_TEAM_SIZE for team in teams):
        raise LabError(f"each team needs 1 to {MAX_TEAM_SIZE} bots.")
    return teams
