"""The save, the catch and the flick, each played out in the simulator."""

import pytest

from tangent.pipeline import Pipeline
from tangent.reach.race import is_carrying
from tangent.search.rehearsing import RehearsingChooser
from tangent.strikes import save
from tangent.tuning import Tuning
from tests.bot.builders import NORTH, SOUTH, ball, car, played, rival, world

KEEPER = rival(0, 5000)


def kinds(thoughts):
    return {thought.choice.plan.name for thought in thoughts if thought.choice}


@pytest.mark.parametrize("aside", [-250, 0, 250])
def test_a_high_hard_shot_is_saved_by_a_car_that_is_retreating(aside):
    shot = ball(0, -1900, 230, velocity=(aside, -2500, 520))
    me = car(100, -3300, SOUTH, 900)
    only_saves = Pipeline(RehearsingChooser(Tuning()), Tuning(), kinds=(save.KIND,))
    thoughts = played(world(me, shot, rival(0, 3000)), 1.8, only_saves)
    assert thoughts[0].situation.race.path.ends_in(-1)
    assert any("save" in name for name in kinds(thoughts))
    assert min(thought.situation.world.ball.position.y for thought in thoughts) > -5200


@pytest.mark.parametrize(
    "loose",
    [ball(100, -1300, 500, (0, 300, 0)), ball(0, -1500, velocity=(0, -200, 0))],
    ids=["dropping", "rolling"],
)
def test_with_room_and_the_goal_guarded_the_ball_is_taken_onto_the_roof(loose):
    thoughts = played(world(car(0, -2500, NORTH, 700), loose, KEEPER), 3.2)
    worlds = [thought.situation.world for thought in thoughts]
    assert "gather" in kinds(thoughts)
    assert sum(is_carrying(now.me, now) for now in worlds) > 90


@pytest.mark.parametrize("seed", range(3))
def test_a_carry_that_is_charged_head_on_is_flicked_over_the_challenger(seed):
    me = car(0, -1200, NORTH, 1200)
    start = world(me, ball(0, -1160, 150, me.velocity), rival(100, 1500, SOUTH, 1400))
    thoughts = played(start, 1.2, coasting=True, seed=seed)
    assert kinds(thought for thought in thoughts if thought.controls.jump) == {"flick"}
    assert thoughts[-1].situation.world.ball.position.z > 300


def test_a_slow_carry_goes_nearer_than_a_fast_one_before_it_flicks():
    def take_off(speed, boost):
        me = car(0, 1200, NORTH, speed, boost)
        thoughts = played(world(me, ball(0, 1240, 150, me.velocity), KEEPER), 2.6)
        return next(t.situation.world.me.position.y for t in thoughts if t.controls.jump)

    assert take_off(1200, 0) > take_off(1900, 40) + 300


@pytest.mark.parametrize("side", [-1, 1])
def test_a_carry_makes_for_the_post_that_is_further_from_the_keeper(side):
    me = car(0, -1500, NORTH, 1100)
    start = world(me, ball(0, -1490, 150, me.velocity), rival(side * 500, 4500))
    (x, y, _), (vx, vy, _), _ = played(start, 2.0)[-1].situation.world.ball
    assert 500 < -side * (x + vx / vy * (5120 - y)) < 1200


def test_a_carry_with_boost_passes_1500_and_ends_in_a_hard_flick():
    me = car(0, -1500, NORTH, 1100)
    thoughts = played(world(me, ball(0, -1490, 150, me.velocity), rival(600, 5000)), 3.6)
    worlds = [thought.situation.world for thought in thoughts]
    assert max(now.me.speed for now in worlds if is_carrying(now.me, now)) > 1500
    assert "flick" in kinds(thoughts)
    assert max(now.ball.velocity.length() for now in worlds) > 2400


@pytest.mark.parametrize("x", [-1500, 1500])
def test_a_carry_from_the_wing_with_almost_no_boost_still_ends_in_a_hard_flick(x):
    me = car(x, -1500, NORTH, 900, 8)
    thoughts = played(world(me, ball(x, -1490, 150, me.velocity), rival(-0.4 * x, 5000)), 5.0)
    assert max(thought.situation.world.ball.velocity.length() for thought in thoughts) > 2400
