"""Worlds for the tests. Everything is written for blue, which attacks +y."""

import math

import numpy as np

from tangent.control.controls import IDLE
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD
from tangent.physics.vectors import ZERO, Vec3
from tangent.pipeline import Pipeline
from tangent.reach.race import RaceTimer
from tangent.search.plain import PlainChooser
from tangent.search.rehearsing import RehearsingChooser
from tangent.sim import sandbox
from tangent.sim.rehearsal import Stage
from tangent.sim.simulator import private_arena
from tangent.sim.touch import Slip
from tangent.sim.twin import Twin
from tangent.tuning import Tuning
from tangent.world import OCTANE, Ball, World
from tangent_lab.calibration.rig import Rig, car_on_floor

NORTH, SOUTH = math.pi / 2, -math.pi / 2
_SKY = private_arena(STANDARD)


def car(x, y, yaw=NORTH, speed=0.0, boost=60.0, **fields):
    return car_on_floor(x, y, yaw, speed, boost)._replace(**fields)


def rival(x, y, yaw=SOUTH, speed=0.0):
    return car(x, y, yaw, speed, slot=7, team=1)


def ball(x, y, z=93.15, velocity=ZERO):
    return Ball(Vec3(x, y, z), Vec3(*velocity))


def predicted(of, time=0.0, slices=360):
    _SKY.ball.set_state(sandbox.ball_state(of))
    rows = []
    for _ in range(slices):
        now = sandbox.read_ball(_SKY.ball.get_state())
        rows.append((*now.position, *now.velocity))
        _SKY.step(2)
    return BallPath(time, np.array(rows))


def world(me, the_ball, *others, time=0.0, **fields):
    mates = tuple(other for other in others if other.team == me.team)
    rivals = tuple(other for other in others if other.team != me.team)
    return World(time, me, the_ball, predicted(the_ball, time), mates, rivals, **fields)


def plain_pipeline():
    return Pipeline(PlainChooser(), Tuning())


def think(of):
    return plain_pipeline().tick(of)


def turned(vector):
    return Vec3(-vector.x, -vector.y, vector.z)


def for_the_other_team(of):
    """The same world after half a turn about the centre spot, with the teams swapped."""

    def swap(one):
        return type(one)(*map(turned, one[:6]), *one[6:])._replace(team=1 - one.team)

    return of._replace(
        me=swap(of.me),
        ball=Ball(*map(turned, of.ball)),
        path=BallPath(of.path.start, of.path.rows * [-1, -1, 1, -1, -1, 1]),
        teammates=tuple(map(swap, of.teammates)),
        opponents=tuple(map(swap, of.opponents)),
        pads=tuple(pad._replace(position=turned(pad.position)) for pad in of.pads),
    )


def played(start, seconds, pipeline=None, *, coasting=False, **settings):
    """Every thought of a car that plays alone from `start`. Other cars are never hit, and stand
    where they are, unless the opponents are `coasting`.
    """
    rig, tuning = Rig(start.me), Tuning(**settings)
    pipeline = pipeline or Pipeline(RehearsingChooser(tuning), tuning)
    rig.arena.ball.set_state(sandbox.ball_state(start.ball))
    thoughts, controls, path = [], IDLE, start.path
    while rig.time < seconds:
        now = sandbox.read_ball(rig.arena.ball.get_state())
        if (path.velocity(rig.time) - now.velocity).length() > 20:
            path = predicted(now, rig.time, slices=180)
        gone = rig.time * coasting
        others = tuple(o._replace(position=o.position + o.velocity * gone) for o in start.opponents)
        seen = start._replace(time=rig.time, me=rig.car, ball=now, path=path, opponents=others)
        thoughts.append(pipeline.tick(seen))
        rig.step(controls)
        controls = thoughts[-1].controls
    return thoughts


def rehearsed(plan, start, until=math.inf):
    """How one rehearsal ends, and the ticks of budget that it uses."""
    twin, used = Twin(OCTANE, STANDARD), 0.0
    stage, race = Stage(OCTANE, STANDARD, twin, Tuning()), RaceTimer().update(start)
    rehearsal = stage.rehearse(plan, twin.catch_up(start), race, Slip(), until)
    try:
        while True:
            used += next(rehearsal)
    except StopIteration as end:
        return end.value, used
