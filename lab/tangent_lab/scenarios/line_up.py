"""Cars on their kickoff spawns, and the ball on its spot."""

from random import Random

from tangent_lab.host.game.spawns import SPAWN_BOOST, Spawn, jittered
from tangent_lab.scenarios.layout import BALL_REST, Ball, Layout, driving


def line_up(rng: Random, *spawns: Spawn) -> Layout:
    cars = [driving(*jittered(spawn, rng), 0.0, SPAWN_BOOST) for spawn in spawns]
    return Layout(Ball((0.0, 0.0, BALL_REST)), cars)
