"""Balls that stay out of our net unless we put them in: `tangent scenarios FILE.py`."""

from functools import partial
from math import dist, pi
from random import Random

from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import Hold
from tangent_lab.scenarios.layout import Ball, Flight, Layout, car_near, on_the_floor, roll

SECONDS = 4


def upfield_of(ball: Ball, rng: Random, furthest: float) -> Layout | None:
    """A car that faces the ball, and has room to stop before it could meet it."""
    car = car_near(
        rng,
        ball.at,
        pi / 2,
        1.3,
        distance=(350, furthest),
        turn=0.7,
        speed=(0, 1800),
        boost=(0, 80),
    )
    closing = dist(car.velocity, ball.velocity)
    room = dist(car.at, ball.at) > 300 + 0.15 * closing + closing**2 / 7000
    fair = room and on_the_floor(car.at) and Flight(ball, 2 * SECONDS).goal_after is None
    return Layout(ball, [car]) if fair else None


@family(partial(Hold, within=SECONDS))
def from_rest(rng: Random) -> Layout | None:
    """A still ball on our goal line, and a standing car that faces it from close by."""
    ball = roll(rng.uniform(-700, 700), rng.uniform(-5170, -5050), 0, 0)
    car = car_near(rng, ball.at, pi / 2, 0.7, distance=(330, 600), turn=0.1, speed=(0, 0))
    return Layout(ball, [car._replace(boost=30)])


@family(partial(Hold, within=SECONDS))
def on_the_line(rng: Random) -> Layout | None:
    """A still ball on our goal line or just before it."""
    return upfield_of(roll(rng.uniform(-750, 750), rng.uniform(-5180, -4800), 0, 0), rng, 1200)


@family(partial(Hold, within=SECONDS))
def across_the_mouth(rng: Random) -> Layout | None:
    """A ball that rolls across our goal."""
    x = rng.uniform(-1500, 1500)
    direction = (pi if x > 0 else 0) + rng.uniform(-0.25, 0.25)
    return upfield_of(
        roll(x, rng.uniform(-5000, -4400), direction, rng.uniform(100, 800)), rng, 1800
    )


@family(partial(Hold, within=SECONDS))
def in_the_box(rng: Random) -> Layout | None:
    """A slow ball, rolling or bouncing, between the car and our goal."""
    x, y = rng.uniform(-1200, 1200), rng.uniform(-4800, -3000)
    ball = roll(x, y, rng.uniform(-pi, pi), rng.uniform(0, 400))
    return upfield_of(ball._replace(at=(x, y, max(ball.at[2], rng.uniform(-400, 400)))), rng, 2500)
