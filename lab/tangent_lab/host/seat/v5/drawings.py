"""A v5 render group as the host's shapes."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, isfinite, sin
from typing import Any

import rlbot_flatbuffers as flat

from tangent_lab.host.protocol import Message, Shape

_WIDTH, _HEIGHT = 1920, 1080  # pixels of the screen that RLBot's server assumes

_Point = tuple[float, ...]


def first_text(group: Any) -> str | None:
    drawn = (message.variety for message in group.render_messages)
    return next((d.text for d in drawn if isinstance(d, flat.String2D | flat.String3D)), None)


def shapes(group: Any, packet: Message | None) -> list[Shape]:
    """A shape that is anchored to a car or the ball is put where that is in `packet`."""
    made = (shape for message in group.render_messages for shape in _of(message.variety, packet))
    return list(filter(_is_finite, made))


def _of(drawn: Any, packet: Message | None) -> Iterator[Shape]:
    tint = drawn.foreground if hasattr(drawn, "text") else drawn.color
    colour = "#" + bytes((tint.r, tint.g, tint.b, tint.a)).hex()
    if isinstance(drawn, flat.PolyLine3D):
        yield from (("line", colour, *ends) for ends in pairwise(map(_xyz, drawn.points)))
    elif isinstance(drawn, flat.Line3D):
        yield "line", colour, _place(drawn.start, packet), _place(drawn.end, packet)
    else:
        space = "3d" if hasattr(drawn, "anchor") else "2d"
        on_screen = space == "2d"
        at = (drawn.x * _WIDTH, drawn.y * _HEIGHT, 0) if on_screen else _place(drawn.anchor, packet)
        if hasattr(drawn, "text"):
            yield f"text{space}", colour, at, drawn.scale, drawn.text
        else:
            size = drawn.width * _WIDTH, drawn.height * _HEIGHT
            yield f"rect{space}", colour, at, *size, True, drawn.h_align == flat.TextHAlign.Center


def _place(anchor: Any, packet: Message | None) -> _Point:
    """Not a number if it is anchored to something that is not there."""
    if (held := anchor.relative) is None:
        return _xyz(anchor.world)
    bodies = getattr(packet, "balls" if isinstance(held, flat.BallAnchor) else "players", ())
    if held.index >= len(bodies):
        return (float("nan"),) * 3
    physics = bodies[held.index].physics
    x, y, z = _xyz(held.local)
    y, z = _turned(y, z, -physics.rotation.roll)
    x, z = _turned(x, z, physics.rotation.pitch)
    x, y = _turned(x, y, physics.rotation.yaw)
    return tuple(map(sum, zip(_xyz(anchor.world), _xyz(physics.location), (x, y, z), strict=True)))


def _turned(a: float, b: float, angle: float) -> tuple[float, float]:
    return a * cos(angle) - b * sin(angle), a * sin(angle) + b * cos(angle)


def _xyz(vector: Any) -> _Point:
    return vector.x, vector.y, vector.z


def _is_finite(part: Any) -> bool:
    if isinstance(part, tuple):
        return all(map(_is_finite, part))
    return isinstance(part, str) or isfinite(part)
