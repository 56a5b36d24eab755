"""How each car drives through a match: its boost, the steadiness of its label, getting stuck."""

from collections import Counter
from dataclasses import dataclass, field
from math import dist

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame

BRIEF_LABEL = 0.2  # seconds
STUCK_SECONDS = 5
_STUCK_WITHIN = 100.0  # uu
_SAMPLE_EVERY = 12  # ticks


@dataclass
class Driving:
    boost_total: int = 0
    boost_samples: int = 0
    labels: int = 0
    brief_labels: Counter[str] = field(default_factory=Counter)
    stuck: int = 0


class DrivingWatcher:
    """Stuck means staying on one spot for five seconds while trying to move; waiting is not."""

    def __init__(self, index: int) -> None:
        self.driving = Driving()
        self._index = index
        self._label, self._label_since = "", 0
        self._spot, self._spot_since = (0.0, 0.0, 0.0), 0
        self._pushes = 0  # samples since arriving on the spot with throttle, jump or boost
        self._counted = False

    def __call__(self, frame: Frame) -> None:
        if not frame.live:
            self._label = ""  # a label cut short by a goal says nothing about dithering
            self._spot_since, self._pushes = frame.number, 0
            return
        if frame.labels[self._index] != self._label:
            if self._label:
                self.driving.labels += 1
                if frame.number - self._label_since < BRIEF_LABEL * TICK_RATE:
                    self.driving.brief_labels[self._label] += 1
            self._label, self._label_since = frame.labels[self._index], frame.number
        if frame.number % _SAMPLE_EVERY == 0:
            self._sample(frame)

    def _sample(self, frame: Frame) -> None:
        car = frame.packet.game_cars[self._index]
        self.driving.boost_total += car.boost
        self.driving.boost_samples += 1
        at = car.physics.location
        if car.is_demolished or dist(self._spot, (at.x, at.y, at.z)) > _STUCK_WITHIN:
            self._spot, self._spot_since = (at.x, at.y, at.z), frame.number
            self._pushes, self._counted = 0, False
        throttle, *_, boost, jump, _ = frame.controls[self._index]
        self._pushes += abs(throttle) > 0.5 or jump or boost or not car.has_wheel_contact
        ticks = frame.number - self._spot_since
        trying = self._pushes * _SAMPLE_EVERY > ticks / 2
        if ticks >= STUCK_SECONDS * TICK_RATE and trying and not self._counted:
            self.driving.stuck += 1
            self._counted = True
