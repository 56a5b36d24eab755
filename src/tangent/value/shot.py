"""The chance that a shot on target goes in: no keeper reaches it, or one does and is beaten."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import chance, clamp, weighed
from tangent.physics.vectors import Vec3, flat_distance
from tangent.reach.intercept import Runner
from tangent.reach.keeper import least_shortfall
from tangent.tunable import tuned
from tangent.value.weights import MENACE

_REACH_SPREAD = 90.0  # uu of doubt about a keeper's shortfall
_KEEPER_LOOKS = 4  # moments of a shot's flight at which a save is tried
POST, BAR = 740.0, 520.0  # uu: the widest and highest that a ball's centre safely goes in
_QUICK = 1.0  # s of flight, beyond which a keeper has time to get set


@dataclass(frozen=True)
class ShotTuning:
    keeper_skill: float = tuned(1.0, 0.4, 1.0, "", "keepers' saves, as a share of those fitted")
    keeper_shift: float = tuned(
        600.0, 0.0, 1500.0, "uu/s", "a keeper's speed in reading our run-up"
    )
    keeper_reach: float = tuned(280.0, 0.0, 500.0, "uu", "shortfall at which a save is an even bet")
    keeper_warning: float = tuned(0.25, 0.0, 0.6, "s", "by which a keeper jumps before the shot")
    keeper_spread: float = tuned(0.12, 0.03, 0.4, "s", "doubt about a keeper's reach")


class Menace(NamedTuple):
    """What troubles a keeper who can reach a shot. Weighted, they add up to the goal's log odds."""

    base: float  # 1
    corner: float  # from 0 in the middle to 1 by a post; this and the next two fade with flight
    far_side: float  # goal widths across from the keeper
    height: float  # from 0 to 1 under the bar
    pace: float  # 1000 uu/s
    flight: float  # s
    stretch: float  # from 0 for a keeper who is there, to 1 for one at the limit of its reach


FITTED = Menace(**MENACE)


class Reach(NamedTuple):
    chance: float  # that some keeper can get to the ball
    shortfall: float  # uu

    def scores(self, evades: float, tuning: ShotTuning) -> float:
        """The chance of a goal, given that of beating a keeper who can get there."""
        return 1.0 - self.chance * tuning.keeper_skill * (1.0 - evades)


def scoring_chance(
    path: BallPath, keepers: Sequence[Runner], notice: float, tuning: ShotTuning
) -> float:
    """The keepers see the shot coming for `notice` seconds."""
    if not keepers:
        return 1.0
    reached = reach(keepers, path, notice, tuning)
    return reached.scores(weighed(FITTED, menace(path, keepers, reached, tuning)), tuning)


def reach(keepers: Iterable[Runner], path: BallPath, notice: float, tuning: ShotTuning) -> Reach:
    """By driving there in time, or by drift and a jump."""
    step = (path.playable_until - path.start) / _KEEPER_LOOKS
    slack, shortfall = -math.inf, math.inf
    for keeper in keepers:
        gap = least_shortfall(keeper.car, keeper.time, path, tuning.keeper_warning)
        shortfall = min(shortfall, gap - tuning.keeper_shift * notice * keeper.car.on_wheels)
        for look in range(_KEEPER_LOOKS + 1):
            time = path.start + look * step
            slack = max(slack, keeper.slack(path.position(time), time))
    spread = _REACH_SPREAD + tuning.keeper_shift * notice / 2.0
    jumping = chance(tuning.keeper_reach - shortfall, spread)
    return Reach(max(chance(slack, tuning.keeper_spread), jumping), shortfall)


def menace(path: BallPath, keepers: Iterable[Runner], reached: Reach, tuning: ShotTuning) -> Menace:
    flight, spot = path.playable_until - path.start, crossing(path)
    quick, x = min(1.0, _QUICK / max(flight, 0.1)), clamp(spot.x, -POST, POST)
    across = min(abs(x - keeper.x) for keeper in keepers) / (2.0 * field.POST)
    return Menace(
        base=1.0,
        corner=quick * abs(x) / POST,
        far_side=quick * min(across, 1.0),
        height=quick * min(spot.z / BAR, 1.0),
        pace=path.velocity(path.start).length() / 1000.0,
        flight=min(flight, 2.0 * _QUICK),
        stretch=clamp(0.5 + reached.shortfall / (2.0 * tuning.keeper_reach + 1.0), 0.0, 1.0),
    )


def accuracy(path: BallPath) -> float:
    """1 for a goal well inside the frame, less for one that a small error would put on it."""
    assert path.goal is not None
    x, _, z = crossing(path)
    squareness = abs(path.velocity(path.goal.time - path.spacing).flat().unit().y)
    room = min((field.POST - abs(x)) * squareness, field.CROSSBAR - z) - 90.0
    spread = 0.05 * flat_distance(path.position(path.start), field.goal_centre(path.goal.end))
    return 1.0 - 0.35 * math.exp(-max(room, 0.0) / (60.0 + spread))


def crossing(path: BallPath) -> Vec3:
    """Where a shot passes over the goal line."""
    assert path.goal is not None
    time, end = path.goal
    inside, going = path.position(time), path.velocity(time - path.spacing)
    return inside - going * ((inside.y * end - field.HALF_LENGTH) / max(going.y * end, 100.0))
