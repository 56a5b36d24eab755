"""No finished work is lost, and what is written says what was measured."""

import signal
import sys
from pathlib import Path

import pytest

from tests.lab.helpers import row
from tests.lab.measuring import CHARGES, ONE_JOB, read_csv, read_json, rows_in, started, wait_until

SHORT = ("--seconds", 1, "--no-overtime", *ONE_JOB)
ENDLESS = ("scenarios", "save", "--bot", "idle", "--runs", 10_000, *ONE_JOB)


@pytest.mark.skipif(sys.platform == "win32", reason="it has neither signal")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGKILL"])
def test_finished_runs_outlive_a_signal_and_a_second_command(tangent, name):
    def as_in_a_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    files = ("--csv", "a.csv", "--json", "a.json")
    with started("tangent_lab", *ENDLESS, *files, preexec_fn=as_in_a_terminal) as process:
        wait_until(lambda: rows_in("a.csv") >= 3)
        assert "Another command" in tangent(*ENDLESS, "--csv", "a.csv", "--force", code=1)
        process.send_signal(signal.Signals[name])
        output = process.communicate()[0]
    assert [run["seed"] for run in read_csv("a.csv")][:3] == ["0", "1", "2"]
    assert len(read_json("a.json")["runs"]) >= 2 and not read_json("a.json")["complete"]
    assert ("Stopped after" in output) == (name == "SIGHUP")


@pytest.mark.parametrize("option", ["--replay", "--json", "--save-goals"])
def test_a_path_that_cannot_be_written_is_refused_before_play(tangent, write_bot, option):
    bot = write_bot(module="import absent")
    assert "cannot be written" in tangent("match", bot, option, "x" * 300, code=1)


def test_results_are_printed_when_their_folder_goes_during_play(tangent, write_bot, tmp_path):
    (tmp_path / "out").mkdir()
    bot = write_bot(module=f"import shutil; shutil.rmtree({str(tmp_path / 'out')!r})")
    files = ("--replay", "out/a.html", "--json", "out/a.json")
    output = tangent("match", bot, "idle", *files, *SHORT, code=1)
    assert "Probe 0 - 0 Idle" in output and "a.html could not be written" in output


def test_a_refused_command_leaves_the_file_that_it_was_to_replace(tangent, write_bot):
    Path("a.csv").write_text("mine")
    bot = write_bot(module="import absent")
    tangent("scenarios", "save", "--bot", bot, "--csv", "a.csv", "--force", *ONE_JOB, code=1)
    assert Path("a.csv").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        (("match", "idle", "idle", *SHORT), "score"),
        (("scenarios", "save", "--bot", "idle", "--runs", 1, *ONE_JOB), "scenarios"),
        (("bench", "idle", "idle", "--seconds", 1), "cars"),
    ],
)
def test_json_says_what_was_played_and_by_whom(tangent, arguments, key):
    arguments = (*map(str, arguments), "--seed", "7", "--loss", "0.1", "--json", "a.json")
    tangent(*arguments)
    data = read_json("a.json")
    assert data["command"] == ["tangent", *arguments] and data["complete"] and data[key]
    assert data["seeds"] == [7] and data["conditions"]["loss"] == 0.1
    assert [(bot["name"], len(bot["version"])) for bot in data["bots"]] == [("Idle", 12)]


def test_two_bots_of_one_name_are_told_apart_and_a_short_game_marks_its_rows(tangent, write_bot):
    output = tangent("match", write_bot("self.say(self.ticks)"), write_bot(), *SHORT)
    assert row(output, "Cars") == ["Probe (bot 0)", "Probe (bot 1)"]
    assert row(output, "Drift") == row(output, "Labels") == ["too little play"] * 2


def test_fail_under_holds_each_family_and_a_match_to_a_share(tangent, write_bot):
    runs = ("--bot", write_bot(CHARGES), "--runs", 1, *ONE_JOB)
    tangent("scenarios", "kickoff_back", *runs, "--fail-under", "100%")
    output = tangent("scenarios", "kickoff_back", "aerial", *runs, "--fail-under", 0.4, code=1)
    assert "Under a pass rate of 40%: aerial." in output
    assert "under 60%" in tangent("match", "idle", "idle", *SHORT, "--fail-under", 60, code=1)
