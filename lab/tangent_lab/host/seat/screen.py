"""What one bot has drawn, and the label in it.

Shapes are tuples of a kind, an RGBA colour, a position, then the rest. 2D ones are in pixels.

    ("line", colour, start, end)          ("text2d" | "text3d", colour, at, scale, text)
    ("rect2d" | "rect3d", colour, at, width, height, filled, centred)
"""

import re
from functools import lru_cache

from tangent_lab.host.protocol import Shape


class Screen:
    """Keeps the label if rendering is `shown`, and the shapes too if it is to `record` them.

    The label is the first string sent in a frame. It stays until its group is replaced.
    """

    def __init__(self, *, shown: bool, record: bool) -> None:
        self.label = ""
        self.shown, self.record = shown, record
        self._label_group: int | None = None
        self._labelled_this_frame = False
        self._sent: dict[int, list[Shape]] = {}

    def show(self, group: int, first_text: str | None, shapes: list[Shape]) -> None:
        if not self.shown:
            return
        if self.record:
            self._sent[group] = shapes
        if self._labelled_this_frame:
            return
        if first_text is not None:
            self.label, self._label_group = first_text, group
            self._labelled_this_frame = True
        elif group == self._label_group:
            self.label, self._label_group = "", None

    def end_frame(self) -> dict[int, list[Shape]] | None:
        """The groups sent since the last call, if any were recorded."""
        self._labelled_this_frame = False
        sent, self._sent = self._sent, {}
        return sent or None


@lru_cache
def unsigned(label: str, name: str) -> str:
    """Many bots draw "NAME: what it does". The name would differ between two cars of one bot."""
    return re.sub(rf"^\[?{re.escape(name)}\]?[\s:|-]+(?=\S)", "", label)
