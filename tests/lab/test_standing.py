"""Who has come out of a kickoff better."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.reach.intercept import Runner, intercept
from tangent_lab.fitting.standing import standing
from tests.bot.builders import NORTH, SOUTH, ball, car, predicted, rival


def judged(me, the_ball, other):
    path = predicted(the_ball)
    we, they = (intercept(Runner.of(one, 0.0), path) for one in (me, other))
    return standing(we, they, path), standing(they, we, path)


def test_being_first_to_a_ball_in_front_of_an_open_net_is_worth_most_of_a_goal():
    gone = rival(0, -2500, SOUTH, 2000)
    central, _ = judged(car(0, 1200, NORTH, 1500), ball(0, 2500), gone)
    cornered, _ = judged(car(3500, 3000, NORTH, 1500), ball(3500, 4300), gone)
    guarded, _ = judged(car(0, 1200, NORTH, 1500), ball(0, 2500), rival(0, 5000))
    assert central > 2 * cornered > 0.6
    assert 0 < guarded < 0.2


def test_a_ball_that_nobody_can_stop_going_in_is_a_goal_whoever_is_nearer():
    shot = ball(0, -3500, velocity=(0, -2500, 0))
    assert judged(car(0, -2500, SOUTH), shot, rival(0, 2000)) == (-1, 1)


@given(st.integers(-3000, 3000), st.integers(-3000, 3000), st.integers(-2000, 2000))
def test_what_one_side_gains_the_other_loses(x, y, pace):
    ours, theirs = judged(car(90, -700), ball(x, y, velocity=(0, pace, 0)), rival(-310, 530))
    assert -1 <= ours <= 1
    assert ours == pytest.approx(-theirs)
