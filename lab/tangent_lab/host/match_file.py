"""Reads an rlbot.cfg into teams and rules, and refuses what the host cannot play."""

from pathlib import Path

from rlbot.parsing import match_settings_config_parser as keys
from rlbot.parsing.rlbot_config_parser import create_bot_config_layout
from rlbot.utils.structures.start_match_structures import MAX_PLAYERS

from tangent_lab.errors import LabError
from tangent_lab.host.bots import MAX_TEAM_SIZE, Bot, read_bot
from tangent_lab.host.cfg_files import explained
from tangent_lab.host.rules import MUTATORS, Rules

# Maps whose shape is not the standard arena's, by how the game's own name for them starts.
_OTHER_SHAPES = ("labs_", "hoops", "shattershot", "throwback", "bb_p", "street_p", "arc_p")
_OTHER_SHAPES_IN_FULL = ("wasteland_p", "wasteland_night_p", "neotokyo_p")
_PARTICIPANTS = "Participant Configuration"


def read_match_file(path: Path) -> tuple[tuple[Bot, ...], tuple[Bot, ...], Rules]:
    """The blue bots, the orange bots and the rules. An unlimited match lasts five minutes."""
    with explained(path):
        config = create_bot_config_layout().parse_file(path, max_index=MAX_PLAYERS)
    match = config.get_header(keys.MATCH_CONFIGURATION_HEADER)
    mode, game_map = match.get(keys.GAME_MODE), match.get(keys.GAME_MAP)
    if mode != "Soccer":
        raise LabError(f"{path}: the host plays only game_mode Soccer, not {mode!r}.")
    level = keys.game_map_dict.get(game_map, "").lower()
    if not level or level.startswith(_OTHER_SHAPES) or level in _OTHER_SHAPES_IN_FULL:
        raise LabError(f"{path}: the host has only the standard arena, not game_map {game_map}.")
    if config.get("Scripts", "script_config", 0) not in (None, "None"):
        raise LabError(f"{path}: the host does not run scripts.")

    teams: tuple[list[Bot], list[Bot]] = ([], [])
    count = match.get(keys.PARTICIPANT_COUNT_KEY)
    if not 2 <= count <= 2 * MAX_TEAM_SIZE:
        raise LabError(f"{path}: num_participants must be 2 to {2 * MAX_TEAM_SIZE}, not {count}.")
    for index in range(count):
        kind, team, cfg = (
            config.get(_PARTICIPANTS, f"participant_{key}", index)
            for key in ("type", "team", "config")
        )
        if kind != "rlbot":
            raise LabError(f"{path}: participant {index} is {kind}, which needs the real game.")
        if team not in (0, 1) or not cfg:
            raise LabError(f"{path}: participant {index} needs a config, and a team of 0 or 1.")
        teams[team].append(read_bot(path.absolute().parent / cfg))
    if not all(1 <= len(team) <= MAX_TEAM_SIZE for team in teams):
        raise LabError(f"{path}: each team needs 1 to {MAX_TEAM_SIZE} bots.")

    header = config.get_header(keys.MUTATOR_CONFIGURATION_HEADER)
    mutators = {name: header.get(name.replace("_", " ").title()) for name in MUTATORS}
    rules = Rules(
        seconds=MUTATORS["match_length"].get(mutators["match_length"]) or Rules.seconds,
        countdown=not match.get(keys.INSTANT_START),
        rendering=match.get(keys.ENABLE_RENDERING),
        state_setting=match.get(keys.ENABLE_STATE_SETTING),
        game_map=game_map,
        mutators=mutators,
    )
    return tuple(teams[0]), tuple(teams[1]), rules
