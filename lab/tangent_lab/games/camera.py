"""Records a session's moments."""

import numpy as np

from tangent_lab.games.game import MOMENT_TICKS, Moments, moment_of
from tangent_lab.host.frame import Frame

_MOST_WORDS = 1000  # a bot may draw a number that is never the same twice
_LONGEST_WORD = 60  # characters


class Camera:
    """An observer."""

    def __init__(self) -> None:
        self.words = {"": 0}
        self._moments: list[np.void] = []
        self._touched: set[int] = set()
        self._tanks: list[int] = []
        self._collected: dict[int, int] = {}

    @property
    def moments(self) -> Moments:
        return np.array(self._moments)

    def __call__(self, frame: Frame) -> None:
        self._touched.update(frame.touches)
        self._note_tanks(frame)
        if frame.number % MOMENT_TICKS and self._moments:
            return
        self._moments.append(moment_of(frame.packet))
        cars = self._moments[-1]["cars"]
        cars["touched"][list(self._touched)] = True
        cars["collected"][list(self._collected)] = list(self._collected.values())
        cars["label"] = list(map(self._place, frame.labels))
        cars["role"] = list(map(self._place, frame.roles))
        self._touched.clear()
        self._collected.clear()

    def _note_tanks(self, frame: Frame) -> None:
        tanks = [car.boost for car in frame.packet.game_cars[: frame.packet.num_cars]]
        for car, (before, now) in enumerate(zip(self._tanks, tanks, strict=False)):
            if now > before:
                self._collected[car] = self._collected.get(car, 0) + now - before
        self._tanks = tanks

    def _place(self, word: str) -> int:
        word = word.strip()[:_LONGEST_WORD]
        if len(self.words) < _MOST_WORDS:
            return self.words.setdefault(word, len(self.words))
        return self.words.get(word, 0)
