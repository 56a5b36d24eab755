import math

import pytest

from tangent.behaviours.defend import Defend
from tangent.behaviours.modes import Cruise
from tangent.behaviours.patrol import Patrol
from tangent.control.route import Route
from tangent.physics.ball_path import BallPath
from tangent.physics.vectors import Vec3, flat_distance
from tangent.search.choice import Choice
from tangent.sim import sandbox
from tangent.strikes.hit.driving import Way
from tangent.strikes.hit.plan import Hit
from tangent.world import Pad
from tangent_lab.calibration.rig import Rig
from tests.bot.builders import NORTH, SOUTH, ball, car, plain_pipeline, rival, think, world


def against_a_carry(me, speed, y, seconds, **fields):
    """Our car and the ball on every other tick, as it is carried straight at our goal."""
    rig, pipeline, seen = Rig(me), plain_pipeline(), []
    rig.arena.ball.set_state(sandbox.ball_state(ball(3800, 4000)))
    start = world(me, ball(0, y), **fields)
    while rig.time < seconds:
        carrier = rival(0, y - speed * rig.time, SOUTH, speed)
        carried = ball(0, carrier.position.y - 20, 150, carrier.velocity)
        path = BallPath.guessed(rig.time, carried.position, carried.velocity, me.rules)
        now = start._replace(time=rig.time, me=rig.car, ball=carried, path=path)
        rig.step(pipeline.tick(now._replace(opponents=(carrier,))).controls, 2)
        seen.append((rig.car, carried.position))
    return seen


@pytest.mark.parametrize(
    ("yaw", "y"),
    [(SOUTH, -1100), (NORTH, -2300)],
    ids=["away", "facing"],
)
def test_a_fast_carry_is_met_on_its_lane_well_short_of_our_net(yaw, y):
    seen = against_a_carry(car(100, y, yaw, 1100), 1700, 1000, 3.0)
    me, carried = next((me, at) for me, at in seen if math.dist(me.position, at) < 1000)
    assert me.is_goal_side(carried) and abs(me.position.x) < 400
    assert me.position.y > -4300


def test_a_slow_carrier_far_away_is_closed_down():
    *_, (me, _) = against_a_carry(car(100, -3000, NORTH, 500), 300, 2500, 1.5)
    assert me.position.y > -2000


def test_a_dry_defender_takes_a_pad_by_its_line_and_a_full_one_does_not():
    pad = Pad(Vec3(450, -2100, 70), big=False)

    def takes(boost):
        seen = against_a_carry(car(100, -900, SOUTH, 1300, boost), 1500, 1500, 1.5, pads=(pad,))
        return min(flat_distance(me.position, pad.position) for me, _ in seen) < 144

    assert takes(0) and not takes(100)


@pytest.mark.parametrize(
    ("me", "the_ball", "striker"),
    [
        (car(1900, -700, math.pi, 900), ball(0, 0), rival(0, 1200, SOUTH, 1700)),
        (car(0, -2700, NORTH, 900), ball(0, 0), rival(850, 850, 1.25 * math.pi, 1700)),
        (car(0, -2000, NORTH, 900), ball(0, 0, 480), rival(0, 1200, SOUTH, 1700)),
    ],
    ids=["we come from the side", "they come from the side", "the ball is high"],
)
def test_a_strike_that_would_go_past_or_over_us_is_not_charged(me, the_ball, striker):
    decision = think(world(me, the_ball, striker)).decision
    assert decision.label == "defend"
    assert isinstance(decision.mode, Cruise)


def test_a_strike_far_upfield_is_not_charged():
    scene = world(car(0, -3500, NORTH, 500), ball(0, 2000), rival(0, 2900, SOUTH, 1700))
    assert isinstance(think(scene).decision.mode, Cruise)


def test_a_carrier_that_stands_still_is_challenged():
    scene = world(car(0, -200, NORTH, 500), ball(0, 980, 150), rival(0, 1000))
    assert think(scene).decision.aim is not None


@pytest.mark.parametrize(("score", "waits"), [(-0.3, False), (-1.0, True)])
def test_a_carrier_within_reach_is_tackled_unless_that_all_but_concedes(score, waits):
    thought = think(world(car(0, -200, NORTH, 500), ball(0, 980, 150), rival(0, 1000)))
    situation, spot = thought.situation, thought.situation.race.mine.ball
    hit = Hit(
        way=Way.GROUND, time=situation.race.mine.time, ball=spot, point=spot, route=Route(spot)
    )
    tackle = Choice.of(hit, {"their next touch": score})
    assert Defend(Patrol()).applies(situation._replace(choice=tackle), active=False) == waits
