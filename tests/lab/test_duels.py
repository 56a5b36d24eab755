"""Duels start as they say, and are fair to both places and colours."""

from dataclasses import replace
from itertools import combinations
from math import dist

import pytest

from tangent_lab.duels.catalogue import DUELS
from tangent_lab.duels.run import DuelRun, play_duel
from tangent_lab.host.bots import read_team
from tests.lab.helpers import row
from tests.lab.measuring import ONE_JOB, read_json


@pytest.mark.parametrize(("name", "seed", "carrier"), [("carry", 1, 1), ("face_carry", 1, 0)])
@pytest.mark.parametrize("car_id", [23, 403])
def test_the_ball_starts_settled_on_the_carriers_roof(pool, name, seed, carrier, car_id):
    team = (replace(read_team("idle")[0], car_ids=(car_id, car_id)),)
    heights, touches = [], []

    def watch(frame):
        heights.append(frame.packet.game_ball.physics.location.z)
        touches.extend(frame.touches)

    play_duel(DuelRun(replace(DUELS[name], seconds=0.1), seed, team, team), pool, watch)
    assert set(touches) == {carrier} and max(heights) - min(heights) < 2


@pytest.mark.parametrize(
    ("name", "ours", "theirs"),
    [
        ("carry", (0, 20), (2480, 4220)),
        ("loose", (700, 1300), (4200, 5500)),
        ("face_loose", (4200, 5500), (700, 1300)),
        ("fifty", (1200, 2000), (1200, 2000)),
    ],
)
def test_both_colours_start_goal_side_at_the_stated_distances(name, ours, theirs):
    for seed in range(20):
        ball, cars = DUELS[name].layout(seed, 1)
        for team, (nearest, farthest) in ((seed % 2, ours), (1 - seed % 2, theirs)):
            assert nearest <= dist(ball.at[:2], cars[team].at[:2]) <= farthest
        assert cars[0].at[1] < cars[1].at[1]


def test_open_play_gives_each_bot_both_places_of_one_start(pool):
    duel, driver, idler = replace(DUELS["open_play"], seconds=1), *read_team("sparring+idle")

    def paths(seed, ours, theirs):
        seen = []

        def watch(frame):
            seen.append([bytes(car.physics) for car in frame.packet.game_cars[:2]])

        play_duel(DuelRun(duel, seed, (ours,), (theirs,)), pool, watch)
        return seen

    first = paths(4, driver, idler)
    assert first == paths(5, idler, driver) != paths(5, driver, idler)
    assert first[0] != paths(6, driver, idler)[0]


def test_the_seeds_lost_are_listed_and_fail_a_threshold(tangent):
    arguments = ("--bot", "idle", "--runs", 4, "--json", "a.json", "--fail-under", 0, *ONE_JOB)
    output = tangent("duels", "face_loose", *arguments, code=1)
    data = read_json("a.json")
    lost = [run["seed"] for run in data["runs"] if run["outcome"] == "conceded"]
    assert lost and f"face_loose: {' '.join(map(str, lost))}\n" in output
    assert data["duels"]["face_loose"]["net_goals"]["value"] == -len(lost) / 4


@pytest.mark.parametrize("name", DUELS)
@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_duel_seats_two_teams_apart_and_facing_their_own_ways(name, size):
    for seed in range(8):
        _, cars = DUELS[name].layout(seed, size)
        assert len(cars) == 2 * size
        assert min(dist(a.at, b.at) for a, b in combinations(cars, 2)) > 500
        assert sum(car.at[1] for car in cars[:size]) < sum(car.at[1] for car in cars[size:])


@pytest.mark.parametrize(("seed", "carrier"), [(0, 0), (1, 2)])
def test_the_first_named_bot_of_a_mixed_team_has_the_ball(pool, seed, carrier):
    duel, touches = replace(DUELS["carry"], seconds=0.1), []
    run = DuelRun(duel, seed, read_team("sparring+idle"), read_team("idle", 2))
    play_duel(run, pool, lambda frame: touches.extend(frame.touches))
    assert set(touches) == {carrier} and run.players[carrier].bot.name == "Sparring partner"


def test_goals_against_have_causes_and_are_conceded_again_when_saved(tangent):
    duel = ("duels", "face_loose", "--bot", "idle", "--size", 2, "--runs", 4, *ONE_JOB)
    output = tangent(*duel, "--save-goals", "goals", "--json", "a.json")
    lost = [run for run in read_json("a.json")["runs"] if run["net"] < 0]
    assert sum(int(cell.split()[0]) for cell in row(output, "Idle, in face_loose")) == len(lost) > 0
    assert all(run["causes"] and "kickoff" not in run["causes"] for run in lost)
    again = ("scenarios", "goals", "--bot", "idle", "--runs", 1, "--json", "b.json", *ONE_JOB)
    assert "its layout" not in tangent(*again)
    assert [run["passed"] for run in read_json("b.json")["runs"]] == [0] * len(lost)
    assert "--force" in tangent(*duel, "--save-goals", "goals", code=1)


def test_seconds_cuts_every_episode_short(tangent, tmp_path):
    teams = "--bot", "idle", "--opponent", "idle"
    tangent("duels", "fifty", *teams, "--runs", 1, "--seconds", 1, "--json", "out.json", *ONE_JOB)
    assert [run["seconds"] for run in read_json(tmp_path / "out.json")["runs"]] == [1]
