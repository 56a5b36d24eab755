"""The chance that a flick on target goes in.

A flick is past the keeper in a third of a second, so the keeper jumps with the carrier, and can
then add only a dodge to its drift. What counts is how wide of that drift the ball passes, and how
high.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import clamp, weighed
from tangent.reach.intercept import Runner
from tangent.value.shot import BAR, POST, crossing
from tangent.value.weights import FLICK

_CLIMB = 0.3  # s before the ball passes, by which a keeper has left the floor
_FREE_RUN, _FREE_LOOK = 0.6, 0.9  # s on its wheels, or of seeing the shot, that halve `committed`
_WIDEST = 900.0  # uu, beyond which a wider miss is no better
_SLOWEST_CLOSING = 300.0  # uu/s
_JUST_PASSED = -0.1  # s
_LONGEST_FLIGHT = 2.0  # s


class Evasion(NamedTuple):
    """What takes a flick past a keeper. Weighted, they add up to the log odds of that.

    Those from `gap` to `retreat` are multiplied by `committed`.
    """

    base: float  # 1
    committed: float  # from 1 for a keeper who can no longer change its course, towards 0
    gap: float  # 1000 uu between the ball and where the keeper drifts, as it passes
    clearance: float  # 1000 uu of height then
    facing: float  # from -1 to 1 if its nose is towards that gap, times the seconds until then
    run: float  # s that it still has on its wheels
    run_facing: float  # both at once
    retreat: float  # 1000 uu/s at which it goes with the shot
    detour: float  # the gap alone: a keeper with time in hand meant to close it anyway
    warning: float  # s from the flick until it passes
    corner: float  # from 0 in the middle of the goal to 1 by a post
    height: float  # from 0 to 1 under the bar
    flight: float  # s


FITTED = Evasion(**FLICK)


def evading_chance(path: BallPath, keepers: Iterable[Runner]) -> float:
    """The chance that it beats every one of these keepers, each as it was last seen."""
    return math.prod(weighed(FITTED, evasion(path, keeper)) for keeper in keepers)


def evasion(path: BallPath, keeper: Runner) -> Evasion:
    car, ball, flying = keeper.car, path.position(path.start), path.velocity(path.start).flat()
    flight, along = path.playable_until - path.start, flying.unit()
    offset = (car.position + car.velocity * (path.start - keeper.time) - ball).flat()
    closing = max((flying - car.velocity).dot(along), _SLOWEST_CLOSING)
    warning = clamp(offset.dot(along) / closing, _JUST_PASSED, flight)
    miss = (flying - car.velocity.flat()) * warning - offset
    left = max(path.start + warning - keeper.time, 0.0)
    run = max(left - _CLIMB, 0.0) * car.on_wheels
    committed = 1.0 / (1.0 + (run / _FREE_RUN) ** 2 + (warning / _FREE_LOOK) ** 2)
    gap, facing = min(miss.length(), _WIDEST) / 1000.0, car.forward.dot(miss.unit())
    spot = crossing(path)
    return Evasion(
        base=1.0,
        committed=committed,
        gap=committed * gap,
        clearance=committed * path.position(path.start + max(warning, 0.0)).z / 1000.0,
        facing=committed * facing * left,
        run=committed * run,
        run_facing=committed * run * facing,
        retreat=committed * car.velocity.dot(along) / 1000.0,
        detour=gap,
        warning=warning,
        corner=min(abs(spot.x) / POST, 1.0),
        height=min(spot.z / BAR, 1.0),
        flight=min(flight, _LONGEST_FLIGHT),
    )
