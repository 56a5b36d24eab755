import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.behaviours.roles import Role, Roles
from tangent.reach.race import RaceTimer
from tangent.world import Claim
from tests.bot.builders import NORTH, SOUTH, ball, car, world

cars = st.builds(
    car, st.floats(-3000, 3000), st.floats(-4000, 4000), st.floats(-3, 3), st.floats(0, 2000)
)


def roles(team, the_ball, seconds=0.0, **fields):
    """What each car, on its own, takes its role to be after watching for a while."""
    team = [one._replace(slot=slot) for slot, one in enumerate(team)]
    answers = []
    for me in team:
        judge, timer = Roles(), RaceTimer()
        start = world(me, the_ball, *(other for other in team if other is not me), **fields)
        for tick in range(0, round(seconds * 120) + 1, 6):
            now = start._replace(time=tick / 120)
            role = judge.update(now, timer.update(now))
        answers.append(role)
    return answers


@given(st.lists(cars, min_size=3, max_size=3))
def test_three_copies_agree_on_one_of_each_role(team):
    assert set(roles(team, ball(500, 500))) == set(Role)


def test_a_lined_up_car_attacks_rather_than_a_nearer_one_upfield():
    assert roles([car(0, 1100, SOUTH, 900), car(0, -1600, NORTH, 900)], ball(0, 0)) == [
        Role.GUARD,
        Role.ATTACK,
    ]


@pytest.mark.parametrize("team", [0, 1])
def test_the_left_car_takes_a_tied_kickoff(team):
    way = 1 - 2 * team
    right, left = (car(x * way, -2560 * way, NORTH * way, team=team) for x in (-2048, 2048))
    assert right.local(left.position - right.position).y < 0
    assert roles([right, left], ball(0, 0), kickoff=True) == [Role.GUARD, Role.ATTACK]


def test_an_idle_teammate_loses_the_attack_within_a_second_or_so():
    team = [car(0, -3500, speed=500), car(0, -600)]
    assert roles(team, ball(0, 0), seconds=0.3)[0] is Role.GUARD
    assert roles(team, ball(0, 0), seconds=1.2)[0] is Role.ATTACK


def test_a_teammate_that_always_chases_is_left_the_ball():
    team = [car(-300, -1200, speed=1200), car(300, -1700, speed=1400)]
    assert roles(team, ball(0, 0), seconds=0.2)[0] is Role.ATTACK
    assert roles(team, ball(0, 0), seconds=2.0)[0] is Role.GUARD


def test_a_claim_settles_a_close_call_but_not_a_clear_one():
    claims = (Claim(1, ball_time=1.5),)
    assert roles([car(0, -2000), car(100, -2100)], ball(0, 0))[0] is Role.ATTACK
    assert roles([car(0, -2000), car(100, -2100)], ball(0, 0), claims=claims)[0] is Role.GUARD
    assert roles([car(0, -800), car(100, -4000)], ball(0, 0), claims=claims)[0] is Role.ATTACK


def test_a_teammate_that_drives_in_circles_beside_the_ball_loses_the_attack():
    judge, timer, seen = Roles(), RaceTimer(), []
    start = world(car(-1000, -4500, speed=300), ball(0, 1500))
    for tick in range(0, 7 * 120, 6):
        angle = 2.2 * tick / 120
        x, y = 500 + 550 * math.sin(angle), 150 - 550 * math.cos(angle)
        now = start._replace(time=tick / 120, teammates=(car(x, y, angle, 1230, slot=1),))
        seen.append(judge.update(now, timer.update(now)))
    assert seen[0] is Role.GUARD and set(seen[110:]) == {Role.ATTACK}
