from unittest.mock import Mock

import numpy as np
import pytest

from tangent.control.controls import IDLE
from tangent.frontends.driver import Driver
from tangent.frontends.mutators import Seen
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD, TICK
from tangent.sim import sandbox
from tangent.sim.pressing import drive
from tangent.sim.simulator import private_arena
from tangent.tuning import Tuning
from tangent_lab.host.game.spawns import KICKOFF_SPAWNS
from tests.bot.builders import ball, car, rival, world


def seconds_to_touch(spawn, gravity_z, height, **settings):
    me = car(*spawn, boost=33, rules=Seen().rules(STANDARD, gravity_z, 182.5))
    start = world(me, ball(0, 0, height), rival(3000, 5000))
    arena, hovering = private_arena(STANDARD._replace(gravity=-gravity_z)), [0, 0, height, 0, 0, 0]
    body, driver, controls = arena.add_car(0), Driver(Tuning(**settings), Mock()), IDLE
    body.set_state(sandbox.fresh_state(me))
    arena.ball.set_state(sandbox.ball_state(start.ball))
    time, rows = 0.0, np.tile(hovering, (360, 1))
    while time < 10 and not body.get_state().ball_hit_info.is_valid:
        me = sandbox.read_car(body.get_state(), me)
        thought = driver.think(start._replace(time=time, me=me, path=BallPath(time, rows)))
        drive(arena, body, controls, 1)
        drive(arena, body, controls := thought.controls, 1)
        time += 2 * TICK
    return time


@pytest.mark.parametrize(("gravity_z", "level"), [(0.0, 4), (-0.0001, 2)])
@pytest.mark.parametrize("spawn", KICKOFF_SPAWNS[::2])
def test_a_kickoff_ball_that_hovers_is_flown_to(spawn, gravity_z, level):
    assert seconds_to_touch(spawn, gravity_z, 700, level=level) < 5
