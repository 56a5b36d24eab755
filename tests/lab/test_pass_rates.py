"""Small seeded samples of the set pieces and duels, which clearly worse play would fail."""

from collections import Counter

import pytest

from tangent_lab.duels.catalogue import DUELS
from tangent_lab.duels.run import DuelRun
from tangent_lab.host.bots import read_bot, read_team
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.run import Run
from tangent_lab.tasks import duel_task, scenario_task
from tangent_lab.workers import Workers

NAMES = ("still", "rolling", "bouncing", "wrong_side", "aerial", "wall", "save", "chase_back")
SEEDS = range(6)


@pytest.fixture(scope="module")
def workers():
    with Workers(2) as workers:
        yield workers


def played(workers, *names):
    bots = read_team("tangent")
    runs = [Run(family, seed, bots) for family in find_families(names) for seed in SEEDS]
    results = list(workers.run(scenario_task, runs))
    assert [result.first_error for result in results if result.errors] == []
    return results


def test_tangent_fails_at_most_one_run_of_any_set_piece_and_three_in_all(workers):
    results = played(workers, *NAMES)
    failures = Counter(result.run.family.name for result in results if not result.passed)
    assert max(failures.values(), default=0) <= 1, failures
    assert failures.total() <= 3, failures


@pytest.mark.parametrize("family", ["catch", "off_the_wall"])
def test_most_loose_balls_are_taken_onto_the_roof(workers, family):
    assert sum(result.passed for result in played(workers, family)) >= 4


def test_flicks_score_and_mostly_leave_at_over_2200(workers):
    results = played(workers, "flick")
    assert sum(result.passed for result in results) >= 5
    assert sum((result.measures.exit_speed or 0) > 2200 for result in results) >= 4


def conceded(workers, defender, flick):
    carrier = read_bot("sparring").with_settings({"flick": flick})
    runs = [DuelRun(DUELS["face_carry"], seed, read_team(defender), (carrier,)) for seed in SEEDS]
    return sum(result.net < 0 for result in workers.run(duel_task, runs))


@pytest.mark.parametrize("flick", ["any", "none"], ids=["that flicks", "that never jumps"])
def test_a_carrier_that_would_score_is_stopped(workers, flick):
    assert conceded(workers, "idle", flick) >= 3
    assert conceded(workers, "tangent", flick) <= 1
