"""Where cars appear, as (x, y, yaw) for blue. Orange's are turned half a turn about the centre."""

from math import pi
from random import Random

Spawn = tuple[float, float, float]

_BY_NAME: dict[str, Spawn] = {
    "right-corner": (-2048, -2560, pi / 4),
    "left-corner": (2048, -2560, 3 * pi / 4),
    "right-off-centre": (-256, -3840, pi / 2),
    "left-off-centre": (256, -3840, pi / 2),
    "back": (0, -4608, pi / 2),
}
SPAWN_NAMES, KICKOFF_SPAWNS = tuple(_BY_NAME), tuple(_BY_NAME.values())
RESPAWNS: tuple[Spawn, ...] = tuple((x, -4608, pi / 2) for x in (-2688, -2304, 2304, 2688))
KICKOFF_HEIGHT = 17.0  # uu
RESPAWN_HEIGHT = 36.0
SPAWN_BOOST = 100 / 3


def for_team(spawn: Spawn, team: int) -> Spawn:
    x, y, yaw = spawn
    return (-x, -y, yaw - pi) if team else spawn


def jittered(spawn: Spawn, rng: Random) -> Spawn:
    """Moved by under 1 uu and a milliradian: the game's kickoffs do not repeat bit for bit."""
    x, y, yaw = spawn
    return x + rng.uniform(-0.5, 0.5), y + rng.uniform(-0.5, 0.5), yaw + rng.uniform(-1e-3, 1e-3)
