"""v5's packets, read without its library."""

import math
from types import SimpleNamespace

import pytest
from rlbot.utils.structures.ball_prediction_struct import BallPrediction
from rlbot.utils.structures.game_data_struct import FieldInfoPacket, Physics

from tangent.control.controls import Controls
from tangent.frontends.v4.packet import PacketReader as V4Reader
from tangent_lab.fitting.practice import Range
from tangent_lab.host.protocol import Message
from tangent_lab.host.v5.greeting import field_info, match_configuration
from tangent_lab.host.v5.parts import physics
from tangent_lab.host.v5.view import ACTIVE, DODGING, IN_AIR, JUMPING, KICKOFF, ON_GROUND
from tangent_v5.packet import PacketReader
from tests.bot.builders import ball
from tests.bot.frontends.agents import match_settings
from tests.v5 import Game

NO_PREDICTION = SimpleNamespace(slices=[])


def v4_prediction(game):
    made, rows = BallPrediction(num_slices=360), game.slices()[::2].tobytes()
    memoryview(made).cast("B")[: len(rows)] = rows
    return made


def v5_prediction(game):
    def piece(row):
        motion = physics(Physics.from_buffer_copy(row[:-1].tobytes()))
        return SimpleNamespace(game_seconds=float(row[-1]), physics=motion)

    return SimpleNamespace(slices=list(map(piece, game.slices())))


def mutators(**options):
    return Message("MutatorSettings", __match_args__=tuple(options), **options)


def reader(game, **changes):
    match = match_configuration(game.players, range(len(game.players)), game.rules)
    vars(match).update({"mutators": None} | changes)
    return PacketReader(field_info(game.start.field_info), match)


def read(change=lambda made: None, **match):
    made = (game := Game()).packet()
    change(made)
    return reader(game, **match).read(made, NO_PREDICTION, 0, False)


def as_v4_shows(world):
    me, *mates = (car._replace(inputs=None, dodge=None) for car in (world.me, *world.teammates))
    others = tuple(car._replace(inputs=None, dodge=None) for car in world.opponents)
    return world._replace(me=me, teammates=tuple(mates), opponents=others)


@pytest.mark.parametrize("index", [0, 1])
def test_the_same_situation_gives_the_same_world_through_either_version(index):
    game = Game(cars=5, ball_speed=400)
    game.pitch.demolish(2)
    game.step(10, car=4, throttle=1.0, steer=1.0)
    for pressed in (True, False, True, False):
        game.step(8, car=3, jump=pressed)
    for pressed in (True, False):
        game.step(8, car=1, jump=pressed)
    made = game.frame.packet
    made.teams[1].score = 3
    for slot, state in enumerate(made.game_boosts):
        state.is_active, state.timer = slot not in (3, 13, 20), slot / 10
    packet = game.packet()
    made.game_ball.collision_shape.sphere.diameter = packet.balls[0].shape.diameter = 300
    field = FieldInfoPacket.from_buffer_copy(game.start.field_info)
    settings = match_settings(boost_strength="10x", ball_max_speed="Fast")
    old_reader = V4Reader(lambda: field, lambda: settings, lambda: v4_prediction(game))
    old = old_reader.read(made, index, True)
    new_reader = reader(game, mutators=mutators(boost_strength=4, ball_max_speed=2, audio=1))
    new = new_reader.read(packet, v5_prediction(game), index, True)

    new = as_v4_shows(new)
    assert new._replace(path=None, pads=()) == old._replace(path=None, pads=())
    assert sorted(pad[:3] for pad in new.pads) == sorted(pad[:3] for pad in old.pads)
    # A pad's number, which TMCP passes on, is each version's own.
    assert [pad.slot for pad in new.pads if pad.wait] == [3, 14, 19]
    assert new.path.position(12.0).z == 150  # the large ball's radius
    for time in (10.6, 12.0, 15.9):
        assert new.path.position(time) == pytest.approx((*old.path.position(time),), abs=0.1)


