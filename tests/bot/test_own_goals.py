"""`benchmarks/own_goals.py` has many more such scenes."""

import math
from unittest.mock import Mock

import pytest

from tangent.control.caution import minding_our_net
from tangent.control.controls import Controls
from tangent.frontends.driver import Driver
from tangent.sim import sandbox
from tangent.tuning import Tuning
from tangent_lab.calibration.rig import Rig
from tests.bot.builders import NORTH, SOUTH, ball, car, for_the_other_team, predicted, rival, world

IN_OUR_NET = -5215


def facing(spot, x, y, speed=0):
    return car(x, y, math.atan2(spot.position.y - y, spot.position.x - x), speed, boost=30)


def deepest(start, drive, seconds):
    """How far the ball gets towards our net, with packets at 60 Hz."""
    rig, path, controls, depths = Rig(start.me), start.path, Controls(), []
    rig.arena.ball.set_state(sandbox.ball_state(start.ball))
    while rig.time < seconds:
        now = sandbox.read_ball(rig.arena.ball.get_state())
        if (path.velocity(rig.time) - now.velocity).length() > 20:
            path = predicted(now, rig.time, slices=240)
        seen = start._replace(time=rig.time, me=rig.car, ball=now, path=path)
        rig.step(controls)
        rig.step(controls := drive(seen))
        depths.append(now.position.y)
    return min(*depths, path.position(rig.time + 1.5).y)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("spot", "start"),
    [
        (ball(400, -5150), (450, -4750)),
        (ball(175, -5090), (305, -4745)),
        (ball(656, -5163), (930, -4835)),
        (ball(-396, -5141), (-270, -4680, 690)),
        (ball(-1000, -4620, velocity=(430, 45, 0)), (0, -3510, 900)),
    ],
    ids=["on the line", "before it", "by the post", "at speed", "rolling across"],
)
def test_a_ball_in_the_goalmouth_is_not_put_in(spot, start, level):
    driver = Driver(Tuning(level=level, rehearsal_ticks=100), Mock())
    scene = world(facing(spot, *start), spot, rival(0, 4500))
    assert deepest(scene, lambda seen: driver.think(seen).controls, 1.6) > IN_OUR_NET


@pytest.mark.parametrize("speed", [300, 1300, 2200])
@pytest.mark.parametrize("spot", [ball(0, -4700), ball(-200, -4200, velocity=(250, 0, 0))])
def test_whatever_drives_flat_out_past_the_ball_is_turned_aside(spot, speed):
    flat_out, seconds = Controls(1.0, boost=True), 1.0
    run = speed * seconds + (2300 - speed) * 0.4 + 150
    scene = world(car(10, spot.position.y + run, SOUTH, speed), spot)
    assert deepest(scene, lambda seen: flat_out, 1.5) < IN_OUR_NET
    assert deepest(scene, lambda seen: minding_our_net(seen, flat_out), 1.5) > IN_OUR_NET


@pytest.mark.parametrize("side", [lambda blue: blue, for_the_other_team], ids=["blue", "orange"])
@pytest.mark.parametrize(("yaw", "jumps"), [(SOUTH, False), (NORTH, True)])
def test_a_flip_into_the_ball_is_only_begun_away_from_our_net(side, yaw, jumps):
    scene = side(world(car(0, -3500 - 1100 * math.sin(yaw), yaw, 1300), ball(0, -3500)))
    assert minding_our_net(scene, Controls(1.0, jump=True)).jump == jumps


def test_a_jump_that_has_begun_is_not_let_go():
    scene = world(car(0, -2400, SOUTH, 1300)._replace(jump_held=True), ball(0, -3500))
    assert minding_our_net(scene, Controls(1.0, jump=True)).jump


def test_a_ball_that_is_going_in_anyway_may_be_touched():
    scene = world(car(0, -4000, SOUTH, 1500), ball(0, -4300, velocity=(0, -900, 0)))
    assert minding_our_net(scene, Controls(1.0)) == Controls(1.0)
