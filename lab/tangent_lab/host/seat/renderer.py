"""rlbot's own renderer, with the native library behind it replaced by a recorder.

A call crosses ctypes with the library's argument types, so a bad argument raises as it does in the
game. That is slow, so what nobody will see is let through only on one tick in `_CHECK_EVERY`.
"""

from collections.abc import Callable
from ctypes import CFUNCTYPE, c_bool, c_char_p, c_int, c_void_p
from functools import partial
from types import SimpleNamespace
from typing import Any

from rlbot.utils.rendering.rendering_manager import Color, RenderingManager
from rlbot.utils.structures.game_data_struct import Vector3

from tangent_lab.host.protocol import Shape
from tangent_lab.host.seat.screen import Screen

_CHECK_EVERY = 120  # ticks
_SHAPE_CALLS = ("draw_line_3d", "draw_polyline_3d", "draw_rect_2d", "draw_rect_3d")
_LABEL_CALLS = ("draw_string_2d", "draw_string_3d", "begin_rendering", "end_rendering")


class Recorder:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._record = screen, screen.record
        self._group = 0
        self._first_text: str | None = None
        self._shapes: list[Shape] = []
        self.renderer = RenderingManager()
        self.renderer.setup_function_types(self._library())
        unseen = () if screen.record else _SHAPE_CALLS
        self._unseen = unseen if screen.shown else _SHAPE_CALLS + _LABEL_CALLS
        self._ticks = 0

    def end_frame(self) -> None:
        self._ticks += 1
        if self._ticks % _CHECK_EVERY == 1:
            vars(self.renderer).update(dict.fromkeys(self._unseen, self._skip))
        elif self._ticks % _CHECK_EVERY == 0:
            for name in self._unseen:
                delattr(self.renderer, name)

    def _skip(self, *_: Any, **__: Any) -> RenderingManager:
        return self.renderer

    def _library(self) -> SimpleNamespace:
        def native(function: Callable[..., None], *types: Any) -> Any:
            return CFUNCTYPE(None, c_void_p, *types)(function)

        text = (c_char_p, Color, Vector3, c_int, c_int)
        rect = (Color, Vector3, c_int, c_int, c_bool)
        return SimpleNamespace(
            Renderer_Constructor=CFUNCTYPE(c_void_p, c_int)(self._begin),
            Renderer_Destructor=native(lambda _: None),
            Renderer_FinishAndSend=native(self._send),
            Renderer_DrawLine3D=native(self._line, Color, Vector3, Vector3),
            Renderer_DrawPolyLine3D=SimpleNamespace(),  # rlbot draws a polyline line by line
            Renderer_DrawString2D=native(partial(self._text, "text2d"), *text),
            Renderer_DrawString3D=native(partial(self._text, "text3d"), *text),
            Renderer_DrawRect2D=native(partial(self._rect, "rect2d"), *rect),
            Renderer_DrawRect3D=native(partial(self._rect, "rect3d"), *rect, c_bool),
        )

    def _begin(self, group: int) -> int:
        self._group, self._first_text, self._shapes = group, None, []
        return 1  # any pointer but null

    def _send(self, _: int) -> None:
        self._screen.show(self._group, self._first_text, self._shapes)

    def _line(self, _: int, colour: Color, start: Vector3, end: Vector3) -> None:
        if self._record:
            self._shapes.append(("line", _rgba(colour), _xyz(start), _xyz(end)))

    def _text(
        self, kind: str, _: int, text: bytes, colour: Color, at: Vector3, scale: int, __: int
    ) -> None:
        if self._first_text is None:
            self._first_text = text.decode()
        if self._record:
            self._shapes.append((kind, _rgba(colour), _xyz(at), scale, text.decode()))

    def _rect(
        self,
        kind: str,
        _: int,
        colour: Color,
        at: Vector3,
        width: int,
        height: int,
        filled: bool,
        centred: bool = False,
    ) -> None:
        if self._record:
            self._shapes.append((kind, _rgba(colour), _xyz(at), width, height, filled, centred))


def _rgba(colour: Color) -> str:
    return "#" + bytes(colour).hex()


def _xyz(point: Vector3) -> tuple[float, float, float]:
    return point.x, point.y, point.z
