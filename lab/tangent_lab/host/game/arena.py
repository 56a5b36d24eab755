"""Builds the RocketSim arena for a game, so that one seed always gives one match."""

from collections import deque
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

import RocketSim

from tangent.sim.simulator import new_arena
from tangent_lab.errors import LabError
from tangent_lab.host.bodies import body_config
from tangent_lab.host.bots import Player
from tangent_lab.host.rules import Rules

_ATTEMPTS = 5000
_VOTES = 11


def ball_arena(rules: Rules) -> RocketSim.Arena:
    """An arena with no cars, for predicting the ball."""
    arena = new_arena()
    config = arena.get_mutator_config()
    config.gravity = RocketSim.Vec(0, 0, rules.value("gravity"))
    arena.set_mutator_config(config)
    return arena


def game_arena(
    players: Sequence[Player], rules: Rules, skew: float, rng: Random
) -> tuple[RocketSim.Arena, list[RocketSim.Car]]:
    """The arena and its cars in the players' order.

    The order in which RocketSim steps the cars settles dead heats for a pad or in a collision, so
    it is drawn by lot.
    """
    order = rng.sample(range(len(players)), len(players))
    arena, added = _arena_in_usual_order([players[index] for index in order], rules)
    cars = [added[order.index(index)] for index in range(len(players))]
    boost, jump, hit = (1 + rng.choice((-skew, skew)) for _ in range(3))
    config = arena.get_mutator_config()
    config.boost_accel_ground *= boost * rules.value("boost_strength")
    config.boost_accel_air *= boost * rules.value("boost_strength")
    config.jump_accel *= jump
    config.jump_immediate_force *= jump
    config.ball_hit_extra_force_scale *= hit
    config.respawn_delay = 1e9  # RocketSim's choice of spot is unseeded, so the pitch respawns
    arena.set_mutator_config(config)
    return arena, cars


def _arena_in_usual_order(
    players: Sequence[Player], rules: Rules
) -> tuple[RocketSim.Arena, list[RocketSim.Car]]:
    """RocketSim steps its cars in the order of a set hashed by memory address.

    It is the order of insertion, or its reverse, unless two addresses collide; so build until
    none do.
    """
    rejected: deque[RocketSim.Arena] = deque(maxlen=50)  # kept, so that addresses change
    for _ in range(_ATTEMPTS):
        arena = ball_arena(rules)
        cars = [arena.add_car(p.team, body_config(p.bot.car_ids[p.team])) for p in players]
        if all(_steps_last(arena, cars, *two) == _usually_reversed() for two in pairwise(cars)):
            return arena, cars
        rejected.append(arena)
    raise LabError("RocketSim gave no arena whose cars step in a repeatable order.")


@cache
def _usually_reversed() -> bool:
    """This depends on the C++ library that RocketSim was built with, so ask a few arenas."""
    arenas = [new_arena() for _ in range(_VOTES)]
    pairs = [[arena.add_car(team) for team in (0, 1)] for arena in arenas]
    votes = sum(_steps_last(arena, cars, *cars) for arena, cars in zip(arenas, pairs, strict=True))
    return votes > _VOTES / 2


def _steps_last(
    arena: RocketSim.Arena, cars: list[RocketSim.Car], one: RocketSim.Car, other: RocketSim.Car
) -> bool:
    """Whether `one` steps after `other`: of two cars on a pad, the last to step takes it."""
    pad = next(pad for pad in arena.get_boost_pads() if pad.is_big)
    x, y, _ = pad.get_pos().as_tuple()
    spots = {one.id: (x, y - 100, 100), other.id: (x, y + 100, 100)}
    for index, car in enumerate(cars):
        state = RocketSim.CarState()
        state.pos = RocketSim.Vec(*spots.get(car.id, (300 * index, 0, 1000)))
        state.boost = 0
        car.set_state(state)
    arena.step(1)
    pad.set_state(RocketSim.BoostPadState())
    return bool(one.get_state().boost > 0)
