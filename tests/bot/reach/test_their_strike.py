"""What an opponent is expected to do in a 50/50."""

import pytest

from tangent.physics.vectors import Vec3
from tangent.reach.race import RaceTimer
from tangent.reach.their_strike import their_strike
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
