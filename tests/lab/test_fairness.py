"""No seat and no colour has an edge where two cars arrive on the same tick."""

from collections import Counter
from math import atan2, hypot, pi
from random import Random

import pytest
from pytest import approx

from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.game.pitch import Pitch
from tangent_lab.host.protocol import NO_CONTROLS, plain_state
from tangent_lab.host.rules import Rules
from tangent_lab.scenarios.layout import Ball, Car, Layout, driving
from tests.lab.helpers import OUT_OF_THE_WAY, advance, place


@pytest.fixture(scope="module")
def players():
    return [Player(read_bot("idle"), team) for team in (0, 1)]


def after(players, seed, ticks, *cars):
    pitch = Pitch(players, Rules(), 0, Random(seed))
    pitch.set_state(plain_state(Layout(OUT_OF_THE_WAY, cars).game_state()))
    for _ in range(ticks):
        pitch.step([NO_CONTROLS] * 2)
    return [car.get_state() for car in pitch.cars]


@pytest.mark.parametrize(
    ("orange", "demolished"),
    [
        (driving(10, 200, -pi / 2, 2300, 0), [True, True]),
        (driving(10, 200, -pi / 2, 1500, 0), [False, True]),
        (driving(-330, 130, 0, 2300, 0), [False, True]),
    ],
    ids=["head-on", "slower", "crossing"],
)
def test_two_supersonic_cars_that_meet_head_on_both_explode(players, orange, demolished):
    for seed in range(4):
        cars = after(players, seed, 30, driving(0, -300, pi / 2, 2300, 0), orange)
        assert [car.is_demoed for car in cars] == demolished


def test_a_dead_heat_for_a_pad_goes_to_either_seat(players):
    cars = [Car((3584, y, 100), (0, 0, 0), boost=0) for y in (-100, 100)]
    first_seat_won = sum(after(players, seed, 1, *cars)[0].boost > 0 for seed in range(40))
    assert 12 <= first_seat_won <= 28


def test_a_dead_heat_at_kickoff_goes_to_either_colour(players):
    """Two cars that drive and jump alike. RocketSim alone sends each spawn's ball one way."""
    pitch, sent = Pitch(players, Rules(), 0, Random(0)), Counter()
    for _ in range(60):
        pitch.set_kickoff()
        spawn = round(pitch.sign * pitch.cars[0].get_state().pos.x / 256)
        while not pitch.touches:
            pitch.step([charge(car.get_state()) for car in pitch.cars])
        for _ in range(30):
            pitch.step([NO_CONTROLS] * 2)
        sent[spawn, pitch.sign * pitch.arena.ball.get_state().vel.y > 0] += 1
    assert len(sent) == 10
    assert 20 <= sum(count for (_, north), count in sent.items() if north) <= 40


def charge(car):
    nose = car.rot_mat.forward
    turn = (atan2(-car.pos.y, -car.pos.x) - atan2(nose.y, nose.x) + pi) % (2 * pi) - pi
    return 1, max(-1, min(1, 3 * turn)), 0, 0, 0, True, hypot(car.pos.x, car.pos.y) < 450, False


def test_bots_see_the_same_game_whichever_way_the_simulator_is_turned(start):
    seen = {}
    for seed in range(6):
        session = start("idle", seed=seed)
        ball = Ball((-650, -3100, 93), (30, 20, 0), (1, 2, 3))
        place(session, ball, driving(-1100, -3400, 0.6, 1400, 0))
        advance(session, 60)
        packet = session.frame.packet
        car, touch = packet.game_cars[0].physics, packet.game_ball.latest_touch
        vectors = car.location, car.velocity, packet.game_ball.physics.angular_velocity
        assert [i for i in range(34) if not packet.game_boosts[i].is_active] == [5]
        assert touch.time_seconds
        flat = [part for v in (*vectors, touch.hit_location, session.ball) for part in (v.x, v.y)]
        seen[session.pitch.sign] = [*flat, 100 * car.rotation.yaw]
    assert seen[1] == approx(seen[-1], abs=1)
