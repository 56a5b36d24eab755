"""A bot as it was at a git revision, wherever a bot is named."""

import subprocess
from pathlib import Path

import pytest

from tangent_lab.cli.teams import read_teams
from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_bot, read_team
from tangent_lab.host.built_in import name_of
from tests.lab.measuring import CHARGES, ONE_JOB, read_json


@pytest.fixture
def cfg(write_bot):
    """Its commit, called Old, charges at the ball. Since then it was renamed, and stands still."""
    cfg = write_bot(CHARGES, name="Old")
    cfg = cfg.parent.rename(cfg.parent.with_name("me@home+1")) / cfg.name
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for words in (("init",), ("add", "."), (*who, "commit", "-m", "Charge"), ("tag", "v1+docs")):
        subprocess.run(["git", *words], cwd=cfg.parent, check=True, capture_output=True)
    for file, old, new in ((cfg, "Old", "New"), (cfg.with_name("bot.py"), CHARGES, "pass")):
        file.write_text(file.read_text().replace(old, new))
    return cfg


def names(teams):
    return [[bot.name for bot in team] for team in teams]


def test_a_revision_plays_its_own_code(tangent, cfg):
    drill = ("scenarios", "kickoff_back", "--runs", 1, "--json", "a.json", *ONE_JOB)
    tangent(*drill, "--bot", f"{cfg}@HEAD", "--fail-under", 1)
    assert read_json("a.json")["bots"][0]["name"] == "Old"


def test_revisions_mix_in_a_team_whatever_signs_their_names_hold(cfg):
    team = read_team(f"{cfg}@v1+docs+{cfg}+{cfg}@HEAD@{{0}}+idle")
    assert names([team]) == [["Old", "New", "Old", "Idle"]]


def test_a_checkout_is_saved_under_a_name_that_outlasts_it(cfg):
    old = read_bot(f"{cfg}@HEAD")
    assert name_of(old.cfg).startswith(f"{cfg}@") and read_bot(name_of(old.cfg)) == old


def test_in_another_bots_repository_a_bare_revision_is_that_bots(cfg, monkeypatch):
    monkeypatch.chdir(cfg.parent)
    Path("v1+docs").mkdir()
    assert names(read_teams(["bot.cfg", "HEAD"], 1)) == [["New"], ["Old"]]
    assert names(read_teams(["v1+docs", "idle", "bot.cfg@HEAD"], 1))[0] == ["Old"]
    with pytest.raises(LabError, match="write CFG@HEAD"):
        read_teams(["HEAD", "HEAD~1"], 1)


def test_outside_any_repository_it_is_of_the_bot_that_it_is_set_against(tangent, cfg):
    assert names(read_teams([str(cfg), "HEAD"], 1)) == [["New"], ["Old"]]
    assert "nor a git revision" in tangent("match", cfg, "HAED", code=1)
    assert "no such cfg file" in tangent("match", cfg, "absent.cfg", code=1)
