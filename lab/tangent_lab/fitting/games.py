"""Recorded games as the bot would see them."""

from typing import Any, NamedTuple

import numpy as np

from tangent.physics.vectors import Vec3
from tangent.world import Ball, Car
from tangent_lab.games.game import Game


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
