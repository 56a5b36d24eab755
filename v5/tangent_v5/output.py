"""From our controls and shapes to RLBot v5's."""

from collections.abc import Iterable

from rlbot import flat
from rlbot.managers import Renderer

from tangent.control.controls import Controls
from tangent.frontends.drawing import GROUP, MARK_PIXELS, Line, Mark, Shape, Text

_MARK = MARK_PIXELS / 1920, MARK_PIXELS / 1080  # as shares of the screen that the server assumes


def controller_state(controls: Controls) -> flat.ControllerState:
    return flat.ControllerState(**controls._asdict())


def draw(pen: Renderer, shapes: Iterable[Shape]) -> None:
    with pen.context(GROUP):
        for shape in shapes:
            colour = getattr(pen, shape.colour)
            match shape:
                case Text(at, text):
                    pen.draw_string_3d(text, flat.Vector3(*at), 1.0, colour)
                case Mark(at):
                    centred = flat.TextHAlign.Center, flat.TextVAlign.Center
                    pen.draw_rect_3d(flat.Vector3(*at), *_MARK, colour, *centred)
                case Line(points):
                    pen.draw_polyline_3d([flat.Vector3(*point) for point in points], colour)
