"""The fit of what a position is worth, on the ball and off it."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tangent.reach.intercept import Runner
from tangent.tuning import Tuning
from tangent.value import weights
from tangent.value.control import with_control
from tangent.value.cover import Duty
from tangent.value.possession import SURE_THING
from tangent.value.prospects import what_follows
from tangent_lab.fitting import positions
from tangent_lab.games.game import Game
from tests.bot.builders import ball, car, rival, world
from tests.lab.recorded import moments_of

LEVEL = SimpleNamespace(values=lambda moments: np.zeros(len(moments)))


@pytest.fixture(autouse=True)
def few_samples_will_do(monkeypatch):
    monkeypatch.setattr(positions, "_FEWEST", 100)


def defending(concedes, size):
    """They are at a still ball, and our last man has a random tank."""
    rng, games = np.random.default_rng(0), []
    for seed in range(0, 240, 2):
        ours = [(0, -4500), (500, -1500)][:size]
        moments = moments_of((0, 0, 93), ours, [(0, 250), (0, 4000)][:size], count=8)
        moments["cars"]["boost"][:, 0] = boost = rng.uniform(0, 100)
        games.append(Game(moments, 0, -concedes(boost), 40.0, seed))
    return games


def attacking(net, size):
    """We are first to a still ball, anywhere down the field."""
    rng, games = np.random.default_rng(0), []
    for seed in range(0, 240, 2):
        y = rng.uniform(-3500, 3500)
        ours, theirs = [(0, y - 600), (-3000, -4500)][:size], [(3000, 4500), (-3000, 4500)][:size]
        games.append(Game(moments_of((0, y, 93), ours, theirs, count=8), 0, net(y), 40.0, seed))
    return games


@pytest.mark.parametrize("size", [1, 2])
def test_the_fit_finds_whether_a_dry_tank_or_a_full_one_was_scored_on(size):
    dry, full = (
        positions.fit_positions(defending(concedes, size), LEVEL)["places off the ball"]
        for concedes in (lambda boost: int(boost < 50), lambda boost: int(boost > 50))
    )
    last_man = Duty(first=size == 1, last=True, alone=size == 1).column
    tanks = [table["tank"][last_man] for table in (full.tables["COVER"], weights.COVER)]
    assert tanks[0] < 0 < tanks[1] < dry.tables["COVER"]["tank"][last_man]
    assert full.fitted_error < full.shipped_error


@pytest.mark.parametrize(("size", "fitted", "other"), [(1, 0, 2), (2, 2, 0)])
def test_the_fit_finds_where_our_ball_scored_and_leaves_other_sizes_alone(size, fitted, other):
    fit = positions.fit_positions(attacking(lambda y: 1 if y > 0 else -1, size), LEVEL)[
        "free balls"
    ]
    table = fit.tables["BALL"]
    assert table["territory"][fitted] > weights.BALL["territory"][fitted] + 0.1
    assert all(table[name][other] == row[other] for name, row in weights.BALL.items())
    assert fit.fitted_error < fit.shipped_error


@pytest.mark.parametrize("net", [-1, 1])
def test_a_one_sided_pairing_does_not_make_every_ball_look_lost_or_won(net):
    fit = positions.fit_positions(attacking(lambda y: net, 1), LEVEL)["free balls"]
    seen = positions.ball_features(world(car(0, -600), ball(0, 0), rival(3000, 4500)))
    fitted = np.hstack([row for table in fit.tables.values() for row in table.values()])
    assert np.dot(seen, fitted) == pytest.approx(0, abs=0.1)


def test_too_few_games_leave_the_tables_as_they_are():
    assert not positions.fit_positions(defending(lambda _: 1, 1)[:5], LEVEL)


across, along, turn = st.floats(-3000, 3000), st.floats(-3500, 2000), st.floats(-3, 3)


@given(
    st.builds(car, across, along, turn, st.floats(0, 1400), st.floats(0, 100)),
    st.lists(st.builds(rival, across, along, turn), min_size=1, max_size=2),
    st.one_of(st.none(), st.builds(ball, across, along, st.floats(94, 900))),
)
def test_the_formula_that_is_fitted_is_the_one_that_plays(me, others, loose):
    now = world(me, loose or ball(*me.position[:2], 150, me.velocity), *others)
    now = now._replace(ball=ball(*now.path.position(0.0), now.path.velocity(0.0)))  # as rounded
    assume(not now.path.goal)
    tuning, theirs = Tuning(), [Runner.of(other, 0.0, nimble=True) for other in others]
    free = what_follows(now.path, [Runner.of(me, 0.0)], theirs, 0.0, tuning)
    played = sum(with_control(free, me, now.path, theirs, tuning).values())
    assume(played < SURE_THING / 1.5)  # The bot caps a possession, which the fit does not.
    shipped = np.hstack([*weights.BALL.values(), *weights.CARRY.values()])
    assert np.dot(positions.ball_features(now), shipped) == pytest.approx(played, abs=1e-6)
