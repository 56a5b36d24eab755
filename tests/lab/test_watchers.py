"""What a match report counts: causes of goals, labels, stuck cars and teamwork."""

from math import pi

import pytest

from tangent_lab.host.frame import Phase
from tangent_lab.reports.figures import drift, share
from tangent_lab.scenarios.layout import BALL_REST, Ball, Car, driving
from tangent_lab.watchers.driving import DrivingWatcher
from tangent_lab.watchers.goals import GoalWatcher
from tangent_lab.watchers.teamwork import TeamworkWatcher
from tests.lab.helpers import OUT_OF_THE_WAY, advance, place

SOUTH = -pi / 2  # towards blue's net
NEAR_NET = Ball((0, -4000, BALL_REST))
SHOOTER = driving(0, -3600, SOUTH, 1800, 0)
AT_THE_POST = driving(1500, -4700, 0, 0, 80)
FAR_AWAY = driving(2500, 3000, 0, 0, 80)


def causes_against_blue(start, *stages, after_kickoff=9):
    """Each stage is a ball, blue's car, orange's car and the ticks to let them run."""
    session, watcher = start("idle", "idle"), GoalWatcher([0, 1])
    session.observers.append(watcher)
    place(session, Ball((0, 0, BALL_REST)), driving(-300, 0, 0, 700, 0))
    advance(session, 120 * after_kickoff)
    for *layout, ticks in stages:
        place(session, *layout)
        advance(session, ticks)
    assert session.frame.phase is Phase.GOAL
    (goal,) = watcher.goals
    assert goal.against == 0
    return goal.causes


@pytest.mark.parametrize(
    ("ball", "blue", "orange", "causes"),
    [
        (NEAR_NET, AT_THE_POST, SHOOTER, ("other",)),
        (NEAR_NET, AT_THE_POST._replace(boost=5), SHOOTER, ("no boost",)),
        (NEAR_NET, FAR_AWAY._replace(boost=5), SHOOTER, ("caught upfield", "no boost")),
        (NEAR_NET, driving(220, -4100, 0, 0, 80), SHOOTER, ("lost challenge",)),
        (NEAR_NET, SHOOTER._replace(boost=80), FAR_AWAY, ("own goal", "caught upfield")),
    ],
)
def test_a_goal_is_put_down_to_how_it_came_about(start, ball, blue, orange, causes):
    assert causes_against_blue(start, (ball, blue, orange, 240)) == causes


def test_helping_in_a_ball_that_was_going_in_is_no_own_goal(start):
    going_in = NEAR_NET._replace(velocity=(0, -900, 0))
    blue = SHOOTER._replace(boost=80)
    assert "own goal" not in causes_against_blue(start, (going_in, blue, FAR_AWAY, 240))


def test_a_goal_soon_after_the_first_touch_is_a_kickoff_goal(start):
    shot = (NEAR_NET, AT_THE_POST, SHOOTER, 240)
    assert causes_against_blue(start, shot, after_kickoff=1) == ("kickoff",)


def test_a_shot_after_a_spell_on_the_roof_is_a_carry(start):
    carry = (Ball((10, -2000, 150)), AT_THE_POST, driving(0, -2000, 0, 0, 0), 120)
    assert causes_against_blue(start, carry, (NEAR_NET, AT_THE_POST, SHOOTER, 240)) == ("carry",)


def test_only_labels_under_a_fifth_of_a_second_are_brief(start, write_bot):
    session = start(write_bot("self.say('blip' if self.ticks % 47 >= 24 else 'steady')"))
    session.observers.append(watcher := DrivingWatcher(0))
    advance(session, 47 * 4)
    assert watcher.driving.labels == 8
    assert watcher.driving.brief_labels == {"blip": 4, "steady": 1}  # the first lacks a tick


def test_a_car_on_its_roof_is_stuck_and_a_waiting_one_is_not(start):
    session, watchers = start("idle", "idle"), [DrivingWatcher(0), DrivingWatcher(1)]
    session.observers += watchers
    place(session, OUT_OF_THE_WAY, Car((0, 0, 45), (0, 0, pi)))
    advance(session, 590)
    assert watchers[0].driving.stuck == 0
    advance(session, 700)
    assert [watcher.driving.stuck for watcher in watchers] == [1, 0]


@pytest.mark.parametrize(("second_speed", "commits"), [(1500, 1), (0, 0)])
def test_two_teammates_rushing_one_ball_are_one_double_commit(start, second_speed, commits):
    session, watcher = start("idle", "idle", teams=[0, 0]), TeamworkWatcher(0)
    session.observers.append(watcher)
    cars = driving(-700, 0, 0, 1500, 0), driving(0, -700, pi / 2, second_speed, 0)
    place(session, Ball((0, 0, BALL_REST)), *cars)
    advance(session, 120)
    assert watcher.teamwork.double_commits == commits


@pytest.mark.parametrize(("teams", "bumps"), [([0, 0], 1), ([0, 1], 0)])
def test_only_bumps_between_teammates_count(start, teams, bumps):
    session, watcher = start("idle", "idle", teams=teams), TeamworkWatcher(0)
    session.observers.append(watcher)
    place(session, OUT_OF_THE_WAY, driving(-300, 0, 0, 1200, 0), driving(0, 0, 0, 0, 0))
    advance(session, 60)
    assert watcher.teamwork.bumps == bumps


def test_a_share_carries_wilsons_interval():
    assert share(45, 50) == "90% (79 to 96)"


def test_drift_ignores_the_warm_up_and_sees_a_leak():
    assert drift([500] * 10 + [100] * 90) == 0
    assert drift([100] * 70 + [120] * 30) == pytest.approx(0.2)
