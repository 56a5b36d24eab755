"""Recorded games as the bot would see them."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD
from tangent.physics.vectors import Vec3
from tangent.sim import sandbox
from tangent.sim.sky import Sky
from tangent.world import Ball, Car, World
from tangent_lab.games.game import Game

_STRIDE = 5  # moments between two positions


class Moment(NamedTuple):
    time: float
    ball: Ball
    cars: tuple[Car, Car]  # ours first
    touched: tuple[bool, bool]  # by each, since the moment before


class SeenGame(NamedTuple):
    """A 1v1 `Game` in the bot's own types."""

    net: int
    limit: float
    moments: list[Moment]
    start: int


def car_of(row: tuple[Any, ...], slot: int) -> Car:
    """It is taken to be an Octane."""
    at, velocity, spin, forward, right, up = (Vec3(*vector.tolist()) for vector in row[:6])
    boost, on_wheels, can_dodge, team = row[6:10]
    state = boost, on_wheels, can_dodge
    return Car(at, velocity, spin, forward, right, up, *state, slot=slot, team=team)


def ball_of(row: tuple[Any, ...]) -> Ball:
    return Ball(*(Vec3(*vector.tolist()) for vector in row))


def worlds(game: Game) -> Iterator[tuple[int, list[World]]]:
    """Some of its moments, as each car of ours saw them. None has a car demolished."""
    for index, time in enumerate(game.clock.tolist()):
        moment = game.moments[index]
        if index % _STRIDE or moment["cars"]["demolished"].any():
            continue
        path = flight(ball := ball_of(moment["ball"].tolist()), time)
        cars = [car_of(row, slot) for slot, row in enumerate(moment["cars"].tolist())]
        others = tuple(car for car in cars if car.team != game.team)
        ours = [car for car in cars if car.team == game.team]
        mates = {me: tuple(car for car in ours if car is not me) for me in ours}
        yield index, [World(time, me, ball, path, mates[me], others) for me in ours]


def flight(ball: Ball, time: float) -> BallPath:
    return _sky().path(sandbox.ball_state(ball), time)


@cache
def _sky() -> Sky:
    return Sky(STANDARD)


def as_seen(game: Game) -> SeenGame:
    """Moments with a car demolished are left out."""
    whole = game.moments[~game.moments["cars"]["demolished"].any(axis=1)]
    cars = whole["cars"][:, np.argsort(~game.ours)]
    rows = (part.tolist() for part in (whole["time"], whole["ball"], cars, cars["touched"]))
    moments = [
        Moment(time, ball_of(ball), (car_of(us, 0), car_of(them, 1)), tuple(touched))
        for time, ball, (us, them), touched in zip(*rows, strict=True)
    ]
    return SeenGame(game.net, game.limit, moments, game.start)
