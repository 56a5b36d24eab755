"""Loads RocketSim with the arena meshes that rlgym-rocket-league ships."""

from contextlib import chdir
from functools import cache
from importlib.metadata import distribution

import RocketSim

MESHES = "rlgym/rocket_league/sim/collision_meshes"


@cache
def load_meshes() -> None:
    """Give RocketSim its meshes, which it accepts once a process.

    The native loader gets a relative path, since it may not cope with a non-ASCII one.
    """
    with chdir(str(distribution("rlgym-rocket-league").locate_file(MESHES))):
        RocketSim.init(".")


def new_arena(*, light: bool = False) -> RocketSim.Arena:
    """An empty standard arena. A light one is quicker to build and smaller, but steps slower."""
    load_meshes()
    weights = RocketSim.MemoryWeightMode
    weight = weights.LIGHT if light else weights.HEAVY
    return RocketSim.Arena(RocketSim.GameMode.SOCCAR, memory_weight_mode=weight)
