"""Two teammates and no opponents: one goes, and the other keeps out of its way."""

from functools import partial
from math import pi, radians
from random import Random

from tangent_lab.host.game.spawns import KICKOFF_SPAWNS
from tangent_lab.scenarios.defence import keeper, shot_on_goal
from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import OneAtATime, OneTakesKickoff, Save
from tangent_lab.scenarios.layout import (
    BALL_REST,
    OUR_GOAL,
    Ball,
    Layout,
    bearing,
    car_near,
    on_the_floor,
    roll,
)
from tangent_lab.scenarios.line_up import line_up


def _if_on_the_floor(layout: Layout) -> Layout | None:
    return layout if all(on_the_floor(car.at) for car in layout.cars) else None


@family(partial(OneTakesKickoff, within=4.5), ours=2, kickoff=True)
def team_kickoff(rng: Random) -> Layout:
    """Any two spawns, ties included: one car, and only one, takes the kickoff."""
    return line_up(rng, *rng.sample(KICKOFF_SPAWNS, 2))


@family(partial(OneAtATime, within=7), ours=2)
def team_loose_ball(rng: Random) -> Layout | None:
    """Both about as far from a still ball: score in 7 s with no double commit."""
    ball = Ball((rng.uniform(-1500, 1500), rng.uniform(0, 3000), BALL_REST))
    far = rng.uniform(1800, 3000)
    cars = [
        car_near(rng, ball.at, -pi / 2 + side, radians(20), distance=(far, far + 200), turn=0.5)
        for side in (radians(-35), radians(35))
    ]
    return _if_on_the_floor(Layout(ball, cars))


@family(partial(OneAtATime, within=9), ours=2)
def team_centre(rng: Random) -> Layout | None:
    """One follows the ball into their corner, one is in midfield: score in 9 s, one at a time."""
    side = rng.choice((-1, 1))
    x, y = side * rng.uniform(2500, 3300), rng.uniform(2500, 3500)
    ball = roll(x, y, pi / 2, rng.uniform(100, 600))
    winger = car_near(rng, ball.at, -pi / 2, radians(25), distance=(800, 1500), turn=0.4)
    striker = car_near(rng, (0.0, 2500.0, 0.0), -pi / 2, radians(30), turn=0.8)
    return _if_on_the_floor(Layout(ball, [winger, striker]))


@family(partial(Save, within=4), ours=2)
def team_save(rng: Random) -> Layout | None:
    """One in goal, one racing back behind the shot: keep it out for 4 s after the touch."""
    if (ball := shot_on_goal(rng)) is None:
        return None
    chaser = car_near(rng, ball.at, bearing(OUR_GOAL, ball.at), radians(80), distance=(500, 1500))
    return Layout(ball, [keeper(rng), chaser]) if on_the_floor(chaser.at) else None
