"""Rehearsal follows the match's mode, map and mutators, or stands down and says why."""

import pytest
import RocketSim
from rlbot.matchconfig.match_config import MatchConfig, MutatorConfig
from rlbot.parsing import match_settings_config_parser as options

from tangent.frontends.mutators import match_physics
from tangent.frontends.v4.match_rules import read_rules
from tangent.physics.rules import STANDARD
from tangent.sim import sandbox
from tangent.sim.simulator import private_arena
from tests.bot.builders import ball
from tests.bot.frontends.agents import agent, goes_for_the_ball, match_settings, packet, warnings

NOT_PHYSICS = {"match_length", "max_score", "overtime", "series_length", "respawn_time"}
READ_FROM_PACKETS = {"gravity", "ball_size", "boost_amount"}


@pytest.mark.parametrize("name", sorted(vars(MutatorConfig()).keys() - NOT_PHYSICS))
def test_no_mutator_of_the_physics_is_ignored(name):
    _, *others = getattr(options, f"{name}_mutator_types")
    for option in others:
        rules = read_rules(match_settings(**{name: option}))
        if name in READ_FROM_PACKETS or option == "Friendly Fire":
            assert not rules.unmodelled
        else:
            assert rules != STANDARD, option


@pytest.mark.parametrize(("option", "speed"), [("Slow", 1500), ("Default", 6000), ("Fast", 9000)])
def test_the_rehearsed_ball_is_as_fast_as_the_match_allows(option, speed):
    arena = private_arena(read_rules(match_settings(ball_max_speed=option)))
    fast = RocketSim.BallState(pos=RocketSim.Vec(0, 0, 900), vel=RocketSim.Vec(0, 12_000, 0))
    arena.ball.set_state(fast)
    arena.step(2)
    assert arena.ball.get_state().vel.y == pytest.approx(speed, rel=0.01)


def test_an_arena_that_serves_again_has_the_new_gravity_for_ball_and_car():
    used = private_arena(STANDARD)
    used.step(5)
    arena = private_arena(STANDARD._replace(gravity=325.0), used)
    arena.ball.set_state(sandbox.ball_state(ball(0, 0, 900)))
    (body := arena.add_car(0)).set_state(RocketSim.CarState(pos=RocketSim.Vec(900, 0, 900)))
    arena.step(60)
    falls = [thing.get_state().vel.z for thing in (arena.ball, body)]
    assert falls == pytest.approx([-325 / 2] * 2, rel=0.02)


def test_a_rehearsed_challenge_demolishes_as_the_match_does():
    arena = private_arena(read_rules(match_settings(demolish="On Contact")))
    assert arena.get_mutator_config().demo_mode == RocketSim.DemoMode.ON_CONTACT


def test_the_rules_come_from_the_packet_and_the_match():
    made = packet()
    made.game_info.world_gravity_z = -325
    made.game_ball.collision_shape.type, made.game_ball.collision_shape.sphere.diameter = 1, 300
    bot = agent(match=match_settings(boost_amount="Unlimited", boost_strength="10x"))
    rules = bot._reader.read(made, 0, False).rules
    assert rules[:5] == pytest.approx((325, 150, 10 * 991.667, 10 * 1058.333, 0))


@pytest.mark.parametrize(
    ("match", "cause"),
    [
        ({"mode": "Hoops"}, "game mode"),
        ({"game_map": "Basin"}, "Labs_Basin_P"),
        ({"game_map": "ThrowbackStadium_Snowy"}, "ThrowbackHockey_p"),
        ({"game_map": "my_own_map"}, "my_own_map"),
        ({"ball_weight": "Heavy"}, "ball weight"),
    ],
)
def test_what_cannot_be_simulated_is_played_without_rehearsal_and_named_once(match, cause):
    bot = agent(match=match_settings(**match))
    assert goes_for_the_ball(bot)
    (warning,) = warnings(bot)
    assert "without rehearsal" in warning
    assert cause in warning


@pytest.mark.parametrize("game_map", ["Mannfield_Night", "Neotokyo_Hacked", "STADIUM_P"])
def test_a_standard_map_is_rehearsed(game_map):
    assert read_rules(match_settings(game_map=game_map, match_length="Unlimited")) == STANDARD


def test_the_launchers_map_counts_while_the_game_has_not_named_one():
    bot, config = agent(), MatchConfig()
    config.game_map = "Basin"
    bot.init_match_config(config)
    bot.initialize_agent()
    assert "Basin" in bot._reader.read(packet(), 0, False).rules.unmodelled


def test_a_gravity_that_pulls_up_is_not_rehearsed_for_as_long_as_it_lasts():
    bot, made = agent(rehearsal_ticks=2000), packet()
    made.game_info.world_gravity_z = 650
    bot.get_output(made)
    assert "gravity" in warnings(bot)[0]
    assert not bot.explain()["winner"]["terms"]
    assert goes_for_the_ball(bot, time=11.0)
    assert bot.explain()["winner"]["terms"]
    assert bot.handicaps == []


def test_an_unfilled_packet_and_float_noise_change_no_rule():
    bot = agent()

    def rules(gravity_z, diameter):
        made = packet()
        made.game_info.world_gravity_z, shape = gravity_z, made.game_ball.collision_shape
        shape.type, shape.sphere.diameter = 1, diameter
        return bot._reader.read(made, 0, False).rules

    assert rules(0, 0) == rules(-650.00006, 182.49998) == STANDARD
    assert rules(-325, 300) == rules(0, 0) == rules(-325.00003, 299.99997) != STANDARD


@pytest.mark.parametrize("mutators", [{"jump": 5}, {"not_yet_invented": 1}, {"boost_strength": 9}])
def test_a_mutator_or_option_that_is_not_known_stands_rehearsal_down(mutators):
    assert match_physics(0, "Stadium_P", mutators).unmodelled