@pytest.mark.parametrize(
    ("state", "can_dodge"),
    [
        ({"air_state": ON_GROUND}, True),
        ({"air_state": JUMPING, "has_jumped": True}, True),
        ({"air_state": IN_AIR, "has_jumped": True, "dodge_timeout": 0.4}, True),
        ({"air_state": IN_AIR, "has_jumped": True}, False),
        ({"air_state": IN_AIR}, True),
        ({"air_state": IN_AIR, "has_dodged": True}, False),
        ({"air_state": IN_AIR, "has_double_jumped": True}, False),
    ],
    ids=["driving", "taking off", "in time", "too late", "falling", "dodged", "jumped twice"],
)
def test_an_opponents_flip_is_known(state, can_dodge):
    world = read(lambda made: vars(made.players[1]).update(state))
    assert world.opponents[0].can_dodge == can_dodge


def test_an_opponents_jump_button_is_known():
    world = read(lambda made: setattr(made.players[1].last_input, "jump", True))
    assert world.opponents[0].jump_held


def test_an_opponents_dodge_and_inputs_play_its_car_on_as_it_really_goes():
    game = Game()
    for ticks, pressed in (
        (10, {"jump": True}),
        (3, {}),
        (3, {"jump": True, "pitch": -1.0, "yaw": 0.5}),
    ):
        game.step(ticks, car=1, **pressed)
    game.step(3, car=1, pitch=1.0)
    (seen,) = reader(game).read(game.packet(), NO_PREDICTION, 0, False).opponents
    game.step(24, car=1, pitch=1.0)
    (later,) = reader(game).read(game.packet(), NO_PREDICTION, 0, False).opponents

    def nose_error(car):
        (rig := Range()).reset(car, ball(3000, 0))
        rig.step(Controls(*car.inputs or ()), 24)
        return math.dist(rig.car.forward, later.forward)

    assert nose_error(seen) < 0.1 < 0.3 < nose_error(seen._replace(inputs=None))
    assert nose_error(seen._replace(dodge=None)) > 0.1


@pytest.mark.parametrize("junk", [math.nan, math.inf, 1e30])
def test_absurd_inputs_and_dodges_never_reach_the_simulator(junk):
    def spoil(made):
        player = made.players[1]
        player.air_state, player.dodge_elapsed = DODGING, 0.1
        player.last_input.steer = player.dodge_dir.x = junk

    (other,) = read(spoil).opponents
    assert other.dodge is None and abs(other.inputs.steer) <= 1


def test_a_car_on_the_point_of_respawning_is_still_demolished():
    assert read(lambda made: setattr(made.players[1], "demolished_timeout", 0.0)).opponents == ()


@pytest.mark.parametrize("missing", ["balls", "players"])
def test_with_no_ball_or_no_car_there_is_no_world(missing):
    assert read(lambda made: getattr(made, missing).clear()) is None


def test_cars_move_only_at_a_kickoff_and_in_play():
    def live(phase):
        return read(lambda made: setattr(made.match_info, "match_phase", phase)).live

    assert [phase for phase in range(8) if live(phase)] == [KICKOFF, ACTIVE]


@pytest.mark.parametrize(
    "match",
    [
        {"game_map_upk": "Labs_4v4_Arena15_Retro_P"},
        {"game_mode": 5},
        {"mutators": mutators(gravity=4)},
        {"mutators": mutators(multi_ball=1)},
    ],
)
def test_what_only_v5_can_play_stands_rehearsal_down(match):
    assert read(**match).rules.unmodelled


def test_the_prediction_is_converted_again_only_when_it_changes_or_ages():
    reading = reader(game := Game(ball_speed=100))

    def path(game):
        return reading.read(game.packet(), v5_prediction(game), 0, False).path

    first = path(game)
    game.step(12)
    assert path(game) is first
    (faster := Game(ball_speed=102)).step(12)
    assert path(faster).velocity(11).x > first.velocity(11).x + 1
    faster.step(108)
    assert path(faster).end > 16.9
