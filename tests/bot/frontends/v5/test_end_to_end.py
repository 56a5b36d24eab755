"""Tangent, started from its bot.toml, through the official library and a real socket."""

import json
from itertools import permutations
from pathlib import Path

import pytest
from click.testing import CliRunner
from rlbot.utils.structures.game_data_struct import FieldInfoPacket

from tangent_lab.cli import main
from tests.bot.frontends.agents import packet
from tests.bot.frontends.v5 import messages
from tests.bot.frontends.v5.messages import ACTIVE, PAUSED, REPLAY, Translator, message
from tests.bot.frontends.v5.server import PATIENCE, PYTHON, Server

pytestmark = pytest.mark.skipif(
    not PYTHON.exists(), reason="needs RLBot v5's library in v5/.venv, and its wheels need x86-64"
)

GAME = Translator(FieldInfoPacket())
GREETING = (messages.match_configuration(), GAME.field_info, messages.team_info(0, 0))


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        server.send(*GREETING)
        server.receive_until("InitComplete")
        yield server
        assert "Traceback" not in server.log
        assert "without rehearsal" not in server.log


def show(server, time, phase=ACTIVE, cars=2, **changes):
    """The bot's messages in answer to one packet, the last of which has its controls."""
    made = GAME.packet(packet(time, cars))
    made.match_info.match_phase = phase
    vars(made).update(changes)
    server.send(made)
    return server.receive_until("PlayerInput")


def goes_for_the_ball(server, time):
    answers = [show(server, time + tick / 120)[-1].controller_state for tick in range(12)]
    return any(out.throttle > 0 and out.steer > 0 for out in answers)


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_the_greeting_may_come_in_any_order_and_the_bot_leaves_when_told_or_cut_off(order):
    with Server() as server:
        (hello,) = server.receive_until("ConnectionSettings")
        assert hello.agent_id == server.agent_id
        assert hello.close_between_matches and hello.wants_ball_predictions and hello.wants_comms
        server.send(*(GREETING[part] for part in order))
        server.receive_until("InitComplete")
        if order[0]:
            server.send(message("DisconnectSignal"))
        else:
            server.hang_up()
        assert server.bot.wait(PATIENCE) == 0


def test_a_pause_holds_the_controls_and_play_resumes_after_it(server):
    assert goes_for_the_ball(server, 10)
    before = show(server, 10.1)[-1]
    assert [show(server, 10.1, PAUSED)[-1] for _ in range(3)] == [before] * 3
    assert goes_for_the_ball(server, 10.11)


def test_a_goal_replay_with_no_ball_is_sat_out(server):
    assert show(server, 20, REPLAY, balls=[])[-1].controller_state.throttle == 0
    show(server, 21, REPLAY)
    assert goes_for_the_ball(server, 30)


def test_it_draws_only_while_the_server_lets_it(server):
    def drawn(time):
        groups = [sent for sent in show(server, time) if sent.kind == "RenderGroup"]
        return {shape.variety.kind for group in groups for shape in group.render_messages}

    assert drawn(40) == set()
    server.send(message("RenderingStatus", index=0, is_bot=True, status=True))
    assert drawn(41) == {"String3D", "PolyLine3D", "Rect3D"}
    server.send(message("RenderingStatus", index=0, is_bot=True, status=False))
    assert drawn(42) == set()


def test_it_speaks_tmcp_to_its_team_and_survives_whatever_it_hears(server):
    for content in (b"", b"\xff\xfe\x00", b"[" * 60_000, b'{"tmcp_version": [1, 0]}'):
        server.send(message("MatchComm", index=2, team=0, content=content))
    call, _ = show(server, 50, cars=3)
    assert (call.kind, call.team_only, call.display) == ("MatchComm", True, None)
    said = json.loads(call.content)
    assert said.keys() == {"tmcp_version", "action"}
    assert said["action"]["type"] == "BALL"


def test_a_mutator_that_cannot_be_simulated_is_named():
    with Server() as server:
        heavy = messages.match_configuration(mutators=messages.mutators(ball_weight=2))
        server.send(heavy, *GREETING[1:])
        assert goes_for_the_ball(server, 10)
        assert "without rehearsal: the ball weight mutator" in server.log


def test_it_scores_on_both_colours():
    relay = str(Path(__file__).with_name("relay.ini"))
    length = ("--games", "2", "--seconds", "30", "--no-overtime", "--mutator", "max_score=1 Goal")
    result = CliRunner().invoke(main, ["match", relay, "idle", *length, "--jobs", "1"])
    assert result.exit_code == 0, result.output
    for colour in ("blue", "orange"):
        assert f"Tangent on v5 ({colour}) 1 - 0" in result.output
