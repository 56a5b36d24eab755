import json
import runpy
from itertools import count
from random import Random

import numpy as np
import pytest

from tangent.reach.intercept import Runner
from tangent.tuning import Tuning
from tangent.value import weights
from tangent.value.shot import menace, reach, scoring_chance
from tangent_lab.fitting.games import Moment, SeenGame, as_seen
from tangent_lab.fitting.samples import flicks, shots
from tangent_lab.fitting.shots import fit_shots, scoring
from tangent_lab.games.file import read_games
from tests.bot.builders import ball, car, predicted, rival

STARTS = count()


def seen(net, limit, moments):
    return SeenGame(net, limit, moments, next(STARTS))


def shooting(x, scored, blocked=False, ends=True):
    """We strike from 2000 uu out at `x` on their goal line, past a keeper in the middle."""
    cars = car(0, 2900), rival(0, 5000)._replace(slot=1)
    waiting = [Moment(n / 10, ball(0, 3100), cars, (n == 7, False)) for n in range(8)]
    flying = Moment(0.8, ball(0, 3200, 150, (x * 1.3, 2500, 400)), cars, (False, blocked))
    saved = [Moment(0.9, ball(0, 4800), cars, (False, True))] * (not scored and ends)
    return seen(int(scored), 5.0, [*waiting, flying, *saved])


def games_where(goes_in):
    rng = Random(0)
    aims = [rng.uniform(-700, 700) for _ in range(240)]
    return [shooting(x, goes_in(x)) for x in aims]


def test_the_fit_finds_what_scored_and_predicts_held_out_games_better_for_it():
    [corners] = fit_shots(games_where(lambda x: abs(x) > 400)).values()
    middles = fit_shots(games_where(lambda x: abs(x) < 300))["shots"]
    assert corners.tables["MENACE"]["corner"] > middles.tables["MENACE"]["corner"] + 1
    assert middles.fitted_error < middles.shipped_error


def flicking(x, scored, jumps=True, length=30):
    """From 2,300 uu out at `x` on their goal line, past a keeper who stands in the middle."""
    moments = []
    for n in range(length):
        me = car(0, 2800)._replace(on_wheels=n < 6 or not jumps)
        the_ball = ball(0, 2800, 150) if n < 9 else ball(0, 2900, 300, (x * 1.25, 2800, 500))
        cars = me, rival(0, 4000)._replace(slot=1)
        moments.append(Moment(n / 10, the_ball, cars, (n <= 9, False)))
    return seen(int(scored), 5.0, moments[:19] if scored else moments)


def test_flicks_are_fitted_by_themselves_once_the_games_hold_enough():
    rng, others = Random(1), games_where(lambda x: abs(x) > 400)
    aims = [rng.uniform(-700, 700) for _ in range(40)]
    fits = fit_shots(others + [flicking(x, abs(x) < 300) for x in aims])
    assert fits["flick moments"].fitted_error < fits["flick moments"].shipped_error - 0.1
    assert fits["flick moments"].tables["FLICK"].keys() == weights.FLICK.keys()
    assert fits["flick moments"].tables["FLICK"]["corner"] < weights.FLICK["corner"] - 1


def test_only_a_jump_from_under_the_ball_whose_end_was_seen_is_a_flick():
    def samples(**changes):
        return list(flicks(flicking(500, False, **changes)))

    assert samples()
    assert not samples(jumps=False)
    assert not samples(length=16)


def test_the_fit_scores_a_shot_as_the_bot_does():
    path, tuning = predicted(ball(0, 3200, 150, (700, 2500, 400))), Tuning()
    keepers = [Runner.of(rival(0, 5000), 0.0)]
    reached = reach(keepers, path, 0.3, tuning)
    row = np.array([[*menace(path, keepers, reached, tuning), reached.chance]])
    fitted = scoring(np.array(list(weights.MENACE.values())), row)[0]
    assert 0.05 < fitted < 0.95
    assert fitted == pytest.approx(scoring_chance(path, keepers, 0.3, tuning))


def test_a_shot_that_is_blocked_at_once_is_no_sample():
    assert [len(list(shots(shooting(0, False, b)))) for b in (False, True)] == [1, 0]


def test_a_shot_that_was_still_flying_when_time_ran_out_is_no_sample():
    assert not list(shots(shooting(0, False, ends=False)))


def as_line(game):
    """In the first format, which has plain numbers."""
    moments = [
        [time, the_ball[:3], [[*car[:9], car.team] for car in cars], touched]
        for time, the_ball, cars, touched in game.moments
    ]
    return json.dumps({"net": game.net, "limit": game.limit, "moments": moments}) + "\n"


def test_fit_value_adds_its_games_to_the_file_and_prints_the_weights_module(tangent, tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_text("".join(map(as_line, games_where(lambda x: abs(x) > 400))).rstrip())
    output = tangent("fit", "value", file, "--opponent", "idle", "--on", "keeper", "--runs", 1)
    games = read_games(file)
    assert len(games) == 241
    assert any(moment.touched[0] for moment in as_seen(games[-1]).moments)
    assert "Held-out error" in output
    (tmp_path / "weights.py").write_text(output[output.index('"""') :])
    printed = runpy.run_path(tmp_path / "weights.py")
    assert printed["MENACE"].keys() == weights.MENACE.keys() and printed["MENACE"] != weights.MENACE
    assert (printed["FLICK"], printed["BALL"]) == (weights.FLICK, weights.BALL)


def test_a_few_games_repeated_do_not_pass_for_many(tangent, tmp_path):
    few = [shooting(500, True), shooting(0, False)]
    (tmp_path / "games.jsonl").write_text("".join(map(as_line, few)) * 30)
    assert "Too little to fit in 2 games." in tangent("fit", "value", "games.jsonl", code=1)
