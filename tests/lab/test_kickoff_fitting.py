"""The kickoffs from which the book is made."""

import pytest

from tangent.behaviours.kickoff import SPAWNS
from tangent.behaviours.kickoff_book import VARIANTS
from tangent.control.kickoff import Finish, run_up_from
from tangent_lab.cli.teams import read_teams
from tangent_lab.fitting.kickoff_contest import Heat, heat_task
from tangent_lab.fitting.kickoffs import RUN_UPS, Effort, as_source, fit_finishes, ranked
from tangent_lab.fitting.practice import Range
from tangent_lab.fitting.run_ups import arrival, fit_run_up
from tangent_lab.workers import Worker


@pytest.mark.parametrize("stride", [1, 2, 3, 4])
@pytest.mark.parametrize(("spawn", "within"), [(0, 1.98), (1, 2.3), (2, 2.55)])
def test_every_variant_reaches_the_ball_in_time_down_to_30_hz(spawn, within, stride):
    rig, run_up = Range(pads=True), run_up_from(SPAWNS[spawn][0])
    finishes = [variant.finish for variant in VARIANTS if variant.run_up == run_up]
    assert max(arrival(rig, spawn, run_up, finish, stride)[0] for finish in finishes) < within


def test_a_fitted_run_up_repeats_with_its_seed_and_is_quick():
    run_up = fit_run_up(0, generations=2, seed=1)
    assert run_up == fit_run_up(0, generations=2, seed=1)
    assert arrival(Range(pads=True), 0, run_up, Finish(0.0, 0.0), 1)[0] < 2.1


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_against_a_bot_that_never_moves_every_kickoff_is_won(pool, seed):
    (seat,), (opponent,) = read_teams(["idle", "idle"], 1)
    finishes = Finish(-60.0, 0.0), Finish(60.0, 0.0)
    _, worths = heat_task(Heat(seat, opponent, 0, finishes, seed), Worker(pool, lambda _: None))
    assert min(worths) > 0
    assert worths[0] != worths[1]


def test_the_search_finds_the_finish_that_pays_and_prints_it_as_the_book_is_written():
    def play(heats):
        return [(heat, [1 - abs(f.offset + 40) / 50 for f in heat.finishes]) for heat in heats]

    records = fit_finishes(play, None, [None], Effort(rounds=4, kickoffs=32), seed=0)
    book = {}
    exec(f"from tangent.behaviours.kickoff_book import *\n{as_source(records, 1)}", book)
    found = [variant.finish for variant in book["VARIANTS"] if not variant.if_level]
    assert found == [ranked(record)[0] for record in records]
    assert all(abs(finish.offset + 40) <= 10 for finish in found)


def test_a_printed_book_keeps_the_finishes_for_level_kickoffs():
    book, records = {}, [{Finish(0.0, 0.0): [0.5]}] * 3
    exec(f"from tangent.behaviours.kickoff_book import *\n{as_source(records, 1)}", book)

    def level(variants):
        return {(v.run_up, v.finish, v.if_level) for v in variants if v.if_level}

    assert level(book["VARIANTS"]) == level(VARIANTS) != set()


def test_the_command_prints_finishes_for_every_spawn(tangent):
    effort = "--rounds", 2, "--kickoffs", 3, "--keep", 2, "--jobs", 1
    book = tangent("fit", "kickoffs", "--opponent", "idle", *effort)
    printed = {}
    exec(
        f"from tangent.behaviours.kickoff_book import *\n{book[book.index('VARIANTS') :]}", printed
    )
    for run_up in RUN_UPS.values():
        rows = [variant for variant in printed["VARIANTS"] if variant.run_up == run_up]
        level = {v.finish for v in VARIANTS if v.run_up == run_up and v.if_level}
        best = {variant.finish for variant in rows[:2]}
        assert len(best) == 2
        assert sorted(variant.finish for variant in rows) == sorted(best | level)


def test_an_opponent_that_raises_on_every_tick_is_refused(tangent, write_bot):
    broken, effort = write_bot("raise ValueError('no wheels')"), ("--rounds", 1, "--kickoffs", 1)
    output = tangent("fit", "kickoffs", "--opponent", broken, *effort, "--jobs", 1, code=1)
    assert "no wheels" in output
    assert "Variant(" not in output
