"""Fits the rehearsal budget to the frames: more when they are far apart, less when we miss them."""

from tangent.physics.rules import TICK
from tangent.physics.scalars import clamp

_LEAST = 0.1  # share of the budget that is always kept
_SHED = 0.7  # of the effort is kept after a missed frame
_REGAIN = 0.002  # of the full effort comes back with each frame made
_SLOW_GAME = 1.75  # mean ticks between packets from which the game runs at 60 Hz or less
_SLOW_GAME_EFFORT = 1.6  # which still fits a 120 Hz frame, in case the game speeds up
_SMOOTHING = 0.1


class Pacer:
    """Only a frame missed after a slow tick counts, so a quick machine never consults the clock."""

    def __init__(self) -> None:
        self._kept = 1.0
        self._time = 0.0
        self._usual_gap = 1.0  # ticks

    @property
    def effort(self) -> float:
        """How many of its usual rehearsal budgets this tick may spend."""
        return self._kept * (_SLOW_GAME_EFFORT if self._usual_gap > _SLOW_GAME else 1.0)

    def update(self, game_time: float, last_tick_seconds: float) -> None:
        gap = (game_time - self._time) / TICK
        self._time = game_time
        if gap > 1.5 and last_tick_seconds > 0.8 * TICK:
            self._kept = max(_LEAST, self._kept * _SHED)
        else:
            self._kept = min(1.0, self._kept + _REGAIN)
            self._usual_gap += (clamp(gap, 0.0, 2.0) - self._usual_gap) * _SMOOTHING
