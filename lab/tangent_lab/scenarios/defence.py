"""Saves, chases and clears."""

from functools import partial
from math import dist, pi, radians
from random import Random

from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import Clear, Save
from tangent_lab.scenarios.layout import (
    BALL_REST,
    OUR_GOAL,
    Ball,
    Car,
    Flight,
    Layout,
    bearing,
    car_near,
    driving,
    flat,
    on_the_floor,
    roll,
)


def shot_on_goal(rng: Random) -> Ball | None:
    """In after 1.4 to 2.2 s, anywhere in the mouth. One aimed below the floor bounces first."""
    seconds = rng.uniform(1.4, 2.1)
    x, y, _ = flat(pi / 2 + radians(rng.uniform(-45, 45)), rng.uniform(2200, 4200))
    start = (x, OUR_GOAL[1] + y, rng.uniform(BALL_REST, 600))
    end = (rng.uniform(-750, 750), OUR_GOAL[1], rng.uniform(-100, 560))
    vx, vy, vz = ((b - a) / seconds for a, b in zip(start, end, strict=True))
    ball = Ball(start, (1.03 * vx, 1.03 * vy, vz + 650 * seconds / 2))  # 3% for drag
    goal_after = Flight(ball, 2.2).goal_after
    return ball if goal_after is not None and 1.4 <= goal_after <= 2.2 else None


def keeper(rng: Random) -> Car:
    x, y = rng.uniform(-600, 600), rng.uniform(-5150, -4850)
    yaw = pi / 2 + radians(rng.uniform(-60, 60))
    return driving(x, y, yaw, rng.uniform(0, 300), rng.uniform(30, 100))


@family(partial(Save, within=4))
def save(rng: Random) -> Layout | None:
    """In goal against a shot at any height, due in 1.4 to 2.2 s: keep it out for 4 s more."""
    ball = shot_on_goal(rng)
    return Layout(ball, [keeper(rng)]) if ball else None


@family(partial(Save, within=8))
def chase_back(rng: Random) -> Layout | None:
    """Upfield of a ball that rolls at our net at 700 to 1,300 uu/s: keep it out for 4 s more."""
    start = (rng.uniform(-2200, 2200), rng.uniform(-2000, 500), BALL_REST)
    target = (rng.uniform(-650, 650), OUR_GOAL[1], 0.0)
    ball = roll(start[0], start[1], bearing(start, target), rng.uniform(700, 1300))
    car = car_near(rng, start, bearing(target, start), radians(70), distance=(700, 2000))
    goal_after = Flight(ball, 7).goal_after
    time_to_get_round = 1.3 + dist(car.at, target) / 1800  # a turn, then a modest pace
    fair = on_the_floor(car.at) and goal_after is not None and goal_after > time_to_get_round
    return Layout(ball, [car]) if fair else None


@family(partial(Clear, within=8))
def clear(rng: Random) -> Layout | None:
    """A loose ball before our goal, from any side: over halfway in 8 s, with no own goal."""
    at = (rng.uniform(-1800, 1800), rng.uniform(-4400, -3000), rng.uniform(BALL_REST, 500))
    ball = Ball(at, flat(rng.uniform(-pi, pi), rng.uniform(50, 500)))
    car = car_near(rng, at, 0.0, pi, distance=(1000, 2500), speed=(0, 1200))
    flight = Flight(ball, 8)
    fair = on_the_floor(car.at) and flight.goal_after is None and flight.at(8)[1] < -1000
    return Layout(ball, [car]) if fair and on_the_floor(flight.at(2.5)) else None
