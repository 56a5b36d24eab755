"""What a v5 bot is shown of a game, and what the two versions hear of each other."""

import json

import pytest

from tangent_lab.host.frame import Phase
from tangent_lab.host.protocol import Chat, Message
from tangent_lab.host.v5 import view
from tangent_lab.host.v5.greeting import field_info
from tangent_lab.host.v5.mail import for_v4, for_v5
from tangent_lab.scenarios.layout import BALL_REST, Ball, Car
from tests.v5 import DOWNFIELD, UPFIELD, Game


@pytest.fixture(params=[1, -1], ids=["plain", "turned"])
def game(request):
    """The simulator may be half a turn from the game."""
    games = (Game(seed=seed) for seed in range(20))
    return next(game for game in games if game.pitch.sign == request.param)


def test_a_jump_leaves_a_flip_for_a_second_and_a_quarter():
    game = Game(gravity="Low")
    assert (game.step().air_state, game.step().dodge_timeout) == (view.ON_GROUND, -1)
    rising = game.step(10, jump=True)
    assert (rising.air_state, rising.has_jumped, rising.last_input.jump) == (
        view.JUMPING,
        True,
        True,
    )
    floating = game.step(60)
    assert (floating.air_state, floating.last_input.jump) == (view.IN_AIR, False)
    assert floating.dodge_timeout == pytest.approx(0.75, abs=0.02)
    late = game.step(95)
    assert (late.air_state, late.dodge_timeout) == (view.IN_AIR, -1)


def test_a_double_jump_shows_for_thirteen_ticks():
    game = Game()
    game.step(20, jump=True), game.step()
    states = [game.step(jump=True).air_state for _ in range(15)]
    assert states == [view.DOUBLE_JUMPING] * 13 + [view.IN_AIR] * 2
    car = game.step()
    assert (car.has_double_jumped, car.has_dodged, car.dodge_timeout) == (True, False, -1)


def test_a_dodge_has_its_direction_and_age_until_the_car_lands(game):
    game.step(20, jump=True), game.step()
    car = game.step(30, jump=True, pitch=-0.8, yaw=0.6, boost=True, throttle=1.0)
    assert (car.air_state, car.has_dodged, car.has_double_jumped) == (view.DODGING, True, False)
    assert (car.dodge_dir.x, car.dodge_dir.y) == pytest.approx((0.8, 0.6), abs=0.01)
    assert car.dodge_elapsed == pytest.approx(0.25, abs=0.01)
    assert (car.last_input.throttle, car.last_input.pitch) == (1.0, -0.8)
    assert car.boost == pytest.approx(60 - 100 / 12, abs=0.05)  # not rounded
    landed = game.step(400)
    assert (landed.air_state, landed.has_dodged, landed.dodge_elapsed) == (view.ON_GROUND, False, 0)


def test_each_car_keeps_its_own_latest_touch(game):
    assert [car.latest_touch for car in game.packet().players] == [None, None]
    ball, parked = Ball((1000, 0, BALL_REST)), Car((3000, 3000, 17), UPFIELD)
    game.place(ball, Car((1000, -200, 17), UPFIELD, (0, 1000, 0)), parked)
    game.step(24)
    game.place(ball, parked, Car((1000, 200, 17), DOWNFIELD, (0, -1000, 0)))
    game.step(24)
    first, second = (car.latest_touch for car in game.packet().players)
    assert 10 < first.game_seconds < 10.2 < second.game_seconds
    assert first.normal.y > 0.5 and second.normal.y < -0.5
    assert first.location.x == pytest.approx(1000, abs=5)


def test_a_demolished_car_counts_down_to_its_return():
    game = Game(respawn_time="2 Seconds")
    assert game.step().demolished_timeout == -1
    game.pitch.demolish(0)
    assert game.step(60).demolished_timeout == 1.5
    assert game.step(180).demolished_timeout == -1


def test_a_pad_that_is_taken_is_the_one_that_the_field_lists_there(game):
    spots = [pad.location for pad in field_info(game.start.field_info).boost_pads]
    assert [(at.y, at.x) for at in spots] == sorted((at.y, at.x) for at in spots)
    game.place(Ball((0, 0, BALL_REST)), Car((spots[13].x, spots[13].y, 17), UPFIELD, boost=0))
    game.step(3)
    assert [slot for slot, pad in enumerate(game.packet().boost_pads) if not pad.is_active] == [13]


def test_the_prediction_is_the_ball_on_each_of_the_next_720_ticks(game):
    game.place(Ball((500, 0, 800), (900, 300, 0)))
    game.step(60)  # the last tick before its spare slices run out
    slices = game.slices().copy()
    assert len(slices) == 720
    for row in slices[:200]:  # through a bounce
        game.step()
        packet = game.packet()
        at = packet.balls[0].physics.location
        assert (*row[:3], row[-1]) == pytest.approx(
            (at.x, at.y, at.z, packet.match_info.seconds_elapsed), abs=0.001
        )


def test_the_clock_counts_up_in_overtime_and_a_goal_is_not_a_countdown():
    game = Game()
    info = game.frame.packet.game_info
    info.is_overtime, info.game_time_remaining, game.frame.phase = True, -12, Phase.GOAL
    shown = game.packet().match_info
    assert (shown.game_time_remaining, shown.match_phase) == (12, view.GOAL_SCORED)


def test_a_call_for_the_ball_crosses_between_the_versions_with_its_sender():
    call = {"tmcp_version": [1, 0], "action": {"type": "BALL", "time": 3}}
    (heard,) = for_v4(Message("MatchComm", index=2, team=1, content=json.dumps(call).encode()))
    assert json.loads(heard) == call | {"team": 1, "index": 2}
    (back,) = for_v5(heard, sender=3, team=1)
    assert (back.index, back.team, json.loads(back.content)["action"]) == (3, 1, call["action"])


def test_what_the_other_version_cannot_hear_is_dropped():
    assert for_v5(Chat(0, 0, False, 1), 0, 0) == []
    for content in (b"", b"\xff\x00", b"[" * 60_000):
        assert for_v4(Message("MatchComm", index=2, team=1, content=content)) == []
