"""The game draws frames at its own rate, and talks to bots only when it draws one."""

from random import Random

from tangent_lab.host.conditions import TICK_RATE

_JITTER = 0.15  # share by which a frame may be shorter or longer than usual


class FrameClock:
    """Frames drift against physics ticks: at 60 fps most gaps are two ticks, some one or three."""

    def __init__(self, fps: int, rng: Random) -> None:
        self._gap, self._rng = TICK_RATE / fps, rng
        self._jitter = min(_JITTER, self._gap - 1)  # at full rate every tick has a frame
        self._ticks_left = rng.random()

    def draws(self) -> bool:
        """Move on one tick, and say whether a frame falls on it."""
        self._ticks_left -= 1
        if self._ticks_left > 0:
            return False
        self._ticks_left += self._gap * (1 + self._rng.uniform(-self._jitter, self._jitter))
        return True
