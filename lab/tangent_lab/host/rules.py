"""The match settings that the host can play, and rlbot's `MatchConfig` for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rlbot.matchconfig.loadout_config import LoadoutConfig
from rlbot.matchconfig.match_config import MatchConfig, PlayerConfig, get_sanitized_bot_name

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Player
from tangent_lab.host.cfg_files import spelt_as

# Each of rlbot's mutators with the options that the host plays, the default first.
MUTATORS: dict[str, dict[str, Any]] = {
    "match_length": {"5 Minutes": 300, "10 Minutes": 600, "20 Minutes": 1200, "Unlimited": None},
    "max_score": {"Unlimited": None, "1 Goal": 1, "3 Goals": 3, "5 Goals": 5},
    "gravity": {"Default": -650.0, "Low": -325.0, "High": -1137.5, "Super High": -3250.0},
    "boost_amount": {"Default": None, "Unlimited": 100.0, "No Boost": 0.0},  # the tank's level
    "boost_strength": {"1x": 1.0, "1.5x": 1.5, "2x": 2.0, "10x": 10.0},
    "respawn_time": {"3 Seconds": 3, "2 Seconds": 2, "1 Second": 1},
    "demolish": {  # RocketSim's DemoMode, and whether teammates can be demolished
        "Default": ("NORMAL", False),
        "Disabled": ("DISABLED", False),
        "Friendly Fire": ("NORMAL", True),
        "On Contact": ("ON_CONTACT", False),
        "On Contact (FF)": ("ON_CONTACT", True),
    },
    "overtime": {"Unlimited": None},
    "series_length": {"Unlimited": None},
    "game_speed": {"Default": None},
    "ball_max_speed": {"Default": None},
    "ball_type": {"Default": None},
    "ball_weight": {"Default": None},
    "ball_size": {"Default": None},
    "ball_bounciness": {"Default": None},
    "rumble": {"None": None},
}

# Older spellings that RLBot still takes for the default.
_OLD_DEFAULTS = {
    "max_score": ("0",),
    "ball_max_speed": ("0",),
    "ball_size": ("1.0",),
    "ball_bounciness": ("1.0",),
    "boost_strength": ("1.0",),
    "respawn_time": ("3", "3.0"),
}


@dataclass(frozen=True)
class Rules:
    """`mutators` holds rlbot's option names, such as {"gravity": "Low"}."""

    seconds: float = 300.0
    overtime: bool = True
    countdown: bool = True
    rendering: bool = True
    state_setting: bool = False
    game_map: str = "DFHStadium"
    mutators: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        chosen = dict(_playable(name, option) for name, option in self.mutators.items())
        object.__setattr__(self, "mutators", chosen)

    def option(self, mutator: str) -> str:
        return self.mutators.get(mutator, next(iter(MUTATORS[mutator])))

    def value(self, mutator: str) -> Any:
        """What the chosen option means in the simulator: see `MUTATORS`."""
        return MUTATORS[mutator][self.option(mutator)]


def _playable(name: str, option: str) -> tuple[str, str]:
    """A mutator and its option as rlbot spells them."""
    if (mutator := spelt_as(name, MUTATORS)) is None:
        raise LabError(f"There is no mutator {name}. There are: {', '.join(MUTATORS)}.")
    options = MUTATORS[mutator]
    word = option.strip().lower()
    if (mutator, word) == ("rumble", "default"):
        raise LabError(
            "The host cannot play rumble = Default, which turns Rumble on. It plays: None."
        )
    if word in ("", "default", "none", *_OLD_DEFAULTS.get(mutator, ())):
        return mutator, next(iter(options))
    if (known := spelt_as(option, options)) is None:
        raise LabError(f"The host cannot play {name} = {option}. It plays: {', '.join(options)}.")
    return mutator, known


def match_config(players: Sequence[Player], rules: Rules, *, lockstep: bool) -> MatchConfig:
    """What the framework would hand each bot. Every mutator is named, as some bots require."""
    config = MatchConfig()
    config.game_mode = "Soccer"
    config.game_map = rules.game_map
    config.existing_match_behavior = "Restart"
    config.skip_replays = True
    config.instant_start = not rules.countdown
    config.enable_lockstep = lockstep
    config.enable_rendering = rules.rendering
    config.enable_state_setting = rules.state_setting
    for mutator in MUTATORS:
        setattr(config.mutators, mutator, rules.option(mutator))
    taken: dict[str, int] = {}
    for index, player in enumerate(players):
        entry = PlayerConfig()
        entry.bot = entry.rlbot_controlled = True
        entry.name = player.bot.name
        entry.deduped_name = get_sanitized_bot_name(taken, player.bot.name)
        entry.team = player.team
        entry.config_path = str(player.bot.cfg)
        entry.spawn_id = 1000 + index
        entry.loadout_config = LoadoutConfig()
        entry.loadout_config.car_id = player.bot.car_ids[player.team]
        config.player_configs.append(entry)
    return config
