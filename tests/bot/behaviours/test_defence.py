import math

import pytest

from tangent.behaviours.defend import Defend
from tangent.behaviours.modes import Cruise, Drive
from tangent.control.route import Route
from tangent.physics.vectors import Vec3, angle_between
from tangent.search.choice import Choice
from tangent.strikes.hit.driving import Way
from tangent.strikes.hit.plan import Hit
from tangent.world import Pad
from tests.bot.builders import NORTH, SOUTH, ball, car, rival, think, world


def against_a_carry(me, speed, y=1000, **fields):
    carrier = rival(0, y, SOUTH, speed)
    decision = think(world(me, ball(0, y - 20, 150, carrier.velocity), carrier, **fields)).decision
    assert decision.label == "defend"
    return decision


def test_a_fast_carry_is_shadowed_towards_our_goal_at_about_its_pace():
    decision = against_a_carry(car(100, -1100, SOUTH, 1300), 1700)
    assert isinstance(decision.mode, Cruise)
    assert 1200 < decision.mode.speed < 1900
    assert decision.target.y < -2000


def test_a_slow_carrier_far_away_is_closed_down():
    assert against_a_carry(car(100, -3000, NORTH, 500), 300, y=2500).target.y > -2000


def test_the_turn_to_retreat_begins_before_the_gap_is_down_to_size():
    assert against_a_carry(car(100, -2300, NORTH, 900), 1700).target.y < -2300


def test_a_dry_shadow_takes_a_pad_by_its_line_and_a_full_one_does_not():
    pads = (Pad(Vec3(330, -2100, 70), big=False),)
    dry, full = (
        against_a_carry(car(100, -1300, SOUTH, 1300, b), 1500, pads=pads) for b in (0, 100)
    )
    assert math.dist(dry.target[:2], (330, -2100)) < 110
    assert math.dist(full.target[:2], (330, -2100)) > 300


@pytest.mark.parametrize("side", [-1, 1])
def test_a_strike_that_we_are_too_late_for_is_blocked_on_its_line_and_not_raced(side):
    me = car(side * 900, -1500, NORTH + side * 0.5, 1000)
    decision = think(world(me, ball(0, 0), rival(0, 1200, SOUTH, 1700))).decision
    assert (decision.label, decision.mode) == ("defend", Drive(flips=False))
    assert -1400 < decision.target.y < -300
    assert angle_between(decision.target, Vec3(0, -1)) < 0.05


@pytest.mark.parametrize(
    ("me", "the_ball", "striker"),
    [
        (car(1900, -700, math.pi, 900), ball(0, 0), rival(0, 1200, SOUTH, 1700)),
        (car(0, -2700, NORTH, 900), ball(0, 0), rival(850, 850, 1.25 * math.pi, 1700)),
        (car(0, -2000, NORTH, 900), ball(0, 0, 480), rival(0, 1200, SOUTH, 1700)),
    ],
    ids=["we come from the side", "they come from the side", "the ball is high"],
)
def test_a_strike_that_would_go_past_or_over_us_is_not_smothered(me, the_ball, striker):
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
    assert Defend().applies(situation._replace(choice=tackle), active=False) == waits
