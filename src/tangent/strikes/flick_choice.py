"""Which flick of the book suits a carry: strong, on target, and near the ball's place."""

from random import Random
from typing import NamedTuple

import numpy as np

from tangent.control.flicking import Moves
from tangent.strikes.flick_book import ROWS
from tangent.world import Ball, Car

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


_ENTRIES = [
    Entry((ahead, side * aside), moves)
    for _, ahead, aside, _, _, _, *numbers in ROWS
    for side, moves in ((1.0, Moves(*numbers)), (-1.0, Moves(*numbers).mirrored()))
]
_SPEED, _AHEAD, _ASIDE, _GAIN, _APEX, _TURN = np.array(
    [np.multiply(row[:6], (1, 1, side, 1, 1, side)) for row in ROWS for side in (1.0, -1.0)]
).T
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
