"""Samples a game 30 times a second, in the whole numbers that the page reads."""

import json
from collections.abc import Hashable
from itertools import starmap
from math import isfinite
from typing import Any

import numpy as np

from tangent_lab.games.game import moment_of
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame
from tangent_lab.host.protocol import Shape
from tangent_lab.host.session import Session
from tangent_lab.judge.model import judge

FRAME_TICKS = 4
_FARTHEST = 99_999  # uu; where a point that is not finite is put
_LONGEST_LABEL = 60  # characters
_SAME_TOUCH = TICK_RATE // 5  # ticks within which one car's contacts are one touch
_ONCE = ("glossary", "legend")  # keys of an explanation that a page holds once, not at each frame
_JUDGED_AT_ONCE = 2000  # frames


class Track:
    """What the bots supply at each frame, with every distinct value kept once.

    `by_frame` has, for each car, a place in the values or a list of places. Place 0 is nothing.
    """

    def __init__(self) -> None:
        self.by_frame: list[list[Any]] = []
        self._places: dict[Hashable, int] = {None: 0}

    def place(self, value: Hashable) -> int:
        return self._places.setdefault(value, len(self._places))

    def thinned(self, stride: int) -> dict[str, Any]:
        """One frame in `stride`, and only the values that those use."""
        values, kept = list(self._places), Track()

        def moved(entry: Any) -> Any:
            return kept.place(values[entry]) if isinstance(entry, int) else [*map(moved, entry)]

        by_frame = moved(self.by_frame[::stride])
        return {"by_frame": by_frame, "values": list(kept._places)}


class ReplayRecorder:
    """Add it to a session's observers. Angles are in hundredths of a radian."""

    def __init__(self, session: Session) -> None:
        packet = session.frame.packet
        self._cars = packet.game_cars[: packet.num_cars]
        self._pads = packet.game_boosts[: packet.num_boost]
        self._first = session.frame.number
        self._touched_at: dict[int, int] = {}
        self._groups: dict[tuple[int, int], tuple[list[Shape], list[int]]] = {}
        self.frames: list[list[Any]] = []
        self.touches: list[tuple[int, int]] = []  # the first frame to show it, and the car
        self.drawings, self.reasons = Track(), Track()
        self.guides: list[dict[str, Any]] = [{} for _ in self._cars]  # each bot's `_ONCE` keys
        self._explained: dict[int, tuple[Any, int]] = {}
        self._moments: list[np.void] = []  # that the judge has yet to see
        self._values: list[int] = []
        self.scene = {
            "rate": TICK_RATE / FRAME_TICKS,
            "ballRadius": packet.game_ball.collision_shape.sphere.diameter / 2,
            "pads": [[*_whole(p.get_pos().as_tuple()[:2]), p.is_big] for p in session.pitch.pads],
            "cars": [
                {
                    "name": player.bot.name,
                    "team": car.team,
                    "size": _whole((car.hitbox.length, car.hitbox.width, car.hitbox.height)),
                    "offset": _point(car.hitbox_offset),
                }
                for player, car in zip(session.players, self._cars, strict=True)
            ],
        }

    def __call__(self, frame: Frame) -> None:
        self._note_touches(frame)
        if (frame.number - self._first) % FRAME_TICKS == 0:
            self._sample(frame)

    def finish(self, frame: Frame) -> None:
        """The state after the last step, which no observer is shown."""
        self._note_touches(frame)
        self._sample(frame)

    def _note_touches(self, frame: Frame) -> None:
        for car in frame.touches:
            if frame.number - self._touched_at.get(car, -_SAME_TOUCH) >= _SAME_TOUCH:
                self.touches.append((len(self.frames), car))
            self._touched_at[car] = frame.number

    def _sample(self, frame: Frame) -> None:
        packet, info = frame.packet, frame.packet.game_info
        clock = None if info.is_unlimited_time else round(info.game_time_remaining, 1)
        cars = []
        for car, label, controls in zip(self._cars, frame.labels, frame.controls, strict=True):
            turn = car.physics.rotation
            angles = _whole((100 * turn.pitch, 100 * turn.yaw, 100 * turn.roll))
            boosting = int(controls[5] and car.boost > 0)
            flags = (car.boost, boosting, int(car.is_demolished))
            cars.append([*_point(car.physics.location), *angles, *flags, label[:_LONGEST_LABEL]])
        self.frames.append(
            [
                *(clock, int(info.is_overtime), frame.phase.name.lower()),
                [team.score for team in packet.teams],
                _point(packet.game_ball.physics.location),
                cars,
                [index for index, pad in enumerate(self._pads) if not pad.is_active],
            ]
        )
        self.drawings.by_frame.append(
            [
                [id_ for group, shapes in groups.items() for id_ in self._ids(car, group, shapes)]
                for car, groups in enumerate(frame.drawings)
            ]
        )
        self.reasons.by_frame.append([*starmap(self._reason, enumerate(frame.explanations))])
        self._moments.append(moment_of(packet))
        if len(self._moments) == _JUDGED_AT_ONCE:
            self.values()

    def values(self) -> list[int]:
        """The judge's for each frame, in hundredths of a goal to blue; none if a team is empty."""
        if (judged := judge(self._moments)) is not None:
            self._values += _whole(tuple(100 * judged))
        self._moments.clear()
        return self._values

    def _reason(self, car: int, why: Any) -> int:
        known = self._explained.get(car)
        if known is None or known[0] is not why:
            rest = why
            if isinstance(why, dict):
                self.guides[car] |= {key: why[key] for key in _ONCE if key in why}
                rest = {key: value for key, value in why.items() if key not in _ONCE}
            known = self._explained[car] = why, self.reasons.place(json.dumps(rest)) if rest else 0
        return known[1]

    def _ids(self, car: int, group: int, shapes: list[Shape]) -> list[int]:
        known = self._groups.get((car, group))
        if known is None or known[0] is not shapes:
            ids = [self.drawings.place(shape) for shape in _compact(shapes)]
            known = self._groups[car, group] = (shapes, ids)
        return known[1]


def _compact(shapes: list[Shape]) -> list[Shape]:
    """Joined lines become one path: a first point, then the step to each next, which packs well."""
    packed: list[list[Any]] = []
    pen = None
    for kind, colour, at, *rest in shapes:
        start = _whole(at)
        if kind != "line":
            packed.append([kind, colour, *start, *rest])
            pen = None
            continue
        if pen != (colour, start):
            packed.append(["path", colour, *start])
        end = _whole(rest[0])
        packed[-1] += [b - a for a, b in zip(start, end, strict=True)]
        pen = (colour, end)
    return [tuple(shape) for shape in packed]


def _point(vector: Any) -> list[int]:
    return _whole((vector.x, vector.y, vector.z))


def _whole(values: tuple[float, ...]) -> list[int]:
    return [round(value) if isfinite(value) else _FARTHEST for value in values]
