"""What a car off the ball is worth to its team, given what the opponents threaten.

Every function here takes one pose, or arrays of them.
"""

from typing import NamedTuple

import numpy as np

from tangent.physics.field import HALF_LENGTH
from tangent.reach.drives import Numbers, Pose, off_the_floor, time_to
from tangent.reach.forecast import Threat
from tangent.value.weights import COVER

_RESERVE = 10.0  # boost that small pads will supply anyway
_LOB_SPEED, _RUN_SPEED = 2300.0, 1700.0  # uu/s
_HOME, _TOUCH = 800.0, 200.0  # uu from a goal's centre, and from the ball
_BOX = 1100.0  # uu from a goal's centre, within which there is no more room to retreat
_EVER_LATER = 0.35  # a second: they are often slower than forecast, so hurrying home always pays
_CLIMB = 0.3  # s more that it takes to stop a lob
_FADE = 1.2  # s late for their ball, by which pressing has faded to 1/e
_SECOND_BALL = 1.2  # s after the opponents' touch, at which a teammate's challenge has set it free
_DEEP = 2500.0  # uu behind the ball


class Duty(NamedTuple):
    first: bool  # it is this car's turn to go for the ball
    last: bool  # no teammate is behind it
    alone: bool  # it has none

    @property
    def column(self) -> int:
        """Of `COVER`: alone, first man with cover and without, second man, and last."""
        return 0 if self.alone else 1 + 2 * (not self.first) + self.last


class Cover(NamedTuple):
    """Weighted for the car's duty, they add up to goals."""

    tank: Numbers  # the root of its share of a full one, unless the last man is too late to use it
    outrun: Numbers  # from 0 to 1 and beyond: a lob would be home before it
    press: Numbers  # from 0 to 1 if it is goal-side, has boost, and is in time for its turn
    open_goal: Numbers  # from 0 to 1 if they can shoot soon, and it is not in the way
    backed_in: Numbers  # from 0 to 1 if it is on our goal line with its back to the ball
    room: Numbers  # 1000 uu from a ball that they can soon shoot
    depth: Numbers  # from -1 far upfield of the ball to 1 far behind it
    pace: Numbers  # 1000 uu/s
    crowding: Numbers  # from 0 to 1 if it is where a teammate is, or is going
    wall: Numbers  # 1000 uu up a wall, or into a net


FITTED = [Cover(*its) for its in zip(*map(COVER.get, Cover._fields), strict=True)]


def tank(boost: Numbers) -> Numbers:
    """The bottom of the tank is worth more than the top."""
    return ((boost + _RESERVE) / 100.0) ** 0.5


def cover(pose: Pose, threat: Threat, attacks: float, duty: Duty, mates: list[Numbers]) -> Cover:
    """`mates` are the places of its teammates."""
    home = -1j * attacks * HALF_LENGTH
    lane, way = home - threat.ball, pose.place - threat.ball
    length, gap, depth = abs(lane), abs(way), abs(pose.place - home)
    late_home, danger = time_to(pose, home, _HOME) - threat.calm, np.exp(-threat.calm)
    lobbed = late_home + _CLIMB - length / _LOB_SPEED
    late = time_to(pose, threat.ball, _TOUCH) - threat.wait - (not duty.first) * _SECOND_BALL
    fuelled = np.minimum(0.4 + pose.boost / 50.0, 1.0)
    nearest = np.inf if duty.first else gap / 2.0
    for mate in mates:
        nearest = np.minimum(nearest, abs(mate - pose.place))
    return Cover(
        tank=tank(pose.boost) * (1.0 - duty.last * _beyond(late_home - length / _RUN_SPEED, 0.6)),
        outrun=_beyond(lobbed, 0.8) + _EVER_LATER * np.maximum(lobbed, 0.0),
        press=_beyond(length - depth, 400.0) * np.exp(np.maximum(late, 0.0) / -_FADE) * fuelled,
        open_goal=(1.0 - _aligned(way, lane) ** 4) * danger,
        backed_in=_aligned(way, pose.nose) * _beyond(_BOX - depth, 400.0) * danger,
        room=gap * danger / 1000.0,
        depth=np.tanh((length - depth) / _DEEP),
        pace=pose.speed / 1000.0,
        crowding=np.exp(nearest / -500.0),
        wall=off_the_floor(pose.place, 200.0) / 1000.0,
    )


def _beyond(margin: Numbers, spread: float) -> Numbers:
    """From 0 to 1."""
    return 0.5 + 0.5 * np.tanh(margin / spread)


def _aligned(one: Numbers, other: Numbers) -> Numbers:
    """From 0 if they are opposite to 1."""
    return 0.5 + 0.5 * (product := one * other.conjugate()).real / (abs(product) + 1.0)
