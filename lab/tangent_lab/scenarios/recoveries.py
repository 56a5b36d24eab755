"""Getting back into play from the air, a wall or the net."""

from functools import partial
from math import cos, pi, sin
from random import Random

import RocketSim

from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import Recover, Touch
from tangent_lab.scenarios.layout import (
    BALL_REST,
    CAR_REST,
    SIDE_WALL,
    STILL,
    Ball,
    Car,
    Layout,
    driving,
    flat,
)


@family(partial(Recover, within=7))
def tumble(rng: Random) -> Layout:
    """Spinning through the air, over 1.3 s from the floor: land upright, touch the ball in 7 s."""
    at = (rng.uniform(-1800, 1800), rng.uniform(-3000, -1000), rng.uniform(600, 1200))
    rotation = (rng.uniform(-pi / 2, pi / 2), rng.uniform(-pi, pi), rng.uniform(-pi, pi))
    velocity = flat(rng.uniform(-pi, pi), rng.uniform(0, 800), rng.uniform(0, 400))
    spin = (rng.uniform(-3, 3), rng.uniform(-3, 3), rng.uniform(-3, 3))
    ball = Ball((rng.uniform(-1500, 1500), at[1] + rng.uniform(2000, 3000), BALL_REST))
    return Layout(ball, [Car(at, rotation, velocity, spin, rng.uniform(10, 60))])


@family(partial(Touch, within=5))
def leave_wall(rng: Random) -> Layout:
    """On a side wall, heading any way, with the ball out on the floor: touch it in 5 s."""
    side, heading, speed = rng.choice((-1, 1)), rng.uniform(-pi, pi), rng.uniform(400, 1100)
    along, up = cos(heading), sin(heading)
    axes = ((0, along, up), (0, side * up, -side * along), (-side, 0, 0))  # nose, right, roof
    angle = RocketSim.RotMat(*(RocketSim.Vec(*axis) for axis in axes)).as_angle()
    at = (side * (SIDE_WALL - CAR_REST), rng.uniform(-2500, 1500), rng.uniform(500, 1200))
    velocity = (0.0, along * speed, up * speed)
    car = Car(at, (angle.pitch, angle.yaw, angle.roll), velocity, STILL, rng.uniform(20, 80))
    ball = Ball((side * rng.uniform(1000, 2500), at[1] + rng.uniform(500, 2000), BALL_REST))
    return Layout(ball, [car])


@family(partial(Touch, within=5))
def leave_goal(rng: Random) -> Layout:
    """Inside our net, facing any way, with the ball round a post: touch it in 5 s."""
    x, y = rng.uniform(-600, 600), rng.uniform(-5600, -5250)
    car = driving(x, y, rng.uniform(-pi, pi), rng.uniform(0, 400), rng.uniform(20, 80))
    ball_x = rng.choice((-1, 1)) * rng.uniform(1500, 2800)
    return Layout(Ball((ball_x, rng.uniform(-4500, -3200), BALL_REST)), [car])
