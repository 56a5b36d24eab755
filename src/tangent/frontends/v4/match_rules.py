"""RLBot v4's match settings, put into the terms of `frontends/mutators.py`."""

from rlbot.matchconfig.match_config import MatchConfig
from rlbot.messages.flat.BoostStrengthOption import BoostStrengthOption
from rlbot.messages.flat.MatchSettings import MatchSettings
from rlbot.parsing.match_settings_config_parser import game_map_dict

from tangent.frontends.mutators import match_physics
from tangent.physics.rules import Physics

_MAPS = dict(enumerate(game_map_dict.values()))  # A custom map's number is -1.


def read_rules(settings: MatchSettings) -> Physics:
    upk_name = (settings.GameMapUpk() or b"").decode(errors="replace")
    mutators = {}
    if options := settings.MutatorSettings():
        strength = options.BoostStrengthOption()
        mutators = {
            "ball_bounciness": options.BallBouncinessOption(),
            "ball_max_speed": options.BallMaxSpeedOption(),
            "ball_size": options.BallSizeOption(),
            "ball_type": options.BallTypeOption(),
            "ball_weight": options.BallWeightOption(),
            "boost_amount": options.BoostOption(),
            # v5 has five times between v4's twice and ten times.
            "boost_strength": strength + (strength >= BoostStrengthOption.Ten),
            "demolish": options.DemolishOption(),
            "game_speed": options.GameSpeedOption(),
            "gravity": options.GravityOption(),
            "rumble": options.RumbleOption(),
        }
    return match_physics(
        settings.GameMode(), upk_name or _MAPS.get(settings.GameMap(), ""), mutators
    )


def settings_of(config: MatchConfig | None) -> MatchSettings | None:
    """What the launcher asked for, for when the game has not said what it is playing."""
    if not (config and config.game_map):
        return None
    return MatchSettings.GetRootAsMatchSettings(config.create_flatbuffer().Output(), 0)
