"""Shots at an open net."""

from functools import partial
from math import pi, radians, sqrt
from random import Random

from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import Score, WallHit
from tangent_lab.scenarios.layout import (
    BALL_REST,
    SIDE_WALL,
    THEIR_GOAL,
    Ball,
    Flight,
    Layout,
    Vector,
    bearing,
    car_near,
    flat,
    on_the_floor,
    roll,
)

_BEHIND = radians(60)  # how far round the ball a car may start from the line of the shot


def _attacking_spot(rng: Random, height: float = BALL_REST) -> Vector:
    return rng.uniform(-2500, 2500), rng.uniform(0, 3500), height


def _from_behind(rng: Random, ball: Ball) -> Layout | None:
    """Fair if the ball stays out of the net, and is still in open play when a car can get there."""
    car = car_near(rng, ball.at, bearing(THEIR_GOAL, ball.at), _BEHIND)
    if not on_the_floor(car.at):
        return None
    flight = Flight(ball, 6)
    x, y, _ = later = flight.at(2.5)
    shootable = on_the_floor(later) and y > -1000 and abs(x) < 900 + 1.5 * (THEIR_GOAL[1] - y)
    return Layout(ball, [car]) if shootable and flight.goal_after is None else None


@family(partial(Score, within=7, touch_within=4))
def first_drill(rng: Random) -> Layout | None:
    """A still ball at (1000, 2000), 3,000 uu away at 600 uu/s: touch in 4 s, score in 7."""
    ball = Ball((1000, 2000, BALL_REST))
    behind = bearing(THEIR_GOAL, ball.at)
    car = car_near(rng, ball.at, behind, _BEHIND, distance=(3000, 3000), speed=(600, 600))
    return Layout(ball, [car]) if on_the_floor(car.at) else None


@family(partial(Score, within=6))
def still(rng: Random) -> Layout | None:
    """A still ball 1,500 to 3,000 uu away: score in 6 s."""
    return _from_behind(rng, Ball(_attacking_spot(rng)))


@family(partial(Score, within=6))
def rolling(rng: Random) -> Layout | None:
    """A ball rolling any way at 500 to 1,400 uu/s: score in 6 s."""
    x, y, _ = _attacking_spot(rng)
    return _from_behind(rng, roll(x, y, rng.uniform(-pi, pi), rng.uniform(500, 1400)))


@family(partial(Score, within=6))
def bouncing(rng: Random) -> Layout | None:
    """A ball dropping from 300 to 900 uu, drifting at up to 700 uu/s: score in 6 s."""
    velocity = flat(rng.uniform(-pi, pi), rng.uniform(0, 700), rng.uniform(-500, 400))
    return _from_behind(rng, Ball(_attacking_spot(rng, rng.uniform(300, 900)), velocity))


@family(partial(Score, within=9))
def wrong_side(rng: Random) -> Layout | None:
    """Between a still or slow ball and their goal, facing any way: score in 9 s."""
    x, y = rng.uniform(-2500, 2500), rng.uniform(-500, 2500)
    ball = roll(x, y, rng.uniform(-pi, pi), rng.choice((0, rng.uniform(100, 400))))
    car = car_near(rng, ball.at, bearing(ball.at, THEIR_GOAL), _BEHIND, turn=pi)
    fair = on_the_floor(car.at) and on_the_floor(Flight(ball, 5).at(5))
    return Layout(ball, [car]) if fair else None


@family(partial(Score, within=6, touch_above=600))
def aerial(rng: Random) -> Layout | None:
    """A ball lofted to 1,100 to 1,700 uu: first touch above 600 uu, and score in 6 s."""
    height, apex = rng.uniform(200, 700), rng.uniform(1100, 1700)
    velocity = flat(rng.uniform(-pi, pi), rng.uniform(0, 500), sqrt(2 * 650 * (apex - height)))
    ball = Ball((rng.uniform(-1800, 1800), rng.uniform(1500, 3500), height), velocity)
    behind = bearing(THEIR_GOAL, ball.at)
    car = car_near(
        rng, ball.at, behind, radians(35), turn=radians(35), speed=(300, 1300), boost=(70, 100)
    )
    flight = Flight(ball, 6)
    _, y, z = flight.at(2.4)
    fair = on_the_floor(car.at) and flight.goal_after is None and z > 650 and y < 4000
    return Layout(ball, [car]) if fair else None


@family(partial(WallHit, within=5))
def wall(rng: Random) -> Layout | None:
    """A ball rolling up a side wall: hit it above 250 uu, within 45 degrees of their goal."""
    side = rng.choice((-1, 1))
    along, up = rng.uniform(-200, 500), rng.uniform(600, 1100)
    at = (side * (SIDE_WALL - BALL_REST), rng.uniform(-2000, 1500), rng.uniform(300, 600))
    ball = Ball(at, (0.0, along, up), (0.0, side * up / BALL_REST, -side * along / BALL_REST))
    behind = -pi / 2 - side * radians(40)
    car = car_near(
        rng, at, behind, radians(25), distance=(1200, 2400), turn=radians(45), boost=(40, 100)
    )
    fair = on_the_floor(car.at) and Flight(ball, 2.5).at(2.5)[2] > 350
    return Layout(ball, [car]) if fair else None
