"""A loose ball worked onto the roof."""

from random import Random

import pytest

from tangent.control.gathering import FITTED, IN_A_RACE, gather
from tangent.control.route import Route
from tangent.physics.field import goal_centre
from tangent.physics.vectors import Vec3
from tangent.pipeline import Pipeline
from tangent.reach.race import is_carrying
from tangent.search.rehearsing import RehearsingChooser
from tangent.sim.touch import Touch
from tangent.strikes import gather as gathering
from tangent.tuning import Tuning
from tangent.value.control import is_gathered
from tangent_lab.fitting.gather import PATIENT, gather_trial
from tangent_lab.fitting.practice import Range
from tests.bot.builders import NORTH, ball, car, played, rehearsed, rival, world


def successes(knack):
    rig = Range()
    return sum(
        gather_trial(rig, knack, PATIENT, Random(seed)) > 0 for seed in range(10**6, 10**6 + 60)
    )


def test_the_rule_alone_gathers_about_half_of_all_balls_and_a_feeble_blow_far_fewer():
    assert successes(FITTED) >= 27
    assert successes(FITTED._replace(blow=100.0, hurry=0.1)) < successes(FITTED) - 10


def test_in_a_race_the_first_touch_comes_well_sooner():
    def first_touch(knack):
        rig = Range()
        rig.reset(car(0, -3500, NORTH, 1200), ball(0, -1200))
        while not rig.ball.velocity.y:
            rig.step(gather(rig.car, rig.ball, goal_centre(1), knack), 4)
        return rig.time

    assert first_touch(IN_A_RACE) < first_touch(FITTED) - 0.4


def test_a_gather_that_is_overdue_and_never_touches_the_ball_is_a_miss():
    start = world(car(0, -4000, NORTH, 0, boost=0), ball(0, 3000), rival(3000, 5000), time=1.0)
    overdue = gathering.Gather(
        time=0.9, ball=start.ball.position, route=Route(Vec3()), aim=goal_centre(1), knack=FITTED
    )
    assert not isinstance(rehearsed(overdue, start)[0], Touch)


def test_a_gather_says_when_it_has_the_ball_and_is_given_up_if_that_is_too_late():
    start = world(car(0, -2500, NORTH, 700, 50), ball(0, -1500), rival(3000, 5000))
    plan = gathering.Gather(
        time=1.2, ball=start.ball.position, route=Route(Vec3()), aim=goal_centre(1), knack=FITTED
    )
    touch, cost = rehearsed(plan, start)
    assert plan.time < touch.kept_at < plan.end
    assert rehearsed(plan, start, touch.kept_at + 0.1)[0].kept_at == touch.kept_at
    given_up, saving = rehearsed(plan, start, touch.kept_at - 0.5)
    assert not isinstance(given_up, Touch)
    assert saving < cost


@pytest.mark.parametrize("boost", [0, 50])
def test_a_still_ball_is_lifted_and_caught_with_or_without_boost(boost):
    rig = Range()
    rig.reset(car(0, -2500, NORTH, 700, boost), ball(0, -1500))
    while rig.time < 4.5 and not is_gathered(rig.car, rig.ball):
        rig.step(gather(rig.car, rig.ball, goal_centre(1)), 4)
    assert is_gathered(rig.car, rig.ball)


@pytest.mark.parametrize("side", [-1, 1])
def test_a_ball_that_rolls_across_ends_up_carried_at_their_goal(side):
    me = car(0, -2800, NORTH, 900)
    pipeline = Pipeline(RehearsingChooser(Tuning()), Tuning(), kinds=(gathering.KIND,))
    start = world(me, ball(-side * 600, -1500, velocity=(side * 500, 0, 0)), rival(0, 5000))
    end = played(start, 4.0, pipeline)[-1].situation.world
    assert is_carrying(end.me, end)
    assert end.ball.velocity.y > 2 * abs(end.ball.velocity.x)


def test_a_carry_that_is_running_into_our_own_goal_is_given_up():
    me = car(0, -3000, -NORTH, 1800)
    start = world(me, ball(0, -3010, 150, me.velocity), rival(0, 2000))
    assert is_carrying(me, start)
    assert "carry" not in {thought.decision.label for thought in played(start, 0.1)}
