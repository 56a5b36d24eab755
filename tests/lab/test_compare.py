"""`tangent compare`."""

import subprocess
from pathlib import Path

import pytest

from tangent_lab.cli import compare
from tangent_lab.comparison.rounds import Comparison, Ledger, Score
from tangent_lab.duels.catalogue import DUELS
from tangent_lab.host.conditions import Conditions
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.stats.sequential import SequentialTest
from tests.lab.measuring import CHARGES, DRIVES_AT_ITS_PACE, ONE_JOB, read_csv, read_json

QUICK = ("--on", "kickoff_back", "--json", "a.json", "--alpha", 0.3, *ONE_JOB)


def test_worse_parameters_fail_the_command_long_before_the_limit(tangent, write_bot):
    bot = write_bot(**DRIVES_AT_ITS_PACE)
    output = tangent("compare", bot, bot, "--set", "pace=0", *QUICK, code=1)
    assert "Verdict: worse (Probe (pace=0) is worse than Probe)" in output
    data = read_json("a.json")
    assert data["verdict"] == "worse" and data["effect"]["value"] == -1 and data["samples"] < 10


def test_an_edit_is_compared_with_the_revision_before_it(tangent, write_bot):
    bot = write_bot("pass")
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for words in (("init",), ("add", "."), (*who, "commit", "-m", "Stand still")):
        subprocess.run(["git", *words], cwd=bot.parent, check=True, capture_output=True)
    code = bot.with_name("bot.py")
    code.write_text(code.read_text().replace("pass", CHARGES))
    tangent("compare", bot, f"{bot}@HEAD", *QUICK)
    data = read_json("a.json")
    new, old = data["bots"]
    assert data["verdict"] == "better" and CHARGES in code.read_text()
    assert new["name"] == f"Probe ({old['revision']}-dirty)" and new["version"] != old["version"]
    assert "nor a git revision" in tangent("compare", bot, f"{bot}@absent", code=1)


def test_a_bot_is_the_same_as_itself_and_undecided_at_too_low_a_limit(tangent):
    pair = ("compare", "sparring", "sparring", *QUICK, "kickoff_corner", "--margin", 0.5)
    assert "Verdict: same" in tangent(*pair)
    assert list(read_json("a.json")["on"]) == ["kickoff_back", "kickoff_corner"]
    assert "Verdict: undecided" in tangent(*pair, "--runs", 2, "--force")


def test_ctrl_c_says_so_and_a_resumed_run_ends_as_an_unbroken_one(tangent, write_bot, monkeypatch):
    def interrupted(episode, worker):
        played.append(episode.seed)
        if len(played) == 6:
            raise KeyboardInterrupt
        return comparison_task(episode, worker)

    bot, played, comparison_task = write_bot(**DRIVES_AT_ITS_PACE), [], compare.comparison_task
    words = "compare", bot, bot, "--set-old", "pace=0", *QUICK
    tangent(*words)
    unbroken = read_json("a.json")
    Path("a.json").unlink()
    monkeypatch.setattr(compare, "comparison_task", interrupted)
    output = tangent(*words, "--resume", code=130)
    assert "undecided (it was stopped)" in output and "--runs" not in output

    stopped = Path("a.json").read_text()
    for other, why in (
        (("--seed", 2), "seeds"),
        (("--set", "pace=2"), "bots"),
        (("--fps", 60), "co"),
    ):
        assert f"with other {why}" in tangent(*words, "--resume", *other, code=1)
    assert "more seeds than --runs" in tangent(*words, "--resume", "--runs", 2, code=1)
    assert Path("a.json").read_text() == stopped

    tangent(*words, "--resume", "--csv", "a.csv")
    assert read_json("a.json") | {"command": 0} == unbroken | {"command": 0}
    assert len(played) - 1 == len(unbroken["runs"]) == len(read_csv("a.csv"))


def test_a_result_that_an_earlier_version_wrote_is_not_resumed_and_not_lost(tangent):
    stored = (Path(__file__).parent / "stored" / "compare-0.2.0.json").read_bytes()
    Path("a.json").write_bytes(stored)
    assert "this version can resume" in tangent(
        "compare", "idle", "idle", *QUICK, "--resume", code=1
    )
    assert Path("a.json").read_bytes() == stored


def ledger_of(contests, opponents, rounds):
    comparison = Comparison(("new",), ("old",), opponents, contests, 0, Conditions())
    return Ledger(comparison, SequentialTest(comparison.bound, 0.1, 0.05), rounds)


def test_wins_that_finish_first_do_not_jump_the_queue():
    ledger = ledger_of([DUELS["open_play"]], [], rounds=50)
    for place in range(2, 100):
        ledger.add(place, Score(1, "scored", 0))
    assert ledger.test.samples == 0
    for place in (0, 1):
        ledger.add(place, Score(-1, "conceded", 0))
    assert ledger.decided and ledger.test.samples < 20 and ledger.test.effect().value < 1


def test_each_seed_is_paired_and_an_open_play_start_counts_once():
    ledger = ledger_of([DUELS["open_play"], *find_families(["still"])], [("rival",)], rounds=1)
    assert [(e.seed, e.bots) for e in map(ledger.comparison.episode, ledger.entries)] == [
        (seed, (side,)) for seed in range(4) for side in ("new", "old")
    ]
    assert ledger.comparison.differences([1, -1, 0, 1, 1, 1, 0, 1]) == pytest.approx([0.5, 0, -1])


def test_no_two_contests_or_opponents_share_a_seed_and_a_scenario_is_played_once():
    contests = [DUELS["carry"], DUELS["face_carry"], *find_families(["still"])]
    ledger = ledger_of(contests, [("a",), ("b",)], rounds=3)
    episodes = [ledger.comparison.episode(e) for e in ledger.entries if e.side == "new"]
    assert len({episode.seed for episode in episodes}) == len(episodes) == 3 * 2 * 5
    assert [episode.opponents for episode in episodes[:8:2]] == [("a",), ("b",)] * 2


def test_the_time_left_is_to_the_verdict_that_the_scores_so_far_point_to():
    ledger, pattern = ledger_of([DUELS["open_play"]], [], rounds=500), (1, 1, 0, -1, 1, 0, 0, 0)
    for place in range(1000):
        if place == 16:
            foretold = place + ledger.episodes_left()
        ledger.add(place, Score(pattern[place % 8], "", 0))
    assert 16 < ledger.counted == pytest.approx(foretold, rel=0.2)
