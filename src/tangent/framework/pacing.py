"""Sheds rehearsals on a machine that is too slow for them, so that it keeps its frames."""

from tangent.physics.rules import TICK

_LEAST = 0.1  # share of the budget that is always kept
_SHED = 0.7  # of the effort is kept after a missed frame
_REGAIN = 0.002  # of the full effort comes back with each frame made


class Pacer:
    """Only a frame missed after a slow tick counts, so a quick machine never consults the clock."""

    def __init__(self) -> None:
        self.effort = 1.0
        self._time = 0.0

    def update(self, game_time: float, last_tick_seconds: float) -> None:
        missed = game_time - self._time > 1.5 * TICK
        self._time = game_time
        if missed and last_tick_seconds > 0.8 * TICK:
            self.effort = max(_LEAST, self.effort * _SHED)
        else:
            self.effort = min(1.0, self.effort + _REGAIN)
