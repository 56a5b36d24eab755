"""`tangent match`, as a user runs it."""

import signal
import subprocess
import sys

import psutil
import pytest

from tests.lab.helpers import ROOT, row

SHORT = ("--seconds", 1, "--no-overtime", "--jobs", 1)
TAKES_A_SPEED = """
@staticmethod
def create_agent_configurations(config):
    config.get_header("Bot Parameters").add_value("speed", float, default=0.0)

def load_config(self, header):
    self.speed = header.getfloat("speed")
"""


def test_a_parallel_series_adds_goals_by_name_across_colours(tangent, write_bot):
    cheat = write_bot(
        """
        in_their_net = Physics(Vector3(0, -5400 if self.team else 5400, 100))
        if packet.game_info.is_round_active:
            self.set_game_state(GameState(BallState(in_their_net)))
        """,
        module="from rlbot.utils.game_state_util import *",
        name="Cheat",
    )
    config = cheat.with_name("rlbot.cfg")
    text = (ROOT / "rlbot.cfg").read_text().replace("_1 = bot.cfg", f"_1 = {write_bot()}")
    config.write_text(
        text.replace("[Mutator Configuration]", "[Mutator Configuration]\nMax Score = 3 Goals")
    )
    output = tangent("match", "--config", config, "--games", 2, "--jobs", 2)
    assert "Seed 0: Cheat (blue) 3 - 0 Probe" in output
    assert "Seed 1: Cheat (orange) 3 - 0 Probe" in output
    low = int(output.split("Cheat 6 - 0 Probe; goal share 100% (")[1].split()[0])
    assert low <= 29, "six goals from three kickoffs are worth three at most"
    assert "From kickoffs 6 - 0, in open play 0 - 0" in output


def test_tangent_meets_the_sparring_partner_by_default(tangent):
    output = tangent("match", *SHORT)
    assert row(output, "Cars") == ["Tangent", "Sparring partner"]
    assert row(output, "Errors") == ["0", "0"]


def test_a_mixed_team_is_reported_car_by_car(tangent):
    output = tangent("match", "sparring+idle", "idle", *SHORT)
    assert row(output, "Cars") == ["Sparring partner", "Idle"]
    assert row(output, "Teamwork") == ["Double commits", "Teammate bumps"]


def test_body_changes_the_first_teams_car(tangent):
    output = tangent("match", "idle", "idle", "--body", "merc", *SHORT)
    assert row(output, "Body") == ["Merc", "Octane"]


def test_errors_are_shown_and_a_name_stays_text(tangent, write_bot):
    bot = write_bot("if self.ticks < 4: 1 / 0", name="[red]é:smile:[/x]\x1b[2J")
    output = tangent("match", bot, "idle", *SHORT)
    assert row(output, "Cars")[0] == "[red]é:smile:[/x]?[2J"
    assert row(output, "Errors") == ["3", "0"] and "ZeroDivisionError" in output


def test_set_reaches_the_first_bot_only(tangent, write_bot):
    bot = write_bot("assert self.speed == 0", methods=TAKES_A_SPEED)
    first, second = row(tangent("match", bot, bot, "--set", "Speed=2", *SHORT, code=1), "Errors")
    assert int(first) > 0 and second == "0"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("sped=1", "no parameter sped. Did you mean speed"),
        ("speed=1,5", "speed takes a float, not '1,5'"),
    ],
)
def test_a_bad_setting_is_refused(tangent, write_bot, setting, message):
    bot = write_bot(methods=TAKES_A_SPEED)
    assert message in tangent("match", bot, "idle", "--set", setting, code=1)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ({"module": "import absent"}, "failed to load: ModuleNotFoundError"),
        ({"methods": "def initialize_agent(self): 1 / 0"}, "failed to load: ZeroDivisionError"),
        ({"tick": "import sys; sys.exit('bye')"}, "exit code 1. Its last output: bye"),
        ({"tick": "while True: pass"}, "hung in a tick"),
    ],
)
def test_a_broken_bot_ends_in_one_message_that_names_it(tangent, write_bot, bot, message):
    output = tangent("match", "idle", write_bot(**bot), "--timeout", 2, code=1)
    assert output.startswith("Error: Probe (") and message in output
    assert len(output.splitlines()) == 1


def test_a_bot_that_dies_in_one_game_stops_the_others(tangent, write_bot):
    bot = write_bot("if self.team == 1: import os; os._exit(7)")
    output = tangent("match", bot, "idle", "--games", 2, "--jobs", 2, "--seconds", 20000, code=1)
    assert "exit code 7" in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--delay", "4"], "not 0, 1, 2 or 3"),
        (["--loss", "nan"], "not a number"),
        (["--seconds", "1e9"], "not in the range"),
        (["--size", "5"], "not in the range"),
        (["--set", "speed"], "not KEY=VALUE"),
        (["idle", "--config", "rlbot.cfg"], "names the bots itself"),
    ],
)
def test_a_bad_option_is_refused(tangent, arguments, message):
    assert message in tangent("match", *arguments, code=2)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_an_interrupted_series_reports_the_games_that_finished():
    arguments = ["match", "idle", "idle", "--games", "500", "--seconds", "1", "--jobs", "2"]
    command = [sys.executable, "-u", "-m", "tangent_lab", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline().startswith("Seed")
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        output = process.stdout.read()
    assert process.returncode == 130 and "Stopped after" in output and "Idle 0 - 0" in output
    _, alive = psutil.wait_procs(children, timeout=10)
    assert not [child for child in alive if child.status() != psutil.STATUS_ZOMBIE]
