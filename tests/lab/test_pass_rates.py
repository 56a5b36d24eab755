"""A small seeded subset of the scenarios, which a broken skill of Tangent's would fail."""

from collections import Counter

from tangent_lab.host.bots import read_team
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.run import Run
from tangent_lab.tasks import scenario_task
from tangent_lab.workers import Workers

NAMES = ("still", "rolling", "bouncing", "wrong_side", "aerial", "wall", "save", "chase_back")
SEEDS = range(4)


def test_tangent_passes_half_of_every_family_and_four_fifths_of_all():
    bots = read_team("tangent")
    runs = [Run(family, seed, bots) for family in find_families(NAMES) for seed in SEEDS]
    with Workers(2) as workers:
        results = list(workers.run(scenario_task, runs))
    assert [result.first_error for result in results if result.errors] == []
    passes = Counter(result.run.family.name for result in results if result.passed)
    assert all(passes[name] >= len(SEEDS) / 2 for name in NAMES), passes
    assert passes.total() >= 0.8 * len(runs), passes
