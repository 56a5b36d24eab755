"""Off the ball, with the opponent's car and the ball held where they are."""

import pytest

from tangent.behaviours.modes import Cruise
from tangent.physics.vectors import Vec3, flat_distance
from tangent.world import Pad
from tests.bot.builders import NORTH, SOUTH, ball, car, plain_pipeline, played, rival, world

OUR_GOAL = Vec3(0, -5120)


def patrolled(me, the_ball, other, seconds, **fields):
    """Our car on every tick, all of which are spent on patrol."""
    thoughts = played(world(me, the_ball, other, **fields), seconds, plain_pipeline())
    assert all(isinstance(thought.decision.mode, Cruise) for thought in thoughts)
    return [thought.situation.world.me for thought in thoughts]


def off_the_lane(me, of):
    return (me.position - of).flat().perpendicular_to((OUR_GOAL - of).flat().unit()).length()


def test_a_lost_race_is_defended_between_the_ball_and_our_goal():
    loose = ball(1000, 2000)
    *_, me = patrolled(car(-1500, -2500), loose, rival(1000, 2300, speed=300), 2.4)
    assert me.is_goal_side(loose.position)
    assert off_the_lane(me, loose.position) < 700


def test_a_car_in_its_own_net_comes_out():
    *_, me = patrolled(car(300, -5700, NORTH), ball(2500, -1500), rival(2600, -1200), 1.3)
    assert me.position.y > -5120


@pytest.mark.parametrize(("boost", "takes"), [(20, True), (100, False)])
def test_only_a_dry_car_strays_for_a_pad(boost, takes):
    pad = Pad(Vec3(900, -1800, 70), big=True)
    start = car(0, -3000, NORTH, 900, boost)
    scene = world(start, ball(0, 2500), rival(0, 2900, SOUTH, 300), pads=(pad,))
    thoughts = played(scene, 1.3, plain_pipeline())
    assert ("get_boost" in {thought.decision.label for thought in thoughts}) == takes
    places = [thought.situation.world.me.position for thought in thoughts]
    assert (min(flat_distance(place, pad.position) for place in places) < 208) == takes


def test_a_dry_car_that_is_caught_upfield_flips_its_way_home():
    start = car(-1500, 4000, SOUTH, 1200, boost=0)
    way = patrolled(start, ball(2500, 0), rival(2500, 300, speed=300), 2.6)
    assert max(me.velocity.length() for me in way) > 1700 and way[-1].position.y < 300
