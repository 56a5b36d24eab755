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


def as_seen(game: Game) -> SeenGame:
    """Every car is taken to be an Octane. Moments with one demolished are left out."""

    def car(row: tuple[Any, ...]) -> Car:
        at, velocity, spin, forward, right, up = (Vec3(*vector.tolist()) for vector in row[:6])
        boost, on_wheels, can_dodge, team = row[6:10]
        state = boost, on_wheels, can_dodge
        return Car(at, velocity, spin, forward, right, up, *state, slot=team, team=team)

    whole = game.moments[~game.moments["cars"]["demolished"].any(axis=1)]
    cars = whole["cars"][:, np.argsort(~game.ours)]
    rows = (part.tolist() for part in (whole["time"], whole["ball"], cars, cars["touched"]))
    moments = [
        Moment(time, Ball(*(Vec3(*v.tolist()) for v in ball)), (car(us), car(them)), tuple(touched))
        for time, ball, (us, them), touched in zip(*rows, strict=True)
    ]
    return SeenGame(game.net, game.limit, moments, game.start)
