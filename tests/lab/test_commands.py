"""The measuring commands, as a user runs them."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from tangent_lab.cli import main
from tests.lab.helpers import row
from tests.lab.measuring import DRIVES_AT_ITS_PACE, ONE_JOB, read_csv, read_json


@pytest.mark.parametrize("command", main.list_commands(None))
def test_help_has_an_example(tangent, command):
    assert f"tangent {command}" in tangent(command, "-h")


def test_scenarios_log_every_run_and_keep_a_formula_as_text(tangent, write_bot):
    bot = write_bot("self.say('@SUM(A1)'); return Controls(throttle=1, boost=True)", name="=1+1")
    output = tangent(
        "scenarios", "kickoff_back", "--bot", bot, "--runs", 2, "--csv", "a.csv", *ONE_JOB
    )
    assert row(output, "kickoff_back")[:2] == ["2/2", "100% (34 to 100)"]
    rows = read_csv("a.csv")
    assert [(r["colour"], r["outcome"]) for r in rows] == [("blue", "pass"), ("orange", "pass")]
    assert (rows[0]["bot"], rows[0]["label"]) == ("'=1+1", "'@SUM(A1)")


@pytest.mark.skipif(sys.platform == "win32", reason="shlex reads only a POSIX command line")
def test_the_printed_command_replays_a_failed_run(tangent, write_bot):
    arguments = ("--bot", write_bot(), "--seed", 5, "--runs", 2, "--delay", 2, *ONE_JOB)
    output = tangent("scenarios", "save", *arguments)
    assert "save, conceded untouched: 5 6" in output
    command = shlex.split(output.split("To watch one: ")[1])
    assert "save, conceded untouched: 5\n" in tangent(*command[1:])
    assert "--delay" in command and Path("run.html").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        ("scenarios", "--csv", "kept.png"),
        ("match", "--replay", "kept.png"),
        ("sweep", "rehearsal", "still", "--plot", "kept.png"),
        ("pack", "kept.png"),
    ],
)
def test_no_file_is_overwritten_unasked(tangent, arguments):
    Path("kept.png").write_text("mine")
    assert "--force" in tangent(*arguments, code=1)
    assert Path("kept.png").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("scenarios", "arial"), "no scenario arial. There are: first_drill"),
        (("scenarios", "--csv", "absent/a.csv"), "no folder absent"),
        (("scenarios", "--replay", "a.html"), "the limit is 100"),
        (("sweep", "absent", "still"), "no parameter absent"),
        (("tune", "--scenario", "still", "--storage", "nonsense"), "--storage cannot be opened"),
    ],
)
def test_bad_input_is_refused_before_any_work(tangent, arguments, message):
    assert message in tangent(*arguments, code=1)


def test_runs_that_finished_are_kept_when_the_bot_dies(tangent, write_bot):
    bot = write_bot("if self.team == 1: import os; os._exit(3)")
    output = tangent("scenarios", "save", "--bot", bot, "--csv", "a.csv", *ONE_JOB, code=1)
    assert "Stopped after 1 of 20" in output and len(read_csv("a.csv")) == 1


def test_a_saved_goal_is_conceded_again_unless_the_opponent_is_replaced(tangent):
    tangent("match", "idle", "sparring", "--seconds", 100, "--save-goals", "goals", *ONE_JOB)
    goal = min(Path("goals").iterdir())
    again = ("scenarios", goal, "--bot", "idle", "--runs", 2, *ONE_JOB)
    assert row(tangent(*again), str(goal))[0] == "0/2"
    assert row(tangent(*again, "--opponent", "idle"), str(goal))[0] == "2/2"
    assert "--force" in tangent("match", "--save-goals", "goals", code=1)
    goal.write_text(json.dumps(json.loads(goal.read_text()) | {"format": 4}))
    assert "has format 4" in tangent(*again, code=1)
    goal.write_text("[1")
    assert "not a saved goal" in tangent(*again, code=1)


def test_a_sweep_plays_each_value_and_plots_them(tangent, write_bot):
    bot = write_bot(**DRIVES_AT_ITS_PACE, name=r"$\broken$")
    arguments = ("--bot", bot, "--values", "0, 1", "--runs", 1, "--csv", "a.csv", *ONE_JOB)
    tangent("sweep", "pace", "kickoff_back", *arguments)
    assert [(r["value"], r["passed"]) for r in read_csv("a.csv")] == [("0", "0"), ("1", "1")]
    assert Path("sweep.png").read_bytes().startswith(b"\x89PNG")


def test_a_sweep_takes_duels_beside_scenarios(tangent, write_bot):
    bot = write_bot(**DRIVES_AT_ITS_PACE)
    files = ("--csv", "a.csv", "--json", "a.json", "--runs", 1, *ONE_JOB)
    against = ("--bot", bot, "--opponent", "idle", "--size", 2, "--values", "0,1")
    tangent("sweep", "pace", "keeper", "kickoff_back", *against, *files)
    rows = [(r["value"], r["scenario"], r["passed"], r["duel"]) for r in read_csv("a.csv")]
    assert rows[2:] == [("1", "kickoff_back", "1", ""), ("1", "", "", "keeper")]
    assert read_json("a.json")["values"]["0"]["keeper"]["scored"] == 0
    assert Path("sweep.png").read_bytes().startswith(b"\x89PNG")


def test_a_league_ranks_the_bot_that_scores_first(tangent):
    output = tangent("league", "idle", "sparring", "--seconds", 20, *ONE_JOB)
    winner, loser = output.splitlines()[-2:]
    assert row(winner, "Sparring partner")[0].endswith("-0") and row(loser, "Idle")[0][0] == "0"
    assert float(row(winner, "Sparring")[3].split()[0]) > 25


def test_bench_sees_which_bot_holds_more_memory(tangent, write_bot):
    heavy = write_bot(module="ballast = b'x' * 100_000_000")
    output = tangent("bench", heavy, write_bot(rate=60), "--seconds", 1)
    assert row(output, "Ticks") == ["720", "360"]
    first, second = map(float, row(output, "Peak memory"))
    assert first - second == pytest.approx(100, abs=5)


@pytest.mark.skipif(sys.platform == "win32" or shutil.which("steam"), reason="might start the game")
def test_play_says_that_this_machine_has_no_game(tangent):
    assert "cannot start Rocket League" in tangent("play", code=1)
