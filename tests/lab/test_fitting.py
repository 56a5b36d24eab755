"""The searches behind the carry's gains, the flick book and the turn."""

import math
import runpy
from itertools import product
from random import Random
from statistics import fmean, median

import pytest

from tangent.control.carry import FITTED as CARRY
from tangent.control.carry_gains import GAINS
from tangent.control.flicking import Moves
from tangent.control.gather_knack import KNACK
from tangent.control.turning import FITTED as TURN
from tangent.strikes.flick_book import ROWS
from tangent_lab.fitting import carry, flicks, tables, turns
from tangent_lab.fitting.optimiser import climb
from tangent_lab.fitting.practice import Range


def test_the_optimiser_finds_the_top_of_a_hill():
    *_, best = climb(lambda p, _: -math.dist(p, (30, -0.2)), (0, 0), (20, 0.3), 60, seed=1)
    assert math.dist(best, (30, -0.2)) < 0.05


def test_the_flick_book_does_what_it_says():
    rig, rng, shortfalls, turns = Range(), Random(1), [], []
    for wish, (speed, _, _, gain, _, turn, *numbers) in zip(flicks.WISHES, ROWS, strict=True):
        flight = flicks.play(rig, Moves(*numbers), *flicks.carried(rig, wish, rng))
        shortfalls.append(speed + gain - flight.pace)
        turns.append(abs(turn - flight.turn))
    assert median(shortfalls) < 100
    assert median(turns) < 0.03
    assert max(speed + gain for speed, _, _, gain, *_ in ROWS) > 3000


def test_a_flick_is_searched_for_the_side_that_it_should_lean_to():
    wishes = [flicks.Wish(1800.0, 70.0, 13.0, lean) for lean in (-1.0, 1.0)]
    books = [book for seed in range(3) for book in flicks.fit_flicks(1, seed, wishes)]
    apart = [right[5] - left[5] for left, right in books]
    assert min(apart) > 0 and median(apart) > 0.15
    assert min(row[3] for book in books for row in book) > 600


def test_a_fitted_table_prints_as_a_module_that_gives_it_back(tmp_path):
    (tmp_path / "book.py").write_text(flicks.as_source(ROWS))
    assert runpy.run_path(str(tmp_path / "book.py"))["ROWS"] == ROWS
    (tmp_path / "tables.py").write_text(tables.as_source("Two.", GAINS=GAINS, KNACK=KNACK))
    printed = runpy.run_path(str(tmp_path / "tables.py"))
    assert (printed["GAINS"], printed["KNACK"]) == (GAINS, KNACK)


def test_a_table_is_fitted_towards_what_its_trials_reward():
    def trial(table, rng):
        return rng.random() - abs(table["reach"] - 300) / 100 - abs(table["steer"] - 2)

    *_, fitted = tables.fit_table(
        {"reach": 150.0, "steer": 3.0}, trial, 0.3, generations=15, seed=0
    )
    assert fitted == pytest.approx({"reach": 300, "steer": 2}, rel=0.05)


def test_the_shipped_gains_hold_the_ball_far_better_than_feeble_ones():
    def score(gains):
        return fmean(carry.carry_trial(Range(), gains, Random(seed)) for seed in range(12))

    assert score(CARRY) > score(CARRY._replace(pedal_gain=0.1, steer_gain=0.1)) + 0.5


def test_a_dab_of_powerslide_makes_more_ground_than_a_long_one_or_none():
    def ground(turn):
        return turns.ground_made(Range(), turn, turns.Start(1500.0, 2.6, 0.0))

    assert ground(TURN) > ground(TURN._replace(slide_lead=0.0)) + 300
    assert ground(TURN) > ground(TURN._replace(slide_angle=9.0))


@pytest.mark.parametrize("dodge", [-0.8, 0.0, 0.8])
def test_after_a_dodge_the_car_gets_back_sooner_for_landing_part_of_the_way_round(dodge):
    def ground(turn):
        starts = product((400.0, 800.0, 1200.0), (2.4, 2.7, 3.0), [10.0], [dodge])
        return fmean(turns.ground_made(Range(), turn, turns.Start(*start)) for start in starts)

    assert ground(TURN) > ground(TURN._replace(landing_share=0.0)) + 200
