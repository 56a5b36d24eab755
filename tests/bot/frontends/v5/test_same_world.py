"""v5's packets, read without its library."""

from types import SimpleNamespace

import pytest
from rlbot.utils.structures.ball_prediction_struct import BallPrediction
from rlbot.utils.structures.game_data_struct import FieldInfoPacket, Physics

from tangent.frontends.v4.packet import PacketReader as V4Reader
from tangent.sim.simulator import new_arena
from tangent_v5.packet import PacketReader
from tests.bot.frontends.agents import match_settings, packet
from tests.bot.frontends.v5 import messages
from tests.bot.frontends.v5.messages import IN_AIR, JUMPING, ON_GROUND, Translator

NO_PREDICTION = SimpleNamespace(slices=[])


def standard_field():
    arena, field = new_arena(), FieldInfoPacket(num_boosts=34)
    for spot, pad in zip(field.boost_pads, arena.get_boost_pads(), strict=False):
        spot.location.x, spot.location.y, spot.location.z = pad.get_pos().as_tuple()
        spot.is_full_boost = pad.is_big
    return field


def rolling(speed, time=10.0):
    """v4's prediction of a ball that sets off along x at 10 s."""
    made = BallPrediction(num_slices=360)
    for index, piece in enumerate(made.slices):
        piece.game_seconds = time + index / 60
        at = piece.physics.location
        at.x, at.y, at.z = -1200 + speed * (piece.game_seconds - 10), 500, 93.15
        piece.physics.velocity.x = speed
    return made


def as_v5(prediction, time=10.0):
    def piece(row):
        physics = messages.physics(Physics.from_buffer_copy(row[1:].tobytes()))
        return SimpleNamespace(game_seconds=float(row[0]), physics=physics)

    return SimpleNamespace(slices=list(map(piece, messages.prediction_rows(prediction, time))))


def read(change=lambda made: None, **match):
    game = Translator(FieldInfoPacket())
    made = game.packet(packet())
    change(made)
    reader = PacketReader(game.field_info, messages.match_configuration(**match))
    return reader.read(made, NO_PREDICTION, 0, False)


@pytest.mark.parametrize("index", [0, 1])
def test_the_same_situation_gives_the_same_world_through_either_version(index):
    field, made, prediction = standard_field(), packet(cars=5), rolling(400)
    made.num_boost, made.teams[1].score = 34, 3
    for slot, state in enumerate(made.game_boosts):
        state.is_active, state.timer = slot not in (3, 13, 20), slot / 10
    made.game_cars[1].has_wheel_contact, made.game_cars[1].jumped = False, True
    made.game_cars[2].is_demolished = made.game_cars[3].double_jumped = True
    made.game_cars[4].physics.rotation.roll, made.game_cars[4].physics.velocity.x = 1, 700
    made.game_ball.collision_shape.type, made.game_ball.collision_shape.sphere.diameter = 1, 300
    settings = match_settings(boost_strength="10x", ball_max_speed="Fast")
    old = V4Reader(lambda: field, lambda: settings, lambda: prediction).read(made, index, True)

    game = Translator(field)
    match = messages.match_configuration(
        mutators=messages.mutators(boost_strength=4, ball_max_speed=2, audio=1)
    )
    reader = PacketReader(game.field_info, match)
    new = reader.read(game.packet(made), as_v5(prediction), index, True)

    assert new._replace(path=None, pads=()) == old._replace(path=None, pads=())
    assert sorted(pad[:3] for pad in new.pads) == sorted(pad[:3] for pad in old.pads)
    # A pad's number, which TMCP passes on, is each version's own.
    assert [pad.slot for pad in new.pads if pad.wait] == [3, 14, 19]
    assert new.path.position(12.0).z == 150  # the large ball's radius
    for time in (10.1, 12.0, 15.9):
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


def test_a_car_on_the_point_of_respawning_is_still_demolished():
    assert read(lambda made: setattr(made.players[1], "demolished_timeout", 0.0)).opponents == ()


@pytest.mark.parametrize("missing", ["balls", "players"])
def test_with_no_ball_or_no_car_there_is_no_world(missing):
    assert read(lambda made: getattr(made, missing).clear()) is None


def test_cars_move_only_at_a_kickoff_and_in_play():
    def live(phase):
        return read(lambda made: setattr(made.match_info, "match_phase", phase)).live

    assert [phase for phase in range(8) if live(phase)] == [messages.KICKOFF, messages.ACTIVE]


@pytest.mark.parametrize(
    "match",
    [
        {"game_map_upk": "Labs_4v4_Arena15_Retro_P"},
        {"game_mode": 5},
        {"mutators": messages.mutators(gravity=4)},
        {"mutators": messages.mutators(multi_ball=1)},
    ],
)
def test_what_only_v5_can_play_stands_rehearsal_down(match):
    assert read(**match).rules.unmodelled


def test_the_prediction_is_converted_again_only_when_it_changes_or_ages():
    game = Translator(FieldInfoPacket())
    reader = PacketReader(game.field_info, messages.match_configuration())

    def path(speed, time):
        prediction = as_v5(rolling(speed, time), time)
        return reader.read(game.packet(packet(time)), prediction, 0, False).path

    first = path(100, 10.0)
    assert path(100, 10.1) is first
    assert path(102, 10.1).velocity(11).x == 102
    assert path(102, 11.0).end > 16.9
