"""Every car's controls on every tick. With a match's seed and rules they give its whole course."""

from struct import Struct

from tangent_lab.host.frame import Frame
from tangent_lab.host.protocol import Controls

CONTROLS = Struct("<5f3?")  # without loss, since they have come through rlbot's own structure
MOST_BYTES = 16_000_000  # 48 minutes of 1v1, or 12 of 4v4


class Tape:
    """As an observer, it records until it is full."""

    def __init__(self, cars: int, data: bytes = b"") -> None:
        self._row = cars * CONTROLS.size
        self._data = bytearray(data)

    def __call__(self, frame: Frame) -> None:
        if len(self._data) + self._row <= MOST_BYTES:
            for controls in frame.controls:
                self._data += CONTROLS.pack(*controls)

    def __len__(self) -> int:
        return len(self._data) // self._row

    def at(self, tick: int) -> list[Controls]:
        return list(CONTROLS.iter_unpack(self._data[tick * self._row : (tick + 1) * self._row]))

    def first(self, ticks: int) -> bytes:
        return bytes(self._data[: ticks * self._row])
