"""`tangent compare`."""

import subprocess
from types import SimpleNamespace

import pytest

from tangent_lab.comparison.rounds import Comparison, Ledger
from tangent_lab.duels.catalogue import DUELS
from tangent_lab.duels.run import DuelResult
from tangent_lab.host.conditions import Conditions
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.stats.sequential import SequentialTest
from tests.lab.measuring import CHARGES, DRIVES_AT_ITS_PACE, ONE_JOB, read_json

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


def ledger_of(contests, opponents, rounds):
    comparison = Comparison(("new",), ("old",), opponents, contests, 0, Conditions())
    return Ledger(comparison, SequentialTest(comparison.bound, 0.1, 0.05), rounds)


def test_wins_that_finish_first_do_not_jump_the_queue():
    ledger = ledger_of([DUELS["open_play"]], None, rounds=50)
    for place in range(2, 100):
        ledger.add(place, DuelResult(ledger.episodes[place], 1, 1.0, []))
    assert ledger.test.samples == 0
    for place in (0, 1):
        ledger.add(place, DuelResult(ledger.episodes[place], -1, 40.0, []))
    assert ledger.decided and ledger.test.samples < 20 and ledger.test.effect().value < 1


def test_each_seed_is_paired_and_an_open_play_start_counts_once():
    ledger = ledger_of([DUELS["open_play"], *find_families(["still"])], ("rival",), rounds=1)
    assert [(e.seed, e.bots) for e in ledger.episodes] == 2 * [
        (seed, (side,)) for seed in (0, 1) for side in ("new", "old")
    ]
    duels = [DuelResult(None, net, 1.0, []) for net in (1, -1, 0, 1)]
    runs = [SimpleNamespace(passed=passed) for passed in (True, True, False, True)]
    assert ledger.comparison.differences(duels + runs) == pytest.approx([0.5, 0, -1])
