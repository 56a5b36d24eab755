"""Intervals and verdicts are right as often as they say, on simulated outcomes."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tangent_lab.stats.intervals import Tally, goal_share, net_goals, ratio
from tangent_lab.stats.sequential import SequentialTest, Verdict

TRIALS = 200


def run_test(rng, effect, *, noise=0.5, margin=0.2, rounds=100, no_worse=False):
    """Looks after every round. A share `noise` of the pairs differ."""
    test = SequentialTest(bound=1, margin=margin, alpha=0.05, no_worse=no_worse)
    weights = (noise + effect) / 2, 1 - noise, (noise - effect) / 2
    while test.verdict() is Verdict.UNDECIDED and test.samples < 5 * rounds:
        test.add(rng.choices((1, 0, -1), weights, k=5))
    return test


def test_equal_bots_are_seldom_called_better_or_worse():
    rng = Random(1)
    verdicts = Counter(run_test(rng, 0.0).verdict() for _ in range(TRIALS))
    assert max(verdicts["better"], verdicts["worse"]) <= 0.025 * TRIALS
    assert verdicts["same"] > 0.9 * TRIALS


@pytest.mark.parametrize(("effect", "right"), [(0.2, "better"), (-0.2, "worse")])
def test_a_difference_of_the_margin_is_found_and_its_interval_holds_at_the_stop(effect, right):
    rng = Random(2)
    tests = [run_test(rng, effect) for _ in range(TRIALS)]
    verdicts = Counter(test.verdict() for test in tests)
    assert verdicts["same"] <= 0.025 * TRIALS and verdicts[right] > 0.9 * TRIALS
    assert coverage((test.effect() for test in tests), effect) >= 0.95


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([-2, -1, -0.5, 0, 0.5, 1, 2]), max_size=80))
def test_a_verdict_agrees_with_its_interval_and_its_mirror_image(differences):
    test, mirror = SequentialTest(2, 0.5, 0.05), SequentialTest(2, 0.5, 0.05)
    test.add(differences)
    mirror.add(-difference for difference in differences)
    value, low, high = test.effect()
    assert -2 <= low <= value <= high <= 2
    assert (test.verdict() is Verdict.BETTER) == (low > 0)
    assert (test.verdict() is Verdict.WORSE) == (high < 0)
    assert mirror.effect() == pytest.approx((-value, -high, -low))


def coverage(estimates, truth):
    hits = [estimate.low <= truth <= estimate.high for estimate in estimates if estimate]
    return sum(hits) / len(hits)


@pytest.mark.parametrize("from_kickoffs", [1.0, 0.5, 0.0])
def test_a_goal_share_covers_the_truth_when_three_kickoffs_repeat(from_kickoffs):
    rng = Random(3)

    def series():
        winners = [rng.random() < 0.6 for _ in range(3)]
        kickoffs = rng.choices(range(3), (2, 2, 1), k=60)
        return [
            Tally(winners[kickoff], game=n // 10, start=kickoff)
            if rng.random() < from_kickoffs
            else Tally(rng.random() < 0.6, game=n // 10)
            for n, kickoff in enumerate(kickoffs)
        ]

    assert coverage((goal_share(series()) for _ in range(TRIALS)), 0.6) >= 0.94


def test_independent_goals_get_the_usual_interval_and_lopsided_games_a_wider_one():
    even = [Tally(n % 2 == 0, game=n // 10) for n in range(100)]
    lopsided = [Tally(n < 50, game=n // 10) for n in range(100)]
    assert goal_share(even) == pytest.approx((0.5, 0.398, 0.602), abs=1e-3)
    assert goal_share(lopsided).low < 0.2


@pytest.mark.parametrize(("share", "pairs"), [(0.8, 10), (0.5, 25), (0.1, 25)])
def test_open_play_covers_the_truth_when_both_episodes_of_a_pair_go_one_way(share, pairs):
    rng = Random(4)
    duels = [[rng.random() < share for _ in range(pairs)] for _ in range(TRIALS)]
    goals = ([Tally(won, 0, start) for start, won in enumerate(d)] * 2 for d in duels)
    assert coverage(map(goal_share, goals), share) >= 0.94
    nets = ([1 if won else -1 for won in duel] for duel in duels)
    assert coverage(map(net_goals, nets), 2 * share - 1) >= 0.94


def test_no_worse_is_seldom_said_of_a_loss_of_the_margin_and_comes_sooner_than_same():
    rng = Random(5)
    losers = Counter(run_test(rng, -0.2, no_worse=True).verdict() for _ in range(TRIALS))
    assert losers["no_worse"] + losers["better"] <= 0.025 * TRIALS
    equals = [run_test(rng, 0.0, no_worse=True) for _ in range(50)]
    assert sum(test.verdict() == "no_worse" for test in equals) >= 47
    assert sum(t.samples for t in equals) < sum(run_test(rng, 0.0).samples for _ in equals)


def test_a_rate_covers_the_truth_when_parts_differ_in_length():
    def series():
        lengths = [rng.expovariate(1) for _ in range(30)]
        return ratio([rng.gauss(-0.4 * length, length**0.5) for length in lengths], lengths)

    rng = Random(6)
    assert 0.92 <= coverage((series() for _ in range(2 * TRIALS)), -0.4) <= 0.98


def test_rare_lost_goals_that_small_gains_make_up_for_are_seldom_called_a_difference():
    def verdict():
        test = SequentialTest(bound=1, margin=0.02, alpha=0.05)
        while test.verdict() is Verdict.UNDECIDED and test.samples < 600:
            test.add(rng.choices((0, 0.05, -1), (37, 60, 3), k=20))
        return test.verdict()

    rng = Random(7)
    verdicts = Counter(verdict() for _ in range(TRIALS))
    assert max(verdicts["better"], verdicts["worse"]) <= 0.025 * TRIALS
