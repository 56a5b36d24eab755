"""Where the ball and cars start. Always written for blue, which attacks +y; uu and radians."""

from collections.abc import Sequence
from math import atan2, cos, pi, sin
from random import Random
from typing import NamedTuple

import RocketSim
from rlbot.utils import game_state_util as states

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.game.arena import ball_arena
from tangent_lab.host.game.pitch import BALL_RADIUS, GOAL_LINE
from tangent_lab.host.rules import Rules

Vector = tuple[float, float, float]

STILL: Vector = (0.0, 0.0, 0.0)
THEIR_GOAL: Vector = (0.0, 5120.0, 0.0)
OUR_GOAL: Vector = (0.0, -5120.0, 0.0)
SIDE_WALL = 4096.0
BALL_REST = 93.15  # height of a ball, and of a car, at rest on a surface
CAR_REST = 17.0
_OCTANE_ROOF = 57.1  # above the floor
_BALANCE_POINT = 10.0  # ahead of the car's centre
_SAMPLE_TICKS = 6


class Ball(NamedTuple):
    at: Vector
    velocity: Vector = STILL
    spin: Vector = STILL


class Car(NamedTuple):
    at: Vector
    rotation: Vector  # pitch, yaw, roll
    velocity: Vector = STILL
    spin: Vector = STILL
    boost: float = 100.0


class Layout(NamedTuple):
    ball: Ball
    cars: Sequence[Car]

    def turned(self) -> "Layout":
        """Half a turn about the centre spot: the same situation for the other team."""

        def turn(vector: Vector) -> Vector:
            return 0.0 - vector[0], 0.0 - vector[1], vector[2]

        def turn_car(car: Car) -> Car:
            pitch, yaw, roll = car.rotation
            rotation = (pitch, yaw % (2 * pi) - pi, roll)
            return Car(turn(car.at), rotation, turn(car.velocity), turn(car.spin), car.boost)

        return Layout(Ball(*map(turn, self.ball)), [turn_car(car) for car in self.cars])

    def game_state(self) -> states.GameState:
        def physics(body: Ball | Car, rotation: Vector) -> states.Physics:
            at, velocity, spin = (states.Vector3(*v) for v in (body.at, body.velocity, body.spin))
            return states.Physics(at, states.Rotator(*rotation), velocity, spin)

        cars = [states.CarState(physics(car, car.rotation), car.boost) for car in self.cars]
        return states.GameState(states.BallState(physics(self.ball, STILL)), dict(enumerate(cars)))


def bearing(start: Vector, end: Vector) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def flat(direction: float, length: float, z: float = 0.0) -> Vector:
    return length * cos(direction), length * sin(direction), z


def on_the_floor(at: Vector) -> bool:
    """Clear of the walls, the corners and their ramps."""
    x, y = abs(at[0]), abs(at[1])
    return x < 3700 and y < 4750 and x + y < 7400


def roll(x: float, y: float, direction: float, speed: float) -> Ball:
    """With the spin of a ball that does not skid."""
    vx, vy, _ = flat(direction, speed)
    return Ball((x, y, BALL_REST), (vx, vy, 0.0), (-vy / BALL_RADIUS, vx / BALL_RADIUS, 0.0))


def rolling_or_bouncing(rng: Random, x: float, y: float, fastest: float) -> Ball:
    direction, speed = rng.uniform(-pi, pi), rng.uniform(0, fastest)
    if rng.random() < 0.5:
        return roll(x, y, direction, speed)
    height = BALL_REST + rng.uniform(100, 500)
    return Ball((x, y, height), flat(direction, speed, rng.uniform(-300, 300)))


def driving(x: float, y: float, yaw: float, speed: float, boost: float) -> Car:
    return Car((x, y, CAR_REST), (0.0, yaw, 0.0), flat(yaw, speed), STILL, boost)


def carrying(car: Car) -> Ball:
    """A ball that rides on the balance point of this car's roof, if it is an Octane."""
    dx, dy, _ = flat(car.rotation[1], _BALANCE_POINT)
    return on_roof(Ball((car.at[0] + dx, car.at[1] + dy, 0.0), car.velocity), _OCTANE_ROOF)


def on_roof(ball: Ball, roof: float) -> Ball:
    """The same ball, resting on a roof of this height."""
    return ball._replace(at=(ball.at[0], ball.at[1], roof + BALL_REST))


def car_near(
    rng: Random,
    spot: Vector,
    direction: float,
    spread: float,
    *,
    distance: tuple[float, float] = (1500, 3000),
    turn: float = pi / 2,
    speed: tuple[float, float] = (0, 1400),
    boost: tuple[float, float] = (30, 100),
) -> Car:
    """A car within `spread` of `direction` as seen from `spot`, facing it to within `turn`."""
    away = direction + rng.uniform(-spread, spread)
    dx, dy, _ = flat(away, rng.uniform(*distance))
    yaw = away + pi + rng.uniform(-turn, turn)
    return driving(spot[0] + dx, spot[1] + dy, yaw, rng.uniform(*speed), rng.uniform(*boost))


class Flight:
    """What a ball does if nobody touches it, so that a family can reject an unfair draw."""

    def __init__(self, ball: Ball, seconds: float) -> None:
        arena = ball_arena(Rules())
        state = arena.ball.get_state()
        state.pos, state.vel, state.ang_vel = (RocketSim.Vec(*vector) for vector in ball)
        arena.ball.set_state(state)
        self.goal_after: float | None = None  # seconds, into either net
        self._points: list[Vector] = []
        for tick in range(0, round(seconds * TICK_RATE) + _SAMPLE_TICKS, _SAMPLE_TICKS):
            self._points.append(arena.ball.get_state().pos.as_tuple())
            if self.goal_after is None and abs(self._points[-1][1]) > GOAL_LINE:
                self.goal_after = tick / TICK_RATE
            arena.step(_SAMPLE_TICKS)

    def at(self, seconds: float) -> Vector:
        return self._points[round(seconds * TICK_RATE / _SAMPLE_TICKS)]
