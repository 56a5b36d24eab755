"""Scenarios are fair, their graders can pass and fail, and a run depends only on its seed."""

import json
import time
from itertools import groupby
from pathlib import Path
from random import Random
from unittest.mock import MagicMock

import pytest
from rlbot.training import training
from rlbot.training.training import Pass
from rlbot.utils.structures.game_data_struct import GameTickPacket
from rlbottraining.exercise_runner import run_playlist
from rlbottraining.history.metric_json_encoder import MetricJsonEncoder
from rlbottraining.training_exercise_adapter import TrainingExerciseAdapter

from tangent_lab.host.bots import read_team
from tangent_lab.host.built_in import cfg_of
from tangent_lab.scenarios.bystander import with_bystander
from tangent_lab.scenarios.catalogue import find_families, make_default_playlist
from tangent_lab.scenarios.family import FAMILIES, Exercise
from tangent_lab.scenarios.graders import Failed
from tangent_lab.scenarios.layout import Flight
from tangent_lab.scenarios.run import Run, play_run
from tests.lab.measuring import CHARGES, read_csv


def run(pool, name, seed, bot="sparring", observer=None):
    return play_run(Run(FAMILIES[name], seed, read_team(str(bot))), pool, observer)


@pytest.mark.parametrize("name", FAMILIES)
def test_a_car_that_does_nothing_fails(pool, name):
    threatened = name in ("save", "chase_back", "team_save")
    expected = {"conceded untouched"} if threatened else {"no touch", "crash landing", "no flick"}
    assert run(pool, name, 1, "idle").outcome in expected


@pytest.mark.parametrize(("name", "soonest", "latest"), [("save", 1.4, 2.2), ("chase_back", 2, 7)])
def test_every_ball_to_be_saved_is_going_in(name, soonest, latest):
    for seed in range(15):
        flight = Flight(FAMILIES[name].layout(Random(seed)).ball, latest)
        assert soonest <= flight.goal_after and flight.at(flight.goal_after)[1] < 0


def test_the_aerial_ball_stays_high_long_enough_to_be_reached():
    for seed in range(10):
        ball, [car] = FAMILIES["aerial"].layout(Random(seed))
        assert Flight(ball, 2.4).at(2.4)[2] > 600 and car.boost >= 70


def test_a_run_is_the_same_whatever_ran_before_it(pool):
    first = run(pool, "rolling", 1)
    other = run(pool, "rolling", 3)
    assert run(pool, "rolling", 1) == first
    assert first.measures != other.measures


def test_a_shot_that_scores_passes_with_its_measures(pool):
    result = next(r for seed in range(20) if (r := run(pool, "still", seed)).passed)
    measures = result.measures
    assert 0.5 < measures.contact_seconds < measures.goal_seconds < 6
    assert measures.ball_speed > 1000 and measures.ball_degrees < 30 and measures.boost_spent > 0


def test_a_kickoff_has_a_countdown_and_is_timed_from_its_end(pool, write_bot):
    bot = write_bot("""
    self.waited = getattr(self, "waited", 0) + (not packet.game_info.is_round_active)
    self.flagged = getattr(self, "flagged", 0) + packet.game_info.is_kickoff_pause
    self.say((self.waited > 30, self.flagged))
    return Controls(throttle=1, boost=True)
    """)
    result = run(pool, "kickoff_back", 1, bot)
    assert result.passed and result.label == "(True, 240)"
    assert 2.4 < result.measures.contact_seconds < 3


def test_two_chasers_fail_a_team_scenario(pool):
    assert run(pool, "team_loose_ball", 0).outcome == "double commit"


def test_a_bystander_is_an_opponent_that_changes_nothing(pool):
    cars = set()
    accompanied = Run(with_bystander(FAMILIES["still"]), 0, read_team("sparring"))
    result = play_run(accompanied, pool, lambda frame: cars.add(frame.packet.num_cars))
    assert cars == {2}
    assert result.measures.contact_seconds == run(pool, "still", 0).measures.contact_seconds


def grade(name, *events):
    """Feeds RLBotTraining's adapter made-up packets: (seconds, touch height or None, score)."""
    adapter = TrainingExerciseAdapter(Exercise(FAMILIES[name], 0, [cfg_of("idle")]))
    packet = GameTickPacket(num_cars=1, num_teams=2)
    packet.game_info.is_round_active = True
    packet.game_ball.latest_touch.time_seconds = 90  # left over from the exercise before
    for seconds, height, score in ((0, None, (0, 0)), *events):
        packet.game_info.seconds_elapsed = 100 + seconds
        packet.teams[0].score, packet.teams[1].score = 3 + score[0], 2 + score[1]
        if height is not None:
            packet.game_ball.latest_touch.time_seconds = 100 + seconds
            packet.game_ball.physics.location.z = height
        if (verdict := adapter.on_tick(packet)) is not None:
            return "pass" if isinstance(verdict, Pass) else verdict.reason
    return None


@pytest.mark.parametrize(
    ("name", "events", "verdict"),
    [
        ("aerial", [(2, 700, (0, 0)), (4, None, (1, 0))], "pass"),
        ("aerial", [(2, 500, (0, 0))], "touched too low"),
        ("still", [(2, 93, (0, 0)), (6, None, (0, 0))], "no goal"),
        ("first_drill", [(4, None, (0, 0))], "no touch"),
        ("save", [(1, 93, (0, 0)), (4.9, None, (0, 1))], "conceded"),
        ("save", [(1, 93, (0, 0)), (5, None, (0, 0))], "pass"),
        ("wall", [(2, 600, (0, 0)), (2.2, None, (0, 0))], "not towards the goal"),
    ],
)
def test_a_grader_needs_only_packets(name, events, verdict):
    assert grade(name, *events) == verdict


