import math

import pytest

from tangent.behaviours.avoidance import past_teammates
from tangent.physics.vectors import Vec3
from tangent.reach.alignment import aim_between_posts
from tangent.reach.intercept import Runner
from tangent.reach.race import RaceTimer
from tangent.sim.touch import Touch
from tangent.strikes.hit.proposals import sound_hit
from tangent.tuning import Tuning
from tangent.value.prospects import what_follows
from tests.bot.builders import (
    NORTH,
    SOUTH,
    ball,
    car,
    plain_pipeline,
    played,
    predicted,
    rehearsed,
    rival,
    think,
    world,
)


def mate(x, y, yaw=NORTH, speed=1000.0, slot=1):
    return car(x, y, yaw, speed, slot=slot)


def test_a_centre_is_worth_more_with_a_teammate_to_meet_it():
    centre = predicted(ball(2500, 3800, velocity=(-1500, -200, 0)))
    passer, keeper = Runner.of(car(2900, 3900), 0.0), Runner.of(rival(-600, 5000), 0.0)

    def worth(teammate):
        ours = [passer, Runner.of(teammate, 0.0)]
        return sum(what_follows(centre, ours, [keeper], 0.0, Tuning()).values())

    assert worth(mate(500, 2200)) > worth(mate(0, -3000)) + 0.2


def after(seconds, scene, label):
    """Where our car has got to, with the other cars held where they are."""
    thoughts = played(scene, seconds, plain_pipeline())
    assert {thought.decision.label for thought in thoughts} == {label}
    return thoughts[-1].situation.world.me


@pytest.mark.parametrize("side", [-1, 1])
def test_the_supporter_comes_up_behind_a_ball_in_their_corner_and_the_guard_stays_back(side):
    corner, keeper = ball(side * 3000, 4000), rival(side * 1500, 5000)
    first = mate(side * 3000, 3400)
    second = after(1.5, world(car(0, 0), corner, first, mate(0, -3000, slot=2), keeper), "support")
    last = after(1.5, world(car(0, -2000), corner, first, mate(0, 1500, slot=2), keeper), "guard")
    assert last.position.y < 0 < 700 < second.position.y
    assert math.dist(second.position, corner.position) > 1500


@pytest.mark.parametrize("side", [-1, 1])
def test_a_car_that_has_had_its_go_hurries_back_between_the_ball_and_our_goal(side):
    me, loose = car(side * 1000, 500, SOUTH, 1400, boost=100), ball(side * 2500, -2800)
    others = mate(side * 2300, -4000), rival(side * 2700, -2200)
    home = after(2.2, world(me, loose, *others), "guard").position
    assert home.y < -3300 and abs(home.x) < 1800


def test_a_teammate_who_stands_in_the_way_of_our_shot_is_driven_round():
    parked = mate(0, 1500, speed=0)
    thoughts = played(world(car(0, -1500, speed=1000), ball(0, 2500), parked), 4.0)
    worlds = [thought.situation.world for thought in thoughts]
    assert min(math.dist(seen.me.position, parked.position) for seen in worlds) > 130
    assert max(seen.ball.position.y for seen in worlds) > 4000


@pytest.mark.parametrize(
    ("x", "speed", "touches"), [(0, 0, False), (400, 0, True), (0, 1400, True)]
)
def test_a_rehearsed_hit_is_a_miss_if_a_teammate_will_be_in_its_way(x, speed, touches):
    me, still = car(0, 0, speed=1400), ball(0, 1500)
    plan = sound_hit(alone := world(me, still), RaceTimer().update(alone), None)
    end, _ = rehearsed(plan, world(me, still, mate(x, 600, 0.0, speed)))
    assert isinstance(end, Touch) == touches


def test_a_ball_on_a_teammates_roof_keeps_its_pace():
    carrier = mate(0, 0, speed=1200)
    race = RaceTimer().update(world(car(0, -2500), ball(0, 20, 150, carrier.velocity), carrier))
    assert race.path.position(1.5) == pytest.approx((0, 1820, 150), abs=1)


def test_a_charge_counts_when_it_comes_from_the_second_opponent_to_the_ball():
    near, charging = rival(0, 420, speed=0), rival(1100, 300, math.pi, 1500)._replace(slot=8)
    scene = world(car(0, -2000), ball(0, 0), near, charging)
    race = RaceTimer().update(scene)
    assert race.opponents[0].runner.car == near and race.is_charged(scene.ball)


def test_the_aim_is_away_from_the_keeper_in_whichever_order_the_opponents_come():
    keeper, other = rival(300, 5000), rival(-700, 4200)._replace(slot=8)
    orders = [keeper, other], [other, keeper]
    (aim,) = {aim_between_posts(car(0, 0), Vec3(0, 1000, 93), order) for order in orders}
    assert aim.x < -300


@pytest.mark.parametrize("side", [-1, 1])
def test_a_carry_at_two_opponents_makes_for_the_post_away_from_their_keeper(side):
    me, keeper = car(0, -1000, speed=1200), rival(side * 500, 5000)
    nearer = rival(-side * 900, 2500)._replace(slot=8)
    decision = think(world(me, ball(0, -980, 150, me.velocity), keeper, nearer)).decision
    assert decision.label == "carry" and decision.target.x * side < -400


def test_the_last_man_does_not_leave_the_net_for_a_race_it_loses():
    others = mate(0, 4500), rival(0, 600, speed=1400)
    decision = think(world(car(0, -3500, boost=100), ball(0, 0), *others)).decision
    assert decision.label == "defend"


def test_two_teammates_driving_at_each_other_pass_on_opposite_sides():
    north, south = car(0, -700, NORTH, 1200), mate(0, 700, SOUTH, 1200)
    ours = past_teammates(world(north, ball(3000, 0), south), Vec3(0, 2000))
    theirs = past_teammates(world(south, ball(3000, 0), north), Vec3(0, -2000))
    assert ours.x * theirs.x < -(300**2)


def test_a_teammate_out_of_our_lane_changes_nothing():
    spot = Vec3(0, 2000)
    scene = world(car(0, -700, speed=1200), ball(3000, 0), mate(900, 700, SOUTH))
    assert past_teammates(scene, spot) is None
