"""Fits the rehearsal budget to the frames: more when they are far apart, less when we miss them."""

from collections import deque

from tangent.physics.rules import TICK

_LEAST = 0.1  # share of the budget that is always kept
_SHED = 0.7  # of the effort is kept after a missed frame
_REGAIN = 0.002  # of the full effort comes back with each frame made
_BUSY = 0.9  # of the usual time between packets: a tick this long leaves none for the framework
_SLOW_GAME = 1.75  # mean ticks between packets from which the game runs at 60 Hz or less
_SLOW_GAME_EFFORT = 2.0  # which still fits a 120 Hz frame, in case the game speeds up
_LONGEST_FRAME = 8.5  # ticks; a longer gap is a stall or a restart, not the game's pace
_REMEMBERED = 20  # gaps


class Pacer:
    """A gap between packets is our fault only if our last tick filled the usual one.

    So on a quick machine, or one that gets every tick, play does not depend on the clock.
    """

    def __init__(self) -> None:
        self._kept = 1.0
        self._time = 0.0
        self._gaps: deque[float] = deque(maxlen=_REMEMBERED)  # ticks

    @property
    def effort(self) -> float:
        """How many of its usual rehearsal budgets this tick may spend."""
        return self._kept * (_SLOW_GAME_EFFORT if self._usual_gap > _SLOW_GAME else 1.0)

    @property
    def _usual_gap(self) -> float:
        return sum(self._gaps) / len(self._gaps) if self._gaps else 1.0

    def update(self, game_time: float, last_tick_seconds: float) -> None:
        gap, self._time = (game_time - self._time) / TICK, game_time
        if 0.5 < gap < _LONGEST_FRAME:
            self._gaps.append(gap)
        if gap > 1.5 and last_tick_seconds > _BUSY * self._usual_gap * TICK:
            self._kept = max(_LEAST, self._kept * _SHED)
        else:
            self._kept = min(1.0, self._kept + _REGAIN)
