"""The choice of a finish is mixed, leans on what has worked, and repeats with its seed."""

import random
from collections import Counter

import pytest

from tangent.behaviours.kickoff_book import KickoffBook
from tangent.behaviours.kickoff_table import FINISHES
from tests.bot.builders import ball, car, rival, world

START = world(car(0, -500), ball(0, 0), rival(0, 500))


def play(book, spawn, scores, fixed=0):
    """One kickoff. `scores` says whether a finish does, and otherwise it concedes."""
    variant = book.choose(spawn, fixed)
    book.taken(variant, START)
    score = (1, 0) if scores(variant.finish) else (0, 1)
    book.watch(START._replace(time=2.0, score=score))
    return variant.finish


def match(seed, spawn, kickoffs, scores=lambda _: True):
    random.seed(seed)
    book = KickoffBook()
    return tuple(play(book, spawn, scores) for _ in range(kickoffs))


@pytest.mark.parametrize("spawn", range(5))
def test_three_kickoffs_that_all_scored_do_not_give_the_fourth_away(spawn):
    matches = [match(seed, spawn, 4) for seed in range(2000)]
    likeliest, count = Counter(finishes[:3] for finishes in matches).most_common(1)[0]
    fourths = Counter(finishes[3] for finishes in matches if finishes[:3] == likeliest)
    assert len(fourths) == len(FINISHES[spawn])
    assert max(fourths.values()) < 0.62 * count


def test_a_seed_replays_the_same_finishes():
    assert match(7, 0, 20) == match(7, 0, 20) != match(8, 0, 20)


def test_the_only_finish_that_scores_becomes_the_usual_one_whatever_its_prior():
    *_, least_favoured = FINISHES[0]
    played = Counter(match(0, 0, 300, lambda finish: finish == least_favoured))
    assert played.most_common(1)[0][0] == least_favoured


def test_the_choice_stands_through_a_countdown():
    book = KickoffBook()
    assert len({book.choose(1) for _ in range(360)}) == 1


def test_a_fixed_finish_is_taken_whatever_came_of_it():
    book = KickoffBook()
    assert {play(book, 0, lambda _: False, fixed=2) for _ in range(5)} == {list(FINISHES[0])[1]}
