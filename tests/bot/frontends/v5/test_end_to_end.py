"""Tangent, started from its bot.toml by the host's seat, through the official library."""

import json
import shutil
from contextlib import closing
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from tangent_lab.cli import main
from tangent_lab.host.bots import read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.protocol import Message, Reply
from tangent_lab.host.remote import BotError, RemoteBot
from tangent_lab.host.v5.greeting import launch
from tangent_lab.host.v5.view import ACTIVE, PAUSED, REPLAY
from tests.v5 import V5, Game, needs_library, seats_python  # noqa: F401

pytestmark = needs_library
PATIENT = Conditions(timeout=120, bot_output=True)  # An emulated bot is slow to start.

TAP_IN = """
from functools import partial
from math import pi

from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import Score
from tangent_lab.scenarios.layout import BALL_REST, Ball, Car, Layout


@family(partial(Score, within=3))
def tap_in_on_v5(rng):
    return Layout(Ball((100, 4700, BALL_REST)), [Car((0, 4100, 17), (0, pi / 2, 0), (0, 1000, 0))])
"""


def seated(toml=V5 / "bot.toml", greet=lambda greeting: greeting):
    game, bot = Game(), read_bot(toml)
    request = launch(bot, game.start, game.players, game.rules, PATIENT)
    remote = RemoteBot(bot, PATIENT)
    remote.send(request._replace(greeting=greet(request.greeting)))
    return closing(remote)


@pytest.fixture(scope="module")
def tangent():
    with seated() as remote:
        remote.receive()
        yield remote


@pytest.fixture
def entry(tmp_path):
    """The bot.toml of an entry that has been unpacked, and given its environment."""
    zipped = str(tmp_path / "entry.zip")
    assert CliRunner().invoke(main, ["pack", zipped, "--rlbot", "5"]).exit_code == 0
    with ZipFile(zipped) as archive:
        archive.extractall(folder := tmp_path / "Mes bots é")
    try:
        (folder / "Tangent" / ".venv").symlink_to(V5 / ".venv")
    except OSError:  # Windows keeps links for its administrators.
        shutil.copytree(V5 / ".venv", folder / "Tangent" / ".venv")
    return folder / "Tangent" / "bot.toml"


def show(remote, time, phase=ACTIVE, cars=2, mail=(), **changes):
    """The bot's answer to one packet, which must hold no error."""
    tick = Game(cars).view.tick()._replace(mail=list(mail))
    vars(tick.packet.match_info).update(match_phase=phase, seconds_elapsed=float(time))
    vars(tick.packet).update(changes)
    remote.send([tick])
    reply = Reply._make(*remote.receive())
    assert reply.errors == []
    return reply


def goes_for_the_ball(remote, time):
    answers = [show(remote, time + tick / 120).controls for tick in range(12)]
    return any(throttle > 0 and steer > 0 for throttle, steer, *_ in answers)


def test_a_pause_holds_the_controls_and_play_resumes_after_it(tangent):
    assert goes_for_the_ball(tangent, 10)
    before = show(tangent, 10.1).controls
    assert [show(tangent, 10.1, PAUSED).controls for _ in range(3)] == [before] * 3
    assert goes_for_the_ball(tangent, 10.11)


def test_a_goal_replay_with_no_ball_is_sat_out(tangent):
    assert show(tangent, 20, REPLAY, balls=[]).controls[0] == 0
    show(tangent, 21, REPLAY)
    assert goes_for_the_ball(tangent, 30)


def test_it_draws_only_while_the_server_lets_it(tangent):
    def drawn(time, status):
        told = Message("RenderingStatus", index=0, is_bot=True, status=status)
        groups = show(tangent, time, mail=[told]).groups or {}
        return {shape[0] for shapes in groups.values() for shape in shapes}

    assert drawn(40, status=False) == set()
    assert drawn(41, status=True) == {"text3d", "line", "rect3d"}
    assert drawn(42, status=False) == set()


def test_it_speaks_tmcp_to_its_team_and_survives_whatever_it_hears(tangent):
    contents = (b"", b"\xff\xfe\x00", b"[" * 60_000, b'{"tmcp_version": [1, 0]}')
    heard = [Message("MatchComm", index=2, team=0, content=content) for content in contents]
    reply = show(tangent, 50, cars=3, mail=heard)
    (call,) = reply.mail
    assert (call.team_only, call.display, reply.role) == (True, None, "attack")
    said = json.loads(call.content)
    assert said.keys() == {"tmcp_version", "action"}
    assert said["action"]["type"] == "BALL"


def test_greeted_in_reverse_with_a_heavy_ball_it_plays_and_names_the_mutator(capfd):
    def heavy_and_reversed(greeting):
        greeting[0].mutators.ball_weight = 2
        return greeting[::-1]

    with seated(greet=heavy_and_reversed) as remote:
        remote.receive()
        assert goes_for_the_ball(remote, 10)
    assert "without rehearsal: the ball weight mutator" in capfd.readouterr().err


def test_the_packed_entry_scores_on_both_colours_and_is_held_to_its_settings(entry, tmp_path):
    (family := tmp_path / "tap_in.py").write_text(TAP_IN)
    runs = ("--runs", "2", "--jobs", "1", "--timeout", "120", "--json", tmp_path / "runs.json")
    result = CliRunner().invoke(main, list(map(str, ("scenarios", family, "--bot", entry, *runs))))
    assert result.exit_code == 0, result.output
    played = json.loads((tmp_path / "runs.json").read_text())["runs"]
    assert [(run["outcome"], run["errors"]) for run in played] == [("pass", 0)] * 2

    entry.with_name("bot.cfg").write_text("[Bot Parameters]\nrehearsal = False\nlevel = 9\n")
    with seated(entry) as remote, pytest.raises(BotError, match="level = '9' is not allowed"):
        remote.receive()
