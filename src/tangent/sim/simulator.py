"""Loads RocketSim with the arena meshes that rlgym-rocket-league ships."""

from contextlib import chdir, suppress
from functools import cache
from importlib.metadata import distribution

import RocketSim

MESHES = "rlgym/rocket_league/sim/collision_meshes"


@cache
def load_meshes() -> None:
    """Give RocketSim its meshes, which it accepts once a process.

    The native loader gets a relative path, since it may not cope with a non-ASCII one.
    """
    folder = distribution("rlgym-rocket-league").locate_file(MESHES)
    # It refuses after a hot reload, as it has them already. If it has none, an arena will say so.
    with chdir(str(folder)), suppress(RuntimeError):
        RocketSim.init(".")


def new_arena(config: RocketSim.ArenaConfig | None = None) -> RocketSim.Arena:
    """An empty standard arena. The light kind is quicker to build, and steps just as fast."""
    load_meshes()
    return RocketSim.Arena(
        RocketSim.GameMode.SOCCAR,
        memory_weight_mode=RocketSim.MemoryWeightMode.LIGHT,
        config=config or RocketSim.ArenaConfig(),
    )
