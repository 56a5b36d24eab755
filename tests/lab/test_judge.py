"""The judge that ships, and the command that fits one."""

from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tangent_lab.errors import LabError
from tangent_lab.games.file import add_game
from tangent_lab.games.game import moment_of
from tangent_lab.judge.model import SHIPPED, judge, read_judge
from tests.lab.measuring import read_json
from tests.lab.recorded import moments_of, rolling_in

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


@pytest.mark.parametrize("by_lot", [False, True])
def test_a_fit_explains_held_out_goals_only_if_the_play_foretold_them(tangent, by_lot):
    rng = Random(0)
    for seed in range(60):
        game = rolling_in(rng, seed, size=1 + seed // 30)
        add_game(Path("games"), replace(game, net=rng.choice((1, -1))) if by_lot else game)
    output = tangent("fit", "judge", "games", "--out", "judge.npz", "--json", "marks.json")
    sizes = read_json("marks.json")["sizes"]
    assert list(sizes) == ["1", "2"] and "Calibration" in output
    for marks in sizes.values():
        assert marks["explained"] < 0.1 if by_lot else marks["explained"] > 0.7
    if not by_lot:
        values = read_judge(Path("judge.npz")).values(game.moments)
        assert game.sign * game.net * values.mean() > 0.5


@pytest.mark.parametrize("case", ["text", "empty", "cut", "pickled", "no layers", "other layers"])
def test_a_file_that_is_no_judge_is_refused(tmp_path, case):
    file = tmp_path / "judge.npz"
    arrays = {"pickled": [np.array([{}])], "no layers": [], "other layers": [np.ones((5, 9, 1))]}
    if case in arrays:
        np.savez(file, *arrays[case])
    else:
        file.write_bytes({"text": b"judge", "empty": b"", "cut": SHIPPED.read_bytes()[:999]}[case])
    with pytest.raises(LabError, match="is not a judge"):
        read_judge(file)
