"""The simulated kickoffs from which the book is made."""

from random import Random

import pytest

from tangent.behaviours.kickoff import SPAWNS
from tangent.behaviours.kickoff_book import VARIANTS
from tangent.control.kickoff import run_up_from
from tangent_lab.fitting.kickoff_contest import Contest, Entry, random_rival
from tangent_lab.fitting.kickoffs import Effort, as_source, fit_page


@pytest.mark.parametrize("stride", [1, 2, 3, 4])
@pytest.mark.parametrize(("spawn", "within"), [(0, 1.98), (1, 2.3), (2, 2.55)])
def test_every_variant_reaches_the_ball_in_time_down_to_30_hz(spawn, within, stride):
    contest, run_up = Contest(), run_up_from(SPAWNS[spawn][0])
    finishes = [variant.finish for variant in VARIANTS if variant.run_up == run_up]
    assert max(contest.arrival(spawn, Entry(run_up, f, 0, stride))[0] for f in finishes) < within


@pytest.mark.parametrize("spawn", range(3))
def test_what_one_side_gains_from_a_kickoff_the_other_loses(spawn):
    contest, rng = Contest(), Random(0)
    first, second = (random_rival(spawn, rng)._replace(late=0, stride=1) for _ in range(2))
    gain = contest.worth(spawn, first, second._replace(late=30))
    assert abs(gain) > 0.1
    assert contest.worth(spawn, second, first._replace(late=-30)) == pytest.approx(-gain, abs=0.05)


def test_a_fitted_page_repeats_with_its_seed_and_is_printed_as_the_book_is_written():
    effort = Effort(generations=2, finishes=4, rivals=2)
    page = fit_page(0, effort, seed=1)
    assert page == fit_page(0, effort, seed=1)
    assert max(page.fitted[0].seconds) < 2.1
    book = {}
    exec(f"from tangent.behaviours.kickoff_book import *\n{as_source([page])}", book)
    assert book["VARIANTS"] == tuple(measured.variant for measured in page.fitted)


def test_the_command_measures_both_books_for_every_spawn(tangent):
    output = tangent("fit", "kickoffs", "--generations", 1, "--finishes", 1, "--rivals", 2)
    assert [output.count(word) for word in ("shipped", "fitted", "Variant(")] == [9, 3, 3]
