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


class Duty(NamedTuple):
    first: bool  # it is this car's turn to go for the ball
    last: bool  # no teammate is behind it


class Cover(NamedTuple):
    """Weighted, they add up to goals. A pair is for a car with that duty, and for one without."""

    tank: Numbers  # the root of its share of a full one, unless the last man is too late to use it
    outrun: Numbers  # from 0 to 1: a lob would be home before the last man
    outrun_covered: Numbers
    press: Numbers  # from 0 to 1 if the first man is goal-side, has boost, and is level in the race
    second_ball: Numbers
    open_goal: Numbers  # from 0 to 1 if they can shoot, and the last man is not in the way
    open_goal_covered: Numbers
    backed_in: Numbers  # from 0 to 1 if it is on our goal line with its back to the ball
    room: Numbers  # 1000 uu between the first man and a ball that they can soon shoot
    room_behind: Numbers
    pace: Numbers  # 1000 uu/s
    crowding: Numbers  # from 0 to 1 if it is where a teammate is, or is going
    wall: Numbers  # 1000 uu up a wall, or into a net


FITTED = Cover(**COVER)


class Opening(NamedTuple):
    """How far one defender leaves its goal open. Each runs from 0 to about 1."""

    open_goal: Numbers  # they can shoot soon, and it is not in the way
    outrun: Numbers  # a lob would be home before it
    doomed: Numbers  # and so would a run with the ball


def tank(boost: Numbers) -> float:
    """The bottom of the tank is worth more than the top."""
    worth: float = ((boost + _RESERVE) / 100.0) ** 0.5
    return worth


def opening(pose: Pose, ball: Numbers, calm: Numbers, attacks: float) -> Opening:
    """With `calm` seconds until they could shoot from `ball`. `attacks` is the defender's."""
    goal = -1j * attacks * HALF_LENGTH
    lane, way = goal - ball, pose.place - ball
    late = time_to(pose, goal, _HOME) - calm
    beaten = late + _CLIMB - abs(lane) / _LOB_SPEED
    square = (0.5 + 0.5 * (way * lane.conjugate()).real / (abs(way * lane) + 1.0)) ** 4
    return Opening(
        open_goal=(1.0 - square) * np.exp(-(calm + abs(calm)) / 2.0),
        outrun=0.5 + 0.5 * np.tanh(beaten / 0.8) + _EVER_LATER * (beaten + abs(beaten)) / 2.0,
        doomed=0.5 + 0.5 * np.tanh((late - abs(lane) / _RUN_SPEED) / 0.6),
    )


def cover(pose: Pose, threat: Threat, attacks: float, duty: Duty, mates: list[Numbers]) -> Cover:
    """`mates` are the places of its teammates."""
    (first, last), gap = duty, abs(threat.ball - pose.place)
    open_goal, outrun, doomed = opening(pose, threat.ball, threat.calm, attacks)
    late = time_to(pose, threat.ball, _TOUCH) - threat.wait - (not first) * _SECOND_BALL
    home = -1j * attacks * HALF_LENGTH
    depth = abs(pose.place - home)
    goal_side = 0.5 + 0.5 * np.tanh((abs(threat.ball - home) - depth) / 400.0)
    fuelled = np.minimum(0.4 + pose.boost / 50.0, 1.0)
    press = goal_side * np.exp(np.maximum(late, 0.0) / -_FADE) * fuelled
    turned = 0.5 - 0.5 * ((threat.ball - pose.place) * pose.nose.conjugate()).real / (gap + 1.0)
    nearest = np.inf if first else gap / 2.0
    for mate in mates:
        nearest = np.minimum(nearest, abs(mate - pose.place))
    return Cover(
        tank(pose.boost) * (1.0 - doomed * last),
        *(outrun * last, outrun * (not last)),
        *(press * first, press * (not first)),
        *(open_goal * last, open_goal * (not last)),
        turned * (0.5 - 0.5 * np.tanh((depth - _BOX) / 400.0)) * np.exp(-threat.calm),
        *(gap * np.exp(-threat.calm) * (first / 1000.0), gap * ((not first) / 1000.0)),
        pace=pose.speed / 1000.0,
        crowding=np.exp(nearest / -500.0),
        wall=off_the_floor(pose.place, 200.0) / 1000.0,
    )
