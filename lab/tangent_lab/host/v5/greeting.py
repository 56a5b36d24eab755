"""What a v5 bot is told before it plays: the match, the field and which car is its own."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from rlbot.parsing.match_settings_config_parser import game_map_dict
from rlbot.utils.structures.game_data_struct import FieldInfoPacket

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot, Player
from tangent_lab.host.cfg_files import spelt_as
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.protocol import Launch, Message, Program, Start
from tangent_lab.host.rules import MUTATORS, Rules
from tangent_lab.host.v5.parts import copied, pad_order, vector

_ON_BY_DEFAULT, _ALWAYS_OFF = 1, 2  # of `DebugRendering`
# v5 numbers a mutator's options in the order of `MUTATORS`, but for those after one that the host
# does not play.
_RENUMBERED = {("boost_amount", "No Boost"): 4, ("boost_strength", "10x"): 4}


def launch(
    bot: Bot, start: Start, players: Sequence[Player], rules: Rules, conditions: Conditions
) -> Launch:
    """The v5 form of a `Start`."""
    assert bot.program
    team = players[start.index].team
    if bot.program.hivemind and sum(p.bot.cfg == bot.cfg and p.team == team for p in players) > 1:
        raise LabError(f"{bot.name} ({bot.cfg}) is a hivemind, which can have only one car a team.")
    ids = [player.spawn_id for player in start.match_config.player_configs]
    car = Message("ControllableInfo", index=start.index, identifier=ids[start.index])
    seated = [Player(bot, team) if at == start.index else p for at, p in enumerate(players)]
    greeting = [
        match_configuration(seated, ids, rules),
        field_info(start.field_info),
        Message("ControllableTeamInfo", team=team, controllables=[car]),
    ]
    program = bot.program._replace(
        environment={**_path_without_the_lab(), **_environment(bot, bot.program)}
    )
    return Launch(
        *(start.index, team, bot.name, program, greeting, start.seed),
        rendering=rules.rendering,
        watched=start.watched,
        lockstep=not conditions.real_time,
        timeout=conditions.timeout,
    )


def match_configuration(players: Sequence[Player], ids: Sequence[int], rules: Rules) -> Message:
    mutators = {
        name: _RENUMBERED.get((name, rules.option(name)), [*options].index(rules.option(name)))
        for name, options in MUTATORS.items()
    }
    return Message(
        "MatchConfiguration",
        player_configurations=list(map(_player, players, ids)),
        game_map_upk=game_map_dict[rules.game_map],
        game_mode=0,
        mutators=Message("MutatorSettings", **mutators),
        skip_replays=True,
        instant_start=not rules.countdown,
        enable_rendering=_ON_BY_DEFAULT if rules.rendering else _ALWAYS_OFF,
        enable_state_setting=rules.state_setting,
    )


def field_info(of_v4: bytes) -> Message:
    field = FieldInfoPacket.from_buffer_copy(of_v4)
    pads = field.boost_pads[: field.num_boosts]
    pads = [pads[index] for index in pad_order([(p.location.x, p.location.y) for p in pads])]
    return Message(
        "FieldInfo",
        boost_pads=[
            copied("BoostPad", pad, "is_full_boost", location=vector(pad.location)) for pad in pads
        ],
        goals=[
            copied(
                *("GoalInfo", goal, "team_num width height"),
                location=vector(goal.location),
                direction=vector(goal.direction),
            )
            for goal in field.goals[: field.num_goals]
        ],
    )


def _player(player: Player, player_id: int) -> Message:
    bot = player.bot
    program = bot.program or Program(bot.name, "", str(bot.cfg.parent), {}, hivemind=False)
    variety = Message(
        "CustomBot",
        name=bot.name,
        root_dir=program.folder,
        run_command=program.command,
        loadout=Message("PlayerLoadout", car_id=bot.car_ids[player.team]),
        agent_id=program.agent_id,
        hivemind=program.hivemind,
    )
    return Message("PlayerConfiguration", variety=variety, team=player.team, player_id=player_id)


def _environment(bot: Bot, program: Program) -> dict[str, str]:
    """v5 has no bot parameters, so a setting replaces one of the bot.toml's variables."""
    variables = dict(program.environment)
    for key, value in bot.settings.items():
        if (name := spelt_as(key, variables)) is None:
            raise LabError(
                f"{bot.name} ({bot.cfg}) has no variable {key} under [settings.environment], which "
                f"is all that can be set of a v5 bot. It has: {', '.join(variables) or 'none'}."
            )
        variables[name] = value
    return variables


def _path_without_the_lab() -> dict[str, str]:
    """A command that says `python` must not get the lab's, whose `rlbot` is v4's."""
    if sys.prefix == sys.base_prefix:
        return {}
    labs = Path(sys.executable).parent
    return {"PATH": os.pathsep.join(part for part in os.get_exec_path() if Path(part) != labs)}