def test_the_playlist_gives_orange_the_mirror_of_blues_state():
    playlist = make_default_playlist()
    for blue, orange in zip(playlist[: len(FAMILIES)], playlist[len(FAMILIES) :], strict=True):
        one, other = (TrainingExerciseAdapter(e).setup(Random(4)) for e in (blue, orange))
        assert one.cars[0].physics.location.y == -other.cars[0].physics.location.y != 0
        assert {player.team for player in orange.match_config.player_configs} == {1}
        assert one.convert_to_flat() is not None


def test_a_first_word_selects_its_families():
    assert [f.name for f in find_families(["Leave"])] == ["leave_wall", "leave_goal"]


def test_rlbottraining_can_store_an_exercise_and_need_not_restart_between_two():
    first, second = make_default_playlist()[:2]
    assert first.match_config == second.match_config
    stored = json.loads(json.dumps([first, Failed("no goal")], cls=MetricJsonEncoder))
    assert stored[0]["grader"]["measures"]["boost_spent"] == 0


def test_rlbottrainings_runner_restarts_only_for_a_new_line_up(monkeypatch):
    manager, started, waits = MagicMock(), [], []

    def start_match(config, _):
        """Writes into the config, as rlbot does when it starts a match."""
        manager.match_config = config
        config.create_match_settings()
        started.append([player.team for player in config.player_configs])

    monkeypatch.setattr(training, "_setup_match", start_match)
    monkeypatch.setattr(training, "_wait_until_good_ticks", lambda _: None)
    monkeypatch.setattr(training, "_grade_exercise", lambda _, e, s: training.Result(e, s, Pass()))
    monkeypatch.setattr(time, "sleep", waits.append)
    playlist = make_default_playlist()
    results = list(run_playlist(playlist, setup_manager=manager))
    assert all(isinstance(result.grade, Pass) for result in results)
    assert started == [teams for teams, _ in groupby(exercise.teams for exercise in playlist)]
    assert sum(wait >= 1 for wait in waits) == manager.reload_all_agents.call_count == len(results)


def ride(name, *moments):
    """Grades (seconds, ball over the car or not, jumped, ball speed if touched, goals)."""
    adapter = TrainingExerciseAdapter(Exercise(FAMILIES[name], 0, [read_team("idle")[0].cfg]))
    packet = GameTickPacket(num_cars=1, num_teams=2)
    packet.game_info.is_round_active = True
    ball = packet.game_ball
    for seconds, on_roof, jumped, speed, goals in ((0, False, False, None, 0), *moments):
        packet.game_info.seconds_elapsed, packet.teams[0].score = 100 + seconds, goals
        ball.physics.location.y, ball.physics.location.z = (20, 135) if on_roof else (900, 93)
        packet.game_cars[0].jumped = jumped
        if speed:
            ball.latest_touch.time_seconds, ball.physics.velocity.y = 100 + seconds, speed
        verdict = adapter.on_tick(packet)
    outcome = "pass" if isinstance(verdict, Pass) else verdict and verdict.reason
    return outcome, adapter.exercise.grader.measures.exit_speed


def test_a_catch_needs_an_unbroken_ride():
    riding = [(seconds, True, False, 500, 0) for seconds in (0.1, 1, 1.6)]
    assert ride("catch", *riding)[0] == "pass"
    assert ride("catch", riding[0], (1, False, False, None, 0), riding[2])[0] is None


def test_a_flick_is_a_goal_straight_off_a_jump_from_under_the_ball():
    carry, goal = (1, True, False, 1000, 0), (4, False, False, None, 1)
    flick = (2, True, True, 1100, 0), (2.3, False, True, 2400, 0), (3, False, False, None, 0)
    assert ride("flick", carry, *flick, goal) == ("pass", 2400)
    assert ride("flick", carry, goal) == ("no flick", None)
    assert ride("flick", carry, (2, False, True, 2400, 0), goal) == ("no flick", None)
    assert ride("flick", carry, *flick, (3.5, False, False, 900, 0), goal) == ("no flick", 2400)


OWN_FILE = """
from functools import partial
from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import Touch
from tangent_lab.scenarios.layout import BALL_REST, Ball, Layout, driving

@family(partial(Touch, within=2))
def still(rng):
    return Layout(Ball((900, 0, BALL_REST)), [driving(0, 0, 0, 0, 100)])

@family(partial(Touch, within=2))
def faulty(rng):
    return 1 / 0
"""


def test_a_users_own_family_plays_in_workers_and_displaces_no_built_in_one(tangent, write_bot):
    Path("my drills.py").write_text(OWN_FILE, encoding="utf-8-sig", newline="\r\n")
    built_in = dict(FAMILIES)
    arguments = ("--bot", write_bot(CHARGES), "--runs", 2, "--csv", "a.csv", "--jobs", 2)
    tangent("scenarios", "my drills.py:still", *arguments, "--replay", "a.html")
    assert [run["outcome"] for run in read_csv("a.csv")] == ["pass", "pass"]
    assert Path("a-my drills-still-1.html").exists()
    assert list(FAMILIES.items()) == list(built_in.items())
    output = tangent("scenarios", "my drills.py:faulty", "--jobs", 1, code=1)
    assert "my drills.py, line 13: ZeroDivisionError" in output
