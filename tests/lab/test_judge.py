"""The judge that ships, and the command that fits one."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tangent_lab.games.game import moment_of
from tangent_lab.judge.model import judge
from tests.lab.recorded import moments_of

SPOT = st.tuples(st.integers(-3000, 3000), st.integers(-4000, 4000))
TEAM = st.lists(SPOT, min_size=1, max_size=4, unique_by=lambda spot: abs(spot[0]))


def value(*position, **motion):
    return judge(list(moments_of(*position, **motion)))[0]


@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_shot_is_worth_much_more_at_an_empty_net_than_at_a_keeper(size):
    blue, away = [(300 * n, 1500) for n in range(size)], [(3000, -300 * n) for n in range(size)]
    shot = {"velocity": (0, 2000, 300)}
    empty = value((0, 2500, 150), blue, away, **shot)
    kept = value((0, 2500, 150), blue, [(0, 5000), *away[1:]], **shot)
    assert empty > 0.7 and kept < empty - 0.2


@settings(max_examples=15, derandomize=True, deadline=None)
@given(SPOT, TEAM, TEAM)
def test_neither_a_colour_nor_a_wing_nor_the_order_of_the_cars_is_favoured(ball, blue, orange):
    def seen(x, y, first, second):
        teams = ([(x * a, y * b) for a, b in team] for team in (first, second))
        return value((x * ball[0], y * ball[1], 93), *teams)

    usual = seen(1, 1, blue, orange)
    assert seen(-1, -1, orange, blue) == pytest.approx(-usual, abs=1e-3)
    assert seen(-1, 1, blue[::-1], orange[::-1]) == pytest.approx(usual, abs=1e-3)


def test_a_kickoff_is_level_a_goal_is_whole_and_a_car_alone_is_not_judged(start):
    assert judge([moment_of(start("idle", "idle").frame.packet)]) == pytest.approx([0], abs=0.03)
    assert judge([moment_of(start("idle").frame.packet)]) is None
    assert value((0, -5300, 100), [(0, 0)], [(0, 1000)]) == -1


def test_a_demolished_keeper_is_no_keeper():
    moments = moments_of((0, 2500, 150), [(0, 1500)], [(0, 5000)], velocity=(0, 2000, 300), count=2)
    moments["cars"]["demolished"][1, 1] = True
    assert np.diff(judge(list(moments))) > 0.2
