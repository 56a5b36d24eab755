"""The real agent, wired up as RLBot would, and packets to feed it."""

import math
import os
import subprocess
import sys
from configparser import RawConfigParser
from pathlib import Path
from unittest.mock import Mock

from rlbot.matchconfig.match_config import MatchConfig
from rlbot.messages.flat.MatchSettings import MatchSettings
from rlbot.utils.class_importer import import_agent
from rlbot.utils.structures.ball_prediction_struct import BallPrediction
from rlbot.utils.structures.game_data_struct import FieldInfoPacket, GameTickPacket

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
Tangent = import_agent(str(ROOT / "src" / "bot.py")).get_loaded_class()


def match_settings(mode="Soccer", game_map="DFHStadium", **mutators):
    config = MatchConfig()
    config.game_mode, config.game_map = mode, game_map
    vars(config.mutators).update(mutators)
    return MatchSettings.GetRootAsMatchSettings(config.create_flatbuffer().Output(), 0)


def agent(*, prediction=None, field=None, match=None, rendering=True, index=0, **settings):
    bot, config = Tangent("Tangent", 0, index), MatchConfig()
    config.enable_rendering, config.enable_lockstep = rendering, True
    bot.logger = Mock()
    bot.init_match_config(config)
    parser = RawConfigParser()
    parser.read_dict({"Bot Parameters": {"rehearsal_ticks": 50, **settings}})
    layout = Tangent.base_create_agent_configurations().parse_file(parser)
    bot.load_config(layout.get_header("Bot Parameters"))
    bot._set_renderer(Mock())
    bot._register_field_info(lambda: field or FieldInfoPacket())
    bot._register_match_settings_func(lambda: match)
    bot._register_ball_prediction_struct(lambda: prediction or BallPrediction())
    bot.initialize_agent()
    return bot


def packet(time=10.0, cars=2):
    """Open play: car 0 faces +y, with a still ball ahead and to its right."""
    made = GameTickPacket()
    made.num_cars = cars
    for index, player in enumerate(made.game_cars[:cars]):
        place = player.physics.location
        place.x, place.y, place.z = 100 * index, 4500 if index % 2 else -1000 - 50 * index, 17
        player.physics.rotation.yaw = math.pi / 2
        player.team, player.boost, player.has_wheel_contact = index % 2, 60, True
    place = made.game_ball.physics.location
    place.x, place.y, place.z = -1200, 500, 93.15
    made.game_info.seconds_elapsed, made.game_info.game_time_remaining = time, 200
    made.game_info.is_round_active, made.game_info.world_gravity_z = True, -650
    return made


def goes_for_the_ball(bot, time=10.0):
    """Whether, given a second of sane packets, the car ends up driving and turning right."""
    outputs = [bot.get_output(packet(time + tick / 30)) for tick in range(28)]
    return any(out.throttle > 0 and out.steer > 0 for out in outputs[-10:]) and not bot.guard_uses


def warnings(bot):
    return [call.args[0] for call in bot.logger.warning.call_args_list]


def in_a_fresh_process(code, *first_on_path):
    """What `code` prints after importing this module's names. A native crash fails one test."""
    done = subprocess.run(
        [sys.executable, "-c", f"from agents import *\n{code}"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [*first_on_path, HERE]))},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
