"""Samples a game 30 times a second, in the whole numbers that the page reads."""

from math import isfinite
from typing import Any

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame
from tangent_lab.host.protocol import Shape
from tangent_lab.host.session import Session

FRAME_TICKS = 4
_FARTHEST = 99_999  # uu; where a point that is not finite is put


class ReplayRecorder:
    """Add it to a session's observers. Angles are in hundredths of a radian."""

    def __init__(self, session: Session) -> None:
        packet = session.frame.packet
        self._cars = packet.game_cars[: packet.num_cars]
        self._pads = packet.game_boosts[: packet.num_boost]
        self._first = session.frame.number
        self._shape_ids: dict[Shape, int] = {}
        self._groups: dict[tuple[int, int], tuple[list[Shape], list[int]]] = {}
        self.frames: list[list[Any]] = []
        self.drawings: list[list[list[int]]] = []  # by frame, then car: places in `shapes`
        self.scene = {
            "rate": TICK_RATE / FRAME_TICKS,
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

    @property
    def shapes(self) -> list[Shape]:
        return list(self._shape_ids)

    def __call__(self, frame: Frame) -> None:
        if (frame.number - self._first) % FRAME_TICKS == 0:
            self.sample(frame)

    def sample(self, frame: Frame) -> None:
        packet, info = frame.packet, frame.packet.game_info
        clock = None if info.is_unlimited_time else round(info.game_time_remaining, 1)
        cars = []
        for car, label, controls in zip(self._cars, frame.labels, frame.controls, strict=True):
            turn = car.physics.rotation
            angles = _whole((100 * turn.pitch, 100 * turn.yaw, 100 * turn.roll))
            boosting = int(controls[5] and car.boost > 0)
            flags = (car.boost, boosting, int(car.is_demolished))
            cars.append([*_point(car.physics.location), *angles, *flags, label])
        self.frames.append(
            [
                *(clock, int(info.is_overtime), frame.phase.name.lower()),
                [team.score for team in packet.teams],
                _point(packet.game_ball.physics.location),
                cars,
                [index for index, pad in enumerate(self._pads) if not pad.is_active],
            ]
        )
        self.drawings.append(
            [
                [id_ for group, shapes in groups.items() for id_ in self._ids(car, group, shapes)]
                for car, groups in enumerate(frame.drawings)
            ]
        )

    def _ids(self, car: int, group: int, shapes: list[Shape]) -> list[int]:
        known = self._groups.get((car, group))
        if known is None or known[0] is not shapes:
            ids = [self._shape_ids.setdefault(s, len(self._shape_ids)) for s in _compact(shapes)]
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
