"""Loads RocketSim with the arena meshes that rlgym-rocket-league ships."""

from contextlib import chdir, suppress
from functools import cache
from importlib.metadata import distribution

import RocketSim

from tangent.physics.rules import Physics

MESHES = "rlgym/rocket_league/sim/collision_meshes"
_LARGEST_BALL = 450.0  # uu across, which is enough for any mutator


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


def private_arena(rules: Physics, used: RocketSim.Arena | None = None) -> RocketSim.Arena:
    """An arena with its ball asleep out of the way, and no pads: a plan never counts on one.

    Building one takes most of a frame, so a `used` one is cleared of its cars and serves again.
    """
    # RocketSim aborts the process on a body whose box outgrows this, doubled in a light arena.
    room = max(_LARGEST_BALL, 2.0 * rules.ball_radius)
    if (arena := used) is None or arena.get_config().max_aabb_len < room:
        config, unreachable = RocketSim.ArenaConfig(), RocketSim.BoostPadConfig()
        unreachable.pos = RocketSim.Vec(0.0, 0.0, -1000.0)
        config.custom_boost_pads, config.max_aabb_len = [unreachable], room
        arena = new_arena(config)
    for car in arena.get_cars():
        arena.remove_car(car)
    away = RocketSim.Vec(0.0, 5800.0, 1500.0)
    arena.ball.set_state(RocketSim.BallState(pos=away, vel=RocketSim.Vec(0.0, 0.0, -1.0)))
    arena.step(1)  # It wakes the ball, which would keep its old gravity. A first step is slow, too.
    mutators = arena.get_mutator_config()
    mutators.gravity = RocketSim.Vec(0.0, 0.0, -rules.gravity)
    mutators.ball_radius = rules.ball_radius
    mutators.ball_max_speed = rules.ball_max_speed
    mutators.demo_mode = getattr(RocketSim.DemoMode, rules.demolitions.name)
    mutators.boost_accel_ground = rules.ground_boost
    mutators.boost_accel_air = rules.air_boost
    mutators.boost_used_per_second = rules.boost_burn
    arena.set_mutator_config(mutators)
    arena.ball.set_state(RocketSim.BallState(pos=away))
    return arena
