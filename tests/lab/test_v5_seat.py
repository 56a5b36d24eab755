"""Bots on the official v5 library, in the host: what they are served, and how they fail."""

import json
import sys
from itertools import count
from pathlib import Path
from textwrap import dedent, indent

import psutil
import pytest

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.remote import BotError, BotPool
from tangent_lab.host.rules import MUTATORS, Rules
from tangent_lab.host.session import Session
from tangent_lab.scenarios.layout import Ball, Car
from tests.lab.helpers import advance, all_gone, place, row
from tests.v5 import DOWNFIELD, PYTHON, needs_library, seats_python  # noqa: F401

pytestmark = needs_library
in_a_posix_shell = pytest.mark.skipif(sys.platform == "win32", reason="its command is for sh")

BOT = """\
import json, os, time
from rlbot import flat
from rlbot.managers import Bot


class Probe(Bot):
    ticks = 0
    heard = ()

    def say(self, *facts):
        with self.renderer.context():
            self.renderer.draw_string_2d(json.dumps(facts, default=str), 0, 0, 1)

    def handle_match_comm(self, index, team, content, display, team_only):
        self.heard += ((index, team, content.decode()),)

    def retire(self):
        open("retired", "w").close()

    def get_output(self, packet):
        self.ticks += 1
{tick}
        return flat.ControllerState()


Probe().run()
"""
TOML = """\
[settings]
name = {name}
agent_id = "tests/probe"
run_command = {command}
run_command_linux = {command}
{more}
"""
PLAYS = f'"{PYTHON}" bot.py'
WITH_A_CHILD = "sleep 60 & echo $$ $! > pids; "


@pytest.fixture
def write_v5(tmp_path):
    """Writes a bot whose get_output runs `tick`, and returns its bot.toml."""
    numbers = count()

    def write(tick="", *, command=PLAYS, name="Probe", more=""):
        (folder := tmp_path / f"v5 bot {next(numbers)}").mkdir()
        (folder / "bot.py").write_text(BOT.format(tick=indent(dedent(tick), 8 * " ")))
        text = TOML.format(name=json.dumps(name), command=json.dumps(command), more=more)
        (folder / "bot.toml").write_text(text)
        return folder / "bot.toml"

    return write


def said(session, car=0):
    return json.loads(session.frame.labels[car])


def test_it_plays_beside_a_v4_bot_on_both_colours_and_its_name_stays_text(tangent, write_v5):
    name = "[red]$(touch x)\x1b</script>"
    tick = """
    open("phases", "a").write(f"{self.team}{packet.match_info.match_phase} ")
    return flat.ControllerState(throttle=1, boost=True)
    """
    toml = write_v5(tick, name=name)
    games = ("--size", 2, "--games", 2, "--seconds", 1, "--no-overtime", "--tick-rate", 10)
    output = tangent("match", f"{toml}+sparring", "sparring", *games, "--jobs", 1)
    assert row(output, "Cars")[0] == "[red]$(touch x)?</script>"
    assert {*row(output, "Errors")} == {"0"}
    phases = dict.fromkeys(toml.with_name("phases").read_text().replace("MatchPhase.", "").split())
    for team in "01":
        assert [p[1:] for p in phases if p[0] == team][:3] == ["Countdown", "Kickoff", "Active"]
    assert toml.with_name("retired").exists() and not toml.with_name("x").exists()


def test_it_is_served_its_car_the_rules_and_the_prediction_on_loopback(start, write_v5):
    tick = """
    me, rules = packet.players[self.index], self.match_config.mutators
    slices = self.ball_prediction.slices
    self.say(
        (self.index, self.team, me.name, me.last_input.steer),
        (rules.boost_amount, rules.boost_strength, rules.demolish, rules.gravity, rules.max_score),
        (len(slices), slices[0].game_seconds - packet.match_info.seconds_elapsed),
        (slices[119].physics.location.x, slices[119].physics.velocity.z),
        (self._game_interface.socket.getpeername()[0], os.environ["PATH"]),
    )
    return flat.ControllerState(steer=0.5)
    """
    last_options = {name: [*options][-1] for name, options in MUTATORS.items()}
    rules = Rules(countdown=False, mutators=last_options | {"gravity": "Low"})
    session = start("idle", write_v5(tick), rules=rules)
    place(session, Ball((1000, 0, 1000), (500, 0, 0)))
    advance(session, 3)
    car, mutators, timing, ball, (address, path) = said(session, 1)
    assert car == [1, 1, "Probe", 0.5]
    options = [option.partition(".")[2] for option in mutators]
    assert options == ["NoBoost", "Ten", "OnContactFf", "Low", "FiveGoals"]
    assert timing == pytest.approx([720, 1 / 120], abs=1e-4)
    assert ball == pytest.approx([1500, -325], abs=5)
    assert address == "127.0.0.1"
    assert sys.prefix == sys.base_prefix or str(Path(sys.executable).parent) not in path


