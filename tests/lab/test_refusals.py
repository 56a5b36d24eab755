"""A command measures what was asked, or says why it will not."""

import gzip
from pathlib import Path

import pytest

from tests.lab.measuring import DRIVES_AT_ITS_PACE, ONE_JOB, read_json


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("scenarios --bot idle --bot=sparring", "--bot is given 2 times"),
        ("calibrate --runs 1 --runs 2", "--runs is given 2 times"),
        ("match --overtime --no-overtime", "is given 2 times"),
        ("match --set a=1 --set A=2", "a is given twice"),
        ("match --mutator match_length=Unlimited", "needs --seconds"),
        ("scenarios still --opponent idle", "still has no opponent"),
        ("scenarios still --bot idle+sparring", "seat only 1"),
        ("scenarios --list --csv a.csv", "--csv would do nothing"),
        ("duels --scheduler tcp://127.0.0.1:0 --jobs 2", "--jobs would do nothing"),
        ("compare idle idle --on still --opponent idle", "it is for duels"),
        ("compare idle idle --bystander", "it is for scenarios"),
        ("compare idle idle still", "put --on before it"),
        ("sweep draw still --values True --steps 3", "--steps would do nothing"),
        ("sweep draw still --set draw=False", "is to be swept"),
        ("tune --scenario still --games 3", "there is no --opponent"),
        ("tune --opponent idle --runs 3", "there is no --scenario"),
        ("tune --scenario still --duel carry", "needs an --opponent"),
        ("tune draw --scenario still --set draw=False", "is to be tuned"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(tangent, line, message):
    assert message in tangent(*line.split(), code=2)


def test_a_sweep_refuses_its_last_value_before_playing_its_first(tangent):
    arguments = ("--values", "100,99999", "--csv", "a.csv", *ONE_JOB)
    output = tangent("sweep", "rehearsal_ticks", "still", *arguments, code=1)
    assert "rehearsal_ticks" in output and "2000" in output and not list(Path().iterdir())


def test_another_bots_range_is_not_guessed(tangent, write_bot):
    bot = write_bot(**DRIVES_AT_ITS_PACE)
    assert "--values" in tangent("sweep", "time_cost", "still", "--bot", bot, code=1)


@pytest.mark.parametrize(
    "line",
    [
        "match idle BOT --seconds 1 --no-overtime",
        "scenarios save --bot BOT --runs 1 --tick-rate 30 --loss 0.3",
        "duels fifty --bot idle --opponent BOT --runs 1",
        "compare BOT idle --on save",
    ],
)
def test_a_bot_that_raises_on_every_tick_fails_the_command(tangent, write_bot, line):
    bot = write_bot("1 / 0")
    output = tangent(*(bot if word == "BOT" else word for word in line.split()), *ONE_JOB, code=1)
    assert "Probe raised an error on most ticks" in output and "ZeroDivisionError" in output


@pytest.mark.parametrize(
    "line", ["match idle BOT", "scenarios save --bot BOT", "duels --opponent BOT --bot idle"]
)
def test_a_bot_that_is_not_playing_as_it_was_set_up_to_gets_no_figures(tangent, write_bot, line):
    bot = write_bot("if self.ticks == 5: self.handicaps = ['Its simulator did not load.']")
    output = tangent(*(bot if word == "BOT" else word for word in line.split()), *ONE_JOB, code=1)
    assert "Probe" in output and "set up to. Its simulator did not load." in output
    assert "%" not in output


def test_a_bot_that_needs_an_opponent_stops_at_once_and_is_told_the_remedy(tangent, write_bot):
    scenarios = ("scenarios", "--bot", write_bot("assert packet.num_cars > 1"), *ONE_JOB)
    output = tangent(*scenarios, code=1)
    assert "Stopped after 1 of" in output and "--bystander parks one" in output
    tangent(*scenarios, "save", "--runs", 1, "--bystander")


def test_bots_that_need_an_opponent_are_compared_with_a_bystander(tangent, write_bot):
    bot = write_bot("assert packet.num_cars > 1")
    words = ("compare", bot, "idle", "--on", "save", "--runs", 1, "--bystander", *ONE_JOB)
    assert "undecided" in tangent(*words).lower()


@pytest.mark.parametrize("option", ["Default", " default", "Spike Rush"])
def test_every_kind_of_rumble_is_refused(tangent, option):
    assert "cannot play rumble" in tangent("match", "--mutator", f"rumble={option}", code=1)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("entry.zip", b"PK\5\6" + bytes(18), "a zip archive. Unpack it"),
        ("bot.toml", b"[settings]", "an RLBot v5 bot needs name under [settings]"),
        ("bot.py", b"import rlbot", "Python source"),
        ("bot.tar.gz", gzip.compress(bytes(range(256)) * 9, mtime=0), "binary data"),
    ],
    ids=["zip", "toml", "python", "tar"],
)
def test_a_file_that_is_no_cfg_is_called_what_it_is(tangent, name, data, message):
    Path(name).write_bytes(data)
    assert message in tangent("match", name, code=1)


def test_a_bots_folder_is_answered_with_the_cfgs_in_it(tangent, write_bot):
    assert "it has bot.cfg, looks.cfg" in tangent("match", write_bot().parent, code=1)


def test_a_league_plays_on_without_the_bots_that_do_not_load(tangent, write_bot):
    entrants = ("idle", write_bot(module="import absent_package"), "absent.cfg", "sparring")
    arguments = ("--seconds", 1, "--games", 1, "--json", "a.json", *ONE_JOB)
    output = tangent("league", *entrants, *arguments, code=1)
    assert "absent_package" in output and "absent.cfg" in output
    standings = read_json("a.json")["standings"]
    assert {standing["name"] for standing in standings} == {"Idle", "Sparring partner"}
