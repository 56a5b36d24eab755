"""`has_wheel_contact` as the game reports it, which hides a wheel that skips."""


class WheelFlag:
    """A jump clears it at once. Any other change shows only once it has lasted `ticks` more."""

    def __init__(self, ticks: int) -> None:
        self._ticks = ticks
        self._shown = True
        self._wrong_for = 0

    def update(self, on_ground: bool, jumping: bool) -> bool:
        self._wrong_for = 0 if on_ground == self._shown else self._wrong_for + 1
        if jumping:
            self._shown, self._wrong_for = False, 0
        elif self._wrong_for > self._ticks:
            self._shown, self._wrong_for = on_ground, 0
        return self._shown
