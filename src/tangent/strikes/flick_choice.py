"""Which flick of the book suits a carry: strong, on target, and near the ball's place."""

from random import Random
from typing import NamedTuple

import numpy as np

from tangent.control.flicking import Moves
from tangent.strikes.flick_book import ROWS
from tangent.world import Ball, Car

UNDER_THE_BAR = 550.0  # uu: the apex of a flick at goal

# Each of these makes an entry as much less promising.
_WEAKER = 700.0  # uu/s
_WIDE = 0.08  # rad
_OTHER_SPEED = 150.0  # uu/s
_OTHER_APEX = 150.0  # uu
_MISPLACED, _ROLLING_SPEED = 9.0, 70.0  # uu on the roof, and more for each second to roll it there

_NO_BOOST, _DRY = 3.0, 5.0  # times as much for moves that boost, with less than this in the tank
_MOST_WIDE = 6.0  # times as much, at most, since a flick that misses the goal still clears
_DRIFT_TIME = 0.05  # s for which the ball's place goes on changing as it is
_LEAN = 0.008  # rad/s by which the carry turns, for each uu that the ball is aside
_SHORTLIST = 6


class Entry(NamedTuple):
    place: tuple[float, float]  # uu ahead and to the right
    moves: Moves


_MIRRORED = [
    row
    for speed, ahead, aside, gain, apex, turn, *numbers in ROWS
    for row in (
        (speed, ahead, aside, gain, apex, turn, Moves(*numbers)),
        (speed, ahead, -aside, gain, apex, -turn, Moves(*numbers).mirrored()),
    )
]
_ENTRIES = [Entry(row[1:3], row[6]) for row in _MIRRORED]
_SPEED, _AHEAD, _ASIDE, _GAIN, _APEX, _TURN = np.array([row[:6] for row in _MIRRORED]).T
_BOOSTS = np.array([entry.moves.boost > 0.0 for entry in _ENTRIES])


def suitable(
    car: Car, ball: Ball, set_up: float, turn: float | None, apex: float, rng: Random
) -> Entry:
    """One of the best, with `set_up` seconds to roll the ball. A `turn` of None is any."""
    now = car.local(ball.position - car.position + (ball.velocity - car.velocity) * _DRIFT_TIME)
    reach = _MISPLACED + _ROLLING_SPEED * set_up
    misfit = ((_AHEAD - now.x) ** 2 + (_ASIDE - now.y) ** 2) / (reach * reach)
    misfit += np.abs(_SPEED - car.speed) / _OTHER_SPEED + np.abs(_APEX - apex) / _OTHER_APEX
    misfit += _NO_BOOST * (car.boost < _DRY) * _BOOSTS - _GAIN / _WEAKER
    if turn is not None:
        misfit += np.minimum(((_TURN + _LEAN * set_up * _ASIDE - turn) / _WIDE) ** 2, _MOST_WIDE)
    rank = int(_SHORTLIST * rng.random() ** 2)
    return _ENTRIES[int(np.argpartition(misfit, rank)[rank])]
