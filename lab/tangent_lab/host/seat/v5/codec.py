"""`Message`s into flatbuffers and back, with the official package."""

from array import array
from functools import cache
from struct import pack
from typing import Any

import rlbot_flatbuffers as flat

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import V5_SLICES, Message

_FLOATS = 13  # in a slice of prediction
_SLICE = 4 * _FLOATS  # bytes
_MARK = 1234.5


def packed(message: Message) -> bytes:
    return bytes(flat.CorePacket(_built(message)).pack())


def unpacked(data: bytes) -> Any:
    try:
        return flat.InterfacePacket.unpack(data).message
    except flat.InvalidFlatbuffer:
        raise LabError(
            f"it sent {len(data)} bytes that are no message of RLBot v5's schema. "
            "It may be built for another version of that"
        ) from None


class Prediction:
    """Slices are a plain array in the flatbuffer, so the package need only pack one message."""

    def __init__(self) -> None:
        piece = Message("PredictionSlice", game_seconds=_MARK)
        blank = packed(Message("BallPrediction", slices=[piece] * V5_SLICES))
        start = blank.index(pack("<f", _MARK))
        self._head, self._tail = blank[:start], blank[start + V5_SLICES * _SLICE :]
        self._path = b""

    def follow(self, path: bytes) -> None:
        """The host's slices end with their time, and v5's begin with it."""
        floats = array("f", path)
        moved = floats[-1:] + floats[:-1]
        moved[::_FLOATS] = floats[_FLOATS - 1 :: _FLOATS]
        self._path = moved.tobytes()

    def packed(self, first_slice: int) -> bytes | None:
        slices = self._path[first_slice * _SLICE : (first_slice + V5_SLICES) * _SLICE]
        return self._head + slices + self._tail if slices else None


def _built(message: Message) -> Any:
    fields, blank = vars(message).copy(), _blank(message.kind)
    del fields["kind"]
    for name, value in fields.items():
        if isinstance(value, Message):
            fields[name] = _built(value)
        elif isinstance(value, list):
            fields[name] = list(map(_built, value))
        elif isinstance(value, int):  # which may stand for an enum or a bool
            fields[name] = type(getattr(blank, name))(value)
    return type(blank)(**fields)


@cache
def _blank(kind: str) -> Any:
    return getattr(flat, kind)()