def test_team_messages_cross_the_versions_and_stay_in_the_team(start, write_v5, write_bot):
    new = write_v5("""
    if self.ticks == 1 and self.team == 0:
        self.send_match_comm(b'{"from": "v5"}', team_only=True)
    self.say(*self.heard)
    """)
    old = write_bot("""
    if self.ticks == 1:
        self.matchcomms.outgoing_broadcast.put("v4")
    self.say(list(self.matchcomms.incoming_broadcast.queue))
    """)
    advance(session := start(new, new, old), 4)
    assert said(session, 0) == said(session, 1) == [[2, 0, '"v4"']]
    assert session.frame.labels[2] == str([{"team": 0, "index": 0, "from": "v5"}])


def test_its_drawings_state_and_settings_take_effect(write_v5, pool):
    tick = """
    pen, ahead = self.renderer, flat.CarAnchor(0, flat.Vector3(100, 0, 0))
    with pen.context():
        pen.draw_string_2d(f"Probe: {os.environ['PACE']}", 0.5, 0.5, 1, pen.red)
        pen.draw_line_3d(ahead, flat.BallAnchor(), pen.blue)
        pen.draw_line_3d(ahead, flat.CarAnchor(9), pen.blue)
    raised = flat.DesiredBallState(flat.DesiredPhysics(flat.Vector3Partial(z=900)))
    state = flat.DesiredGameState([raised], [flat.DesiredCarState(boost_amount=77)])
    self._game_interface.send_msg(state)  # In rlbot 2.0.0b56, set_game_state raises.
    """
    bot = read_bot(write_v5(tick, more='environment = {PACE = "slow"}'))
    setup = Rules(state_setting=True), Conditions(), 0, pool
    session = Session([Player(bot.with_settings({"pace": "fast"}), 0)], *setup, drawings=True)
    place(session, Ball((1000, 0, 500)), Car((0, 2000, 17), DOWNFIELD))
    session.tick()
    assert session.links[0].health.first_error == ""
    ((text, line),) = session.frame.drawings[0].values()
    assert text == ("text2d", "#ff0000ff", (960, 540, 0), 1, "Probe: fast")
    assert (*line[2], *line[3]) == pytest.approx((0, 1900, 17, 1000, 0, 500), abs=0.1)
    assert session.frame.labels == ["fast"]
    assert (session.ball.x, session.ball.z) == pytest.approx((1000, 900), abs=0.1)
    assert session.frame.packet.game_cars[0].boost == 77
    with pytest.raises(LabError, match=r"no variable level .* It has: PACE"):
        Session([Player(bot.with_settings({"level": 3}), 0)], *setup)


def test_a_slow_tick_is_waited_for_and_a_failed_one_is_counted(start, write_v5):
    tick = """
    began = time.process_time()
    while self.ticks == 1 and time.process_time() < began + 0.6:
        pass
    if self.ticks == 2:
        raise KeyError("no such plan")
    if self.ticks == 4:
        self.send_match_comm(b'tangent-host:{"error": "guarded", "role": "guard"}')
    return flat.ControllerState(steer=float("nan") if self.ticks == 3 else self.ticks / 8)
    """
    session, steering = start(write_v5(tick), delay=(0, 0)), []
    for _ in range(5):
        session.tick()
        steering.append(8 * session.frame.controls[0][1])
    health = session.links[0].health
    assert (steering, health.errors, session.frame.roles) == ([1, 1, 1, 4, 5], 3, ["guard"])
    assert "It sent no controls" in health.first_error and "no such plan" in health.first_error


@in_a_posix_shell
@pytest.mark.parametrize(
    ("tick", "command", "message"),
    [
        ("print('bye'); os._exit(7)", PLAYS, "failed: it ended with exit code 7.*bye"),
        ("while True: pass", PLAYS, "hung in a tick"),
        ("1 / 0", PLAYS, "silent for 2 s, and did not send controls.*ZeroDivisionError"),
        ("", "no-such-program", "failed to load: it ended with exit code 127.*no-such-program"),
        ("", "sleep 60", "failed to load: it was silent for 2 s, and did not connect"),
        ("", f"RLBOT_AGENT_ID=other {PLAYS}", "connected as 'other', not as its agent_id"),
    ],
    ids=["dies", "hangs", "is silent", "is missing", "never connects", "has another id"],
)
def test_a_bot_that_fails_is_named_and_nothing_is_left(
    write_v5, monkeypatch, tick, command, message
):
    monkeypatch.setattr("tangent_lab.host.remote._LOAD_PATIENCE", 100)
    toml = write_v5(tick, command=WITH_A_CHILD + command)
    before = psutil.Process().children(recursive=True)
    with pytest.raises(BotError, match=f"(?s)^Probe .*{message}"), BotPool() as pool:
        players = [Player(read_bot(toml), 0)]
        advance(Session(players, Rules(), Conditions(timeout=2), 0, pool), 200)
    assert all_gone(toml)
    assert set(psutil.Process().children(recursive=True)) <= set(before)


def test_a_hivemind_is_refused_a_second_car(start, write_v5):
    toml = write_v5(more="hivemind = true")
    with pytest.raises(LabError, match="is a hivemind"):
        start(toml, toml, teams=[0, 0])
