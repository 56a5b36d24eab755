"""`tangent leaks`."""

from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from tangent_lab.duels.catalogue import DUELS
from tangent_lab.games.file import add_game, read_games
from tangent_lab.games.game import Game
from tangent_lab.leaks.findings import find_leaks
from tangent_lab.leaks.habits import habits
from tangent_lab.positions import read_positions
from tests.lab.helpers import row
from tests.lab.measuring import ONE_JOB, read_json
from tests.lab.recorded import moments_of, rolling_in

BY_TERRITORY = SimpleNamespace(values=lambda moments: moments["ball"]["at"][:, 1] / 5200)


def napping(seed, size=1, label="nap"):
    """The ball stands for 4 s, then rolls into our goal while our first car shows `label`."""
    game = rolling_in(Random(seed), seed, size, seconds=8)
    game.moments["ball"]["at"][:, 1] = -game.sign * 1300 * (game.clock - 4).clip(0)
    game.moments["ball"]["velocity"][:, 1] = -game.sign * 1300 * (game.clock >= 4)
    ours = game.moments["cars"][:, game.team * size :][:, :size]
    ours["label"], ours["role"] = 1, 3
    ours["label"][40:, 0] = 2
    return replace(game, net=-1, words=("", "watch", label, "guard"))


@pytest.mark.parametrize("size", [1, 2])
def test_a_loss_is_booked_to_the_label_that_was_shown_and_every_table_adds_up(size):
    found = find_leaks([napping(seed, size) for seed in range(4)], BY_TERRITORY)
    assert found.goals_a_minute.value == pytest.approx(-60 / 8)
    assert found.labels["nap"].time == pytest.approx(0.5 / size)
    assert found.labels["nap"].goals_a_minute.value == pytest.approx(-60 / 8 / size)
    for table in (found.labels, found.roles, found.phases):
        assert sum(a.goals_a_minute.value for a in table.values()) == pytest.approx(-60 / 8)
    assert all(fall.second >= 4 and fall.goals == pytest.approx(-0.5) for fall in found.worst)


def test_a_teams_loss_goes_to_the_role_of_the_car_that_mattered():
    def with_keepers(moments):
        gone = moments["cars"]["demolished"]
        return BY_TERRITORY.values(moments) + 0.5 * gone[:, 3] - 0.5 * gone[:, 1]

    games = [napping(seed, size=2) for seed in range(4)]
    for game in games:
        game.moments["cars"]["role"][:, 2 * game.team] = 1
    roles = find_leaks(games, SimpleNamespace(values=with_keepers)).roles
    assert roles["guard"].time == roles["watch"].time == 0.5
    assert roles["guard"].goals_a_minute.value == pytest.approx(-60 / 8, rel=0.03)


def test_each_sides_habits_are_its_own():
    moments = moments_of((0, 1000, 93), [(0, 0), (0, -2000)], [(0, -1000), (0, 700)], count=60)
    cars = moments["cars"]
    cars["velocity"][..., 0], cars["boost"][:, 2], cars["collected"][5, 0] = (1, 2, 3, 4), 0, 100
    for moment, car in ((0, 0), (1, 0), (2, 0), (10, 1), (20, 3), (30, 0)):
        cars["touched"][moment, car] = True
    found = habits([Game(moments, 1, 0, 40.0, 1)])
    assert found["Speed of the nearest car, uu/s"] == (4, 1)
    assert found["Distance of the second car to the ball, uu"] == pytest.approx((2000, 3000), abs=2)
    assert found["Boost picked up, a car a minute"] == (0, 500)
    assert found["Time with an empty tank, %"] == (50, 0)
    assert found["Time with nobody goal-side, %"] == (100, 0)
    assert found["Touches next too, an opponent under 500 uu off, %"] == (None, 50)
    assert found["Touches next too, an opponent 500 to 1500 uu off, %"] == (0, None)


def test_stored_games_name_their_leak_and_its_moments_are_saved_whatever_the_label(tangent):
    for seed in range(8):
        add_game(Path("games"), napping(seed, label="../[b]nap"))
    output = tangent("leaks", "--games", "games", "--save-worst", "worst")
    assert "The largest clear leak: ../[b]nap." in output
    positions = read_positions(Path("worst"), [])
    assert len(positions) == 8 and all(p.layout.ball.at[1] <= 0 for p in positions)
    assert "would do nothing" in tangent("leaks", "--games", "games", "--runs", 8, code=2)


def test_a_bot_that_shows_no_label_gets_a_report_and_its_games_are_kept(
    tangent, write_bot, monkeypatch
):
    monkeypatch.setitem(DUELS, "open_play", replace(DUELS["open_play"], seconds=2))
    words = "--opponent", "sparring", "--runs", 4, "--games", "games", "--json", "a.json", *ONE_JOB
    output = tangent("leaks", write_bot(), *words)
    (found,) = read_json("a.json")["pairings"]
    assert found["phases"] and not found["labels"] and "Label" not in output
    stood_in = "--stand-in", "sparring", "--during", "rest"
    assert "a file of games" in tangent("leaks", "idle", *words, "--force", *stood_in, code=1)
    ours, theirs = map(int, row(output, "Speed"))
    assert ours < theirs
    assert len(read_games(Path("games"))) == 4


