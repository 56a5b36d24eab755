"""`tangent compare --forks`, and the positions that it starts from."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tangent_lab.comparison.forks import Forks
from tangent_lab.games.file import add_game
from tangent_lab.games.game import Game, moment_of
from tangent_lab.positions import position_at, read_positions
from tangent_lab.scenarios.layout import Ball, Car
from tests.lab.helpers import place
from tests.lab.measuring import DRIVES_AT_ITS_PACE, ONE_JOB, read_json
from tests.lab.recorded import moments_of


def open_goal(team=0, size=1):
    """Our first car is right behind a ball on their goal line, from 3 s on under "shoot"."""
    ours, theirs = [(0, 4600), (2000, 0)][:size], [(500, 4900), (-3000, -4000)][:size]
    turned = [[(-x, -y) for x, y in cars] for cars in (theirs, ours)]
    moments = moments_of(
        (0, 5000 * (1 - 2 * team), 93), *(turned if team else (ours, theirs)), count=60
    )
    moments["cars"]["label"][30:, team * size] = 1
    moments["cars"]["label"][:, (1 - team) * size] = 2
    return Game(moments, team, 0, 40.0, team, words=("", "Shoot", "theirs"))


def forks(tangent, bot, *words, code=0):
    if not Path("games").exists():
        add_game(Path("games"), open_goal(team=1))
    quick = "--opponent", "idle", "--alpha", 0.4, "--json", "a.json", "--force", *ONE_JOB
    return tangent("compare", bot, bot, "--forks", "games", *quick, *words, code=code)


def test_a_bot_that_leaves_an_open_goal_is_worse_with_either_colour(tangent, write_bot):
    bot = write_bot(**DRIVES_AT_ITS_PACE)
    output = forks(tangent, bot, "--set", "pace=-1", "--during", "shoot", "--seconds", 2, code=1)
    data = read_json("a.json")
    assert f"acted differently on {data['samples']} of {data['samples']} starts" in output
    assert data["verdict"] == "worse" and all(run["points"] < 0 for run in data["runs"])


def test_bots_that_act_alike_are_said_to_and_are_no_worse(tangent, write_bot):
    bot = write_bot("import random; return Controls(steer=random.random(), throttle=0.1)")
    output = forks(tangent, bot, "--no-worse", "--margin", 0.9, "--opponent", "sparring")
    data = read_json("a.json")
    assert "acted alike on all" in output and "Verdict: no_worse" in output
    assert data["acted_differently"] == 0 == data["effect"]["value"]
    assert list(data["on"]) == ["forks v Idle", "forks v Sparring partner"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--during", "shoot", "theirs"), "has no label or role theirs. It has: Shoot."),
        (("--size", 2), "no such position for teams of 2"),
        (("--judge", "games"), "is not a judge"),
    ],
)
def test_forks_that_cannot_be_played_are_refused(tangent, words, message):
    assert message in forks(tangent, "idle", *words, code=1)


@pytest.mark.parametrize("team", [0, 1])
def test_positions_come_just_before_their_label_and_not_in_a_jump(tmp_path, team):
    game, file = open_goal(team, size=2), tmp_path / "games"
    game.moments["cars"]["on_wheels"][45:50, 2 * team] = False
    add_game(file, game)
    first, second = read_positions(file, ["SHOOT"])
    assert (first.name[-5:], second.name[-5:], first.size) == ("2.7 s", "5.0 s", 2)
    assert first.layout.ball.at[1] == 5000 and first.layout.cars[0].at[1] == 4600
    assert len(read_positions(file, [])) == 3


def test_a_recorded_moment_starts_again_as_it_stood(start):
    session = start("idle", "idle")
    tumbling = Car((900, -300, 700), (0.4, 2.0, -1.1), (100, 200, 300), (1, 2, 3), 37)
    place(session, Ball((10, 20, 500), (1, 2, 3), (3, 2, 1)), tumbling)
    game = replace(open_goal(), moments=np.array([moment_of(session.frame.packet)]))
    ball, (car, _) = position_at(game, 0).layout
    assert np.hstack([*ball, *car]) == pytest.approx(
        np.hstack([10, 20, 500, 1, 2, 3, 3, 2, 1, *tumbling]), abs=0.01
    )


def test_every_seed_varies_a_position_but_never_past_a_cars_top_speed():
    game = open_goal()
    game.moments["cars"]["velocity"][:, 0] = 1380, 1840, 0
    drawn = Forks([position_at(game, 0)], 2.0, None)
    cars = [drawn.duel(seed).layout(seed, 1).cars[0] for seed in range(0, 100, 2)]
    speeds = {float(np.linalg.norm(car.velocity)) for car in cars}
    assert len(speeds) == 50 and min(speeds) > 2100 and max(speeds) <= 2300
