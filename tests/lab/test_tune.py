"""`tangent tune`, and the parameters that it and `sweep` vary."""

import sqlite3
from contextlib import closing
from pathlib import Path

import optuna
import pytest

from tangent_lab.tuning.exam import Exam
from tests.lab.measuring import DRIVES_AT_ITS_PACE, ONE_JOB, read_csv, read_json, started

KICKOFF = ("--scenario", "kickoff_back", "--runs", 1, *ONE_JOB)
OWN_TUNING = """
from types import SimpleNamespace
PACE = SimpleNamespace(name="pace", default=1.0, low=0.25, high=1.0, unit="", meaning="Throttle")
PARAMETERS = {"pace": PACE}
"""


@pytest.fixture
def copy(write_bot):
    """A copy of Tangent, as far as `tune` can tell, with a parameter that the lab's lacks."""
    cfg = write_bot(**DRIVES_AT_ITS_PACE, module="import tangent.tuning")
    package = cfg.with_name("tangent")
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "tuning.py").write_text(OWN_TUNING)
    return cfg


def stored_trials():
    return optuna.load_study(
        study_name="tangent", storage="sqlite:///" + str(Path("tune.db").resolve())
    ).trials


def test_a_sweep_takes_its_range_from_the_bot_that_it_plays(tangent, copy):
    arguments = ("--bot", copy, "--steps", 2, "--runs", 1, "--csv", "a.csv", *ONE_JOB)
    assert str(copy) in tangent("sweep", "pace", "kickoff_back", *arguments)
    assert [run["value"] for run in read_csv("a.csv")] == ["0.25", "1"]


def test_a_study_resumes_but_takes_no_trials_of_another_exam(tangent, copy, write_bot):
    rival, namesake = write_bot(), write_bot("pass")
    study = ("tune", "--bot", copy, "--duel", "loose", "--runs", 1, *ONE_JOB)
    first = tangent(*study, "--opponent", rival, "--trials", 1, "--confirm", 0)
    assert "Trial 0:" in first and str(copy) in first
    again = (*study, "--opponent", rival, "--trials", 2, "--confirm", 1)
    output = tangent(*again, "--json", "a.json")
    assert "has 1 of 2 trials" in output and "Trial 1:" in output and "Trial 0:" not in output
    assert "Best values, on fresh seeds" in output and len(read_json("a.json")["runs"]) == 2

    assert "an opponent is not as it was" in tangent(*study, "--opponent", namesake, code=1)
    assert "a condition" in tangent(*again, "--debounce", 2, code=1)
    copy.with_name("helper.py").write_text("# an edit")
    assert "the bot is not as it was" in tangent(*again, code=1)
    assert "Repeat that" in tangent(*again, "--scenario", "still", code=1)
    assert len(stored_trials()) == 2


def test_a_mixed_team_is_tuned_on_a_team_duel(tangent, copy):
    study = ("tune", "--duel", "keeper", "--opponent", "idle", "--runs", 1, "--trials", 1, *ONE_JOB)
    tangent(*study, "--bot", f"{copy}+idle", "--confirm", 0, "--json", "a.json")
    assert [bot["name"] for bot in read_json("a.json")["bots"]] == ["Probe", "Idle"]
    assert "Repeat that" in tangent(*study, "--bot", copy, "--size", 2, code=1)


def test_the_defaults_are_scored_after_an_interrupted_first_trial(tangent, copy, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    study = ("tune", "--bot", copy, *KICKOFF, "--trials", 1, "--confirm", 0)
    with monkeypatch.context() as patch:
        patch.setattr(Exam, "score", interrupt)
        assert "0 trials kept" in tangent(*study, code=130)
    tangent(*study)
    assert [(t.params, t.value) for t in stored_trials()][-1] == ({"pace": 1.0}, 1.0)


def test_a_seed_gives_the_same_trials_whether_or_not_the_study_is_resumed(
    tangent, copy, monkeypatch
):
    monkeypatch.setattr(Exam, "score", lambda _, values, *__, **___: values["pace"])

    def values(name, seed, *stages):
        for trials in stages:
            study = ("--study", name, "--seed", seed, "--trials", trials, "--confirm", 0)
            tangent("tune", "--bot", copy, *KICKOFF, *study, "--json", "a.json", "--force")
        return [run["values"]["pace"] for run in read_json("a.json")["runs"]]

    straight = values("straight", 1, 3)
    assert straight == values("resumed", 1, 2, 3) and len(set(straight)) == 3
    assert values("other", 2, 2)[1] not in straight


def test_a_study_of_the_first_release_opens_whole_and_resumes(tangent):
    with closing(sqlite3.connect("tune.db")) as database:
        database.executescript((Path(__file__).parent / "stored/study-0.1.0.sql").read_text())
    before = stored_trials()
    output = tangent("tune", *KICKOFF, "--set", "rehearsal=False", "--trials", 3, "--confirm", 0)
    *kept, added = stored_trials()
    assert "has 2 of 3 trials" in output and kept == before
    assert added.params and added.params.keys() <= before[0].params.keys()


def test_two_commands_share_one_new_study(tangent, copy):
    study = ("tangent_lab", "tune", "--bot", copy, *KICKOFF, "--trials", 2, "--confirm", 0)
    with started(*study) as one, started(*study) as other:
        printed = one.communicate()[0] + other.communicate()[0]
    assert one.returncode == other.returncode == 0
    assert printed.count("\nTrial ") - 2 == len(stored_trials()) >= 2