def test_against_a_baseline_only_a_new_leak_is_named(tangent):
    for seed in range(8):
        add_game(Path("old"), napping(seed))
        add_game(Path("new"), napping(seed, label="doze"))
    assert "No leak is clear" in tangent("leaks", "--games", "old", "--baseline", "old")
    output = tangent("leaks", "--games", "new", "--baseline", "old")
    assert "leak that the baseline lacks: doze." in output and row(output, "nap")[2][0] == "+"
    refusal = tangent("leaks", "idle", "--size", 2, "--baseline", "old", code=1)
    assert "one pair of teams of 2, and has 0" in refusal


def test_a_change_is_found_under_the_label_at_which_games_of_one_seed_begin_to_differ(tangent):
    for seed in range(8):
        before, now = napping(seed), napping(seed)
        before.moments["ball"]["at"][:], before.moments["ball"]["velocity"][:] = (0, 0, 93), 0
        now.moments["cars"]["at"][38 if seed else 0 :, now.team, 0] += 5
        add_game(Path("old"), replace(before, net=0))
        add_game(Path("new"), now)
    output = tangent("leaks", "--games", "new", "--baseline", "old", "--json", "a.json")
    assert "most often begin to differ under: watch." in output
    (found,) = read_json("a.json")["pairings"]
    assert found["partings"]["watch"]["games"] == 7
    assert found["partings"]["watch"]["goals"]["value"] < -0.1
    assert "begin to differ" not in tangent("leaks", "--games", "old", "--baseline", "old")


def drawn_games(starts, helpful, keys=("a", "b", "c")):
    """Setting `helpful` to 2 turns a 30% chance of the goal into 70%."""
    rng, games = Random(0), []
    for seed in range(2 * starts[0], 2 * starts[-1] + 2):
        varied = {key: ("1", "2", Random(f"{key}{seed // 2}").choice("12")) for key in keys}
        net = 1 if rng.random() < (0.7 if varied[helpful][2] == "2" else 0.3) else -1
        games.append(replace(rolling_in(rng, seed, seconds=0.2), net=net, varied=varied))
    return games


def test_of_several_settings_drawn_at_once_only_the_one_that_matters_shows_a_gain():
    found = find_leaks(drawn_games(range(200), "b"), BY_TERRITORY).effects
    assert list(found)[-1] == "b=1,2" and found["b=1,2"].episodes == 400
    assert 0.5 < found["b=1,2"].goals.low < 0.8 < found["b=1,2"].goals.high
    assert all(found[other].goals.low < 0 < found[other].goals.high for other in ("a=1,2", "c=1,2"))


def test_a_later_round_of_a_stronger_bot_is_not_put_down_to_the_setting_that_it_added():
    later = [replace(game, net=1) for game in drawn_games(range(100, 200), "a", ("a", "d"))]
    found = find_leaks(drawn_games(range(100), "b") + later, BY_TERRITORY).effects
    assert found["d=1,2"].goals.value == pytest.approx(0, abs=0.05)
    assert (found["a=1,2"].episodes, found["d=1,2"].episodes) == (400, 200)


def test_a_setting_that_gains_ground_in_games_too_short_for_a_goal_shows_at_their_end():
    games = [replace(game, net=0) for game in drawn_games(range(50), "b")]
    for game in games:
        game.moments["ball"]["at"][:, 1] = 0
        game.moments["ball"]["at"][-1, 1] = game.sign * 2600 * (game.varied["b"][2] == "2")
    found = find_leaks(games, BY_TERRITORY).effects["b=1,2"]
    assert (found.goals.value, found.ending.value) == pytest.approx((0, 0.5))


def test_fewer_starts_than_settings_give_no_effects():
    assert not find_leaks(drawn_games(range(3), "b"), BY_TERRITORY).effects


def test_games_start_from_the_duel_that_is_named_and_last_as_long_as_asked(tangent):
    words = "--opponent", "idle", "--runs", 4, "--games", "games", *ONE_JOB
    output = tangent("leaks", "idle", *words, "--on", "from_kickoff", "--seconds", 2)
    for game in read_games(Path("games")):
        assert game.limit == 2 and not game.moments["ball"]["at"][:, :2].any()
    assert "tangent duels from_kickoff --bot idle --opponent idle --seconds 2 " in output


def test_a_varied_setting_is_played_stored_and_reported(tangent):
    words = "--opponent", "idle", "--runs", 8, "--games", "games", "--set", "rehearsal=False"
    output = tangent("leaks", "tangent", *words, "--vary", " Flips = False, True", *ONE_JOB)
    games = read_games(Path("games"))
    assert {game.varied["flips"] for game in games} == {
        ("False", "True", v) for v in ("False", "True")
    }
    assert all(games[n].varied == games[n + 1].varied for n in range(0, 8, 2))
    assert f"--set flips={games[0].varied['flips'][2]}" in output
    assert row(output, "flips=False,True") == row(
        tangent("leaks", "--games", "games"), "flips=False,True"
    )


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["--vary", "pounce=0.2"], 2, "pounce needs two values"),
        (["--vary", "pounce=0.2,0.2"], 2, "pounce needs two values"),
        (["--vary", "pounce=0.2,0.3", "--set", "pounce=0.1"], 2, "--set fixes pounce"),
        (["--vary", "pounce=0.2,soon"], 1, "pounce"),
        (["--vary", "ponce=0.2,0.3"], 1, "Did you mean pounce?"),
    ],
)
def test_a_choice_that_cannot_be_played_is_refused_before_any_game(tangent, words, code, message):
    assert message in tangent("leaks", "tangent", "--games", "games", *words, *ONE_JOB, code=code)
    assert not Path("games").exists()
