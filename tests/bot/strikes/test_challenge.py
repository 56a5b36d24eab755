"""The 50/50: what the opponent is expected to do, and our answer."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.physics.vectors import Vec3
from tangent.reach.race import RaceTimer
from tangent.reach.their_strike import their_strike
from tangent.sim.rival import lunged
from tangent.strikes import challenge
from tangent.strikes.brief import Brief
from tangent.tuning import Tuning
from tests.bot.builders import NORTH, SOUTH, ball, car, rival, world


def raced(other, the_ball=None, me=None):
    now = world(me or car(0, -1200, NORTH, 1500), the_ball or ball(0, 0), other)
    return now, RaceTimer().update(now)


def test_a_charging_opponent_hits_the_ball_when_it_gets_there_and_towards_our_goal():
    strike = their_strike(*raced(rival(0, 1000, SOUTH, 1800)))
    assert strike.time == pytest.approx(0.44, abs=0.05)
    assert strike.push.y < -0.9


def test_an_opponent_that_dawdles_by_the_ball_is_not_expected_to_hit_it():
    assert their_strike(*raced(rival(0, 400, SOUTH, 200))) is None


def test_an_opponent_that_has_jumped_for_a_high_ball_still_wins_the_race():
    flying = rival(0, 900, SOUTH, 1500)._replace(
        position=Vec3(0, 900, 60), velocity=Vec3(0, -1500, 380), on_wheels=False
    )
    _, race = raced(flying, ball(0, 0, 480, (0, 0, 100)))
    assert race.their_time < 0.65


def test_a_late_challenge_is_square_in_front_of_their_hit_and_off_the_floor():
    now, race = raced(rival(0, 1000, SOUTH, 1800), me=car(150, -1200, NORTH, 1500))
    brief, rng = Brief(now, race, Tuning(), None, lambda _: True), Random(0)
    plans = [plan for _ in range(20) for plan in challenge.propose(brief, rng)]
    assert len(plans) > 5
    assert all(abs(plan.point.x) < 50 and -600 < plan.point.y < -150 for plan in plans)
    assert all(plan.lead > 0 and plan.time < race.mine.time for plan in plans)


@given(st.floats(-400, 400), st.floats(400, 1200), st.floats(1500, 3500))
def test_a_beaten_rival_lunges_towards_our_hit_and_never_past_it(aside, ahead, speed):
    other = rival(aside, ahead, SOUTH, 1500)
    moved = lunged(other, ball(0, 0, 17, (0, speed, 0))).position.x
    assert abs(moved) <= max(abs(aside) - 50, 0) + 1
    assert moved * aside >= -1
