"""Made-up moments and games."""

import math

import numpy as np

from tangent_lab.games.game import MOMENT, Game, moment_type


def moments_of(ball, blue, orange, *, velocity=(0, 0, 0), count=1):
    """Cars are (x, y), at rest and facing the other goal."""
    moments = np.zeros(count, moment_type(len(blue) + len(orange)))
    moments["time"] = MOMENT * np.arange(count)
    moments["ball"]["at"], moments["ball"]["velocity"] = ball, velocity
    cars = moments["cars"]
    cars["at"] = [(x, y, 17) for x, y in (*blue, *orange)]
    cars["team"] = [0] * len(blue) + [1] * len(orange)
    cars["forward"][..., 1] = 1 - 2.0 * cars["team"]
    cars["right"][..., 0], cars["up"][..., 2] = -cars["forward"][..., 1], 1
    cars["boost"], cars["on_wheels"], cars["can_dodge"] = 50, True, True
    return moments


def rolling_in(rng, seed, size=1, seconds=4):
    """The ball rolls steadily into a goal drawn by lot, with every car parked."""
    end, count = rng.choice((1, -1)), round(seconds / MOMENT)
    teams = [[(rng.uniform(-3000, 3000), y) for _ in range(size)] for y in (-3000, 3000)]
    velocity = 0, end * 5200 / seconds, 0
    moments = moments_of((rng.uniform(-500, 500), 0, 93), *teams, velocity=velocity, count=count)
    moments["ball"]["at"][:, 1] = velocity[1] * moments["time"]
    team = seed % 2
    return Game(moments, team, int(math.copysign(1, end)) * (1 - 2 * team), 40.0, seed)
