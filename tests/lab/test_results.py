"""`tangent results` measures one commit, and carries on where it was stopped."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tangent_lab.host.bots import read_bot
from tangent_lab.host.built_in import git
from tangent_lab.results.cells import of_pack_limit
from tangent_lab.results.opponents import copy_at_level, find_opponents
from tests.lab.helpers import ROOT

TINY = ("--scale", 0.001, "--jobs", 1)


def commit(message):
    git(Path(), "add", "--all")
    git(Path(), "-c", "user.name=T", "-c", "user.email=t@example.com", "commit", "-m", message)
    return git(Path(), "rev-parse", "--short", "HEAD")


@pytest.fixture
def clone(tangent, tmp_path):
    """The working directory, as a repository. Returns its commit."""
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("bot.cfg", "appearance.cfg", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    git(tmp_path, "init")
    return commit("First")


def test_a_stopped_run_plays_only_what_is_left_and_only_of_its_own_commit(
    tangent, clone, write_bot, monkeypatch
):
    command = ("results", write_bot(name="A|<b>").parent, "--only", "speed", "--only", "planner")
    run, started = subprocess.run, []

    def stop_the_third(words, **options):
        if "--json" in words:
            started.append(words[3])
            if len(started) == 3:
                raise KeyboardInterrupt
        return run(words, **options)

    monkeypatch.setattr(subprocess, "run", stop_the_third)
    assert "from 2 of 3 commands" in tangent(*command, *TINY, code=130)
    first = Path("results/tables.md").read_text()
    assert f"is of {clone}" in first and "\n| A\\|\\<b\\> | 1 | Tangent | " in first

    Path("notes.md").write_text("Not code.")
    commit("Second")
    assert "from 3 of 3 commands" in tangent(*command, *TINY)
    assert started == ["bench", "bench", "calibrate", "calibrate"]
    second = Path("results/tables.md").read_text()
    assert second.startswith(first) and "| direct | planner | " in second

    Path("src/extra.py").touch()
    assert "commit or undo these:\n?? src/extra.py" in tangent(*command, code=1)
    commit("Third")
    assert f"has figures of {clone}" in tangent(*command, code=1)


def test_an_opponent_that_does_not_load_gives_no_figure(tangent, clone, write_bot):
    broken = write_bot(module="import absent_package")
    assert "2 failed" in tangent("results", broken, "--only", "speed", *TINY, code=1)
    assert "|" not in Path("results/tables.md").read_text()


def test_a_folder_is_searched_for_bots_and_nexto_comes_first(tmp_path, write_bot):
    write_bot(name="Other"), write_bot(name="Nexto")
    (tmp_path / "new").mkdir()
    for name in ("bot.toml", "loadout.toml", "match.toml"):
        shutil.copy(ROOT / "v5" / name, tmp_path / "new")
    found = find_opponents([str(tmp_path), "idle"])
    assert [bot.name for bot in found] == ["Nexto", "Other", "Tangent", "Idle"]


def test_a_lower_level_is_the_same_code_with_that_setting(start, tmp_path):
    bot = copy_at_level(read_bot("tangent"), 2, tmp_path)
    assert bot.name == "Level 2" and "\nlevel = 2\n" in bot.cfg.read_text()
    (session := start(bot.cfg)).tick()
    assert session.frame.labels[0]


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(0.3, 0.59, "Yes"), (0.4, 0.7, "Too close to say"), (0.61, 1, "No")],
)
def test_a_level_passes_the_pack_only_if_its_whole_interval_does(low, high, verdict):
    share = {"value": (low + high) / 2, "low": low, "high": high}
    (row,) = of_pack_limit({"score": {"scored": 1, "conceded": 1, "goal_share": share}})
    assert row["Under 60%"] == verdict
