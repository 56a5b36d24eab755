"""The fit of play off the ball."""

from types import SimpleNamespace

import numpy as np
import pytest

from tangent.value.cover import FITTED
from tangent_lab.fitting import cover
from tangent_lab.games.game import Game
from tests.lab.recorded import moments_of

LEVEL = SimpleNamespace(values=lambda moments: np.zeros(len(moments)))


def games_where(concedes, size):
    """They are at a still ball, and our last man has a random tank."""
    rng, games = np.random.default_rng(0), []
    for seed in range(0, 240, 2):
        ours = [(0, -4500), (500, -1500)][:size]
        moments = moments_of((0, 0, 93), ours, [(0, 250), (0, 4000)][:size], count=8)
        moments["cars"]["boost"][:, 0] = boost = rng.uniform(0, 100)
        games.append(Game(moments, 0, -concedes(boost), 40.0, seed))
    return games


@pytest.mark.parametrize("size", [1, 2])
def test_the_fit_finds_whether_a_dry_tank_or_a_full_one_was_scored_on(size, monkeypatch):
    monkeypatch.setattr(cover, "_FEWEST", 100)
    dry, full = (
        cover.fit_cover(games_where(concedes, size), LEVEL)
        for concedes in (lambda boost: int(boost < 50), lambda boost: int(boost > 50))
    )
    assert full.weights["tank"] < 0 < FITTED.tank < dry.weights["tank"]
    assert full.fitted_error < full.shipped_error


def test_too_few_games_leave_the_table_as_it_is():
    assert cover.fit_cover(games_where(lambda _: 1, 1)[:5], LEVEL) is None
