import pytest

from tangent.behaviours.avoidance import beside_teammates
from tangent.physics.vectors import Vec3
from tangent.reach.intercept import Runner
from tangent.tuning import Tuning
from tangent.value.prospects import what_follows
from tests.bot.builders import NORTH, SOUTH, ball, car, predicted, rival, think, world


def mate(x, y, yaw=NORTH, speed=1000.0, slot=1):
    return car(x, y, yaw, speed, slot=slot)


def test_a_centre_is_worth_more_with_a_teammate_to_meet_it():
    centre = predicted(ball(2500, 3800, velocity=(-1500, -200, 0)))
    passer, keeper = Runner.of(car(2900, 3900), 0.0), Runner.of(rival(-600, 5000), 0.0)

    def worth(teammate):
        ours = [passer, Runner.of(teammate, 0.0)]
        return sum(what_follows(centre, ours, [keeper], 0.0, Tuning()).values())

    assert worth(mate(500, 2200)) > worth(mate(0, -3000)) + 0.2


@pytest.mark.parametrize("side", [-1, 1])
def test_the_supporter_waits_in_front_of_goal_for_a_ball_in_their_corner(side):
    others = mate(side * 3000, 3200), mate(0, -2000, slot=2), rival(0, 5000)
    decision = think(world(car(0, 0, boost=100), ball(side * 3000, 4000), *others)).decision
    assert decision.label == "support"
    assert abs(decision.target.x) < 900
    assert 1500 < decision.target.y < 3000


@pytest.mark.parametrize("side", [-1, 1])
def test_a_car_that_has_had_its_go_comes_back_by_the_far_post(side):
    me = car(side * 1000, 500, SOUTH, 1400, boost=100)
    others = mate(side * 2300, -4000), rival(side * 2800, -1500)
    decision = think(world(me, ball(side * 2500, -2800), *others)).decision
    assert decision.label == "guard"
    assert decision.target.x * side < 0
    assert decision.target.y < -4000


def test_the_last_man_does_not_leave_the_net_for_a_race_it_loses():
    others = mate(0, 4500), rival(0, 600, speed=1400)
    decision = think(world(car(0, -3500, boost=100), ball(0, 0), *others)).decision
    assert decision.label == "defend"


def test_two_teammates_driving_at_each_other_pass_on_opposite_sides():
    north, south = car(0, -700, NORTH, 1200), mate(0, 700, SOUTH, 1200)
    ours = beside_teammates(world(north, ball(3000, 0), south), Vec3(0, 2000))
    theirs = beside_teammates(world(south, ball(3000, 0), north), Vec3(0, -2000))
    assert ours.x * theirs.x < -(300**2)


def test_a_teammate_out_of_our_lane_changes_nothing():
    spot = Vec3(0, 2000)
    scene = world(car(0, -700, speed=1200), ball(3000, 0), mate(900, 700, SOUTH))
    assert beside_teammates(scene, spot) == spot
