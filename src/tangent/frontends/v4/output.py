"""From our controls and shapes to RLBot v4's."""

from collections.abc import Iterable

from rlbot.agents.base_agent import SimpleControllerState
from rlbot.utils.rendering.rendering_manager import RenderingManager

from tangent.control.controls import Controls
from tangent.frontends.drawing import GROUP, MARK_PIXELS, Line, Mark, Shape, Text


def controller_state(controls: Controls) -> SimpleControllerState:
    return SimpleControllerState(**controls._asdict())


def draw(pen: RenderingManager, shapes: Iterable[Shape]) -> None:
    pen.begin_rendering(GROUP)
    for shape in shapes:
        colour = getattr(pen, shape.colour)()
        match shape:
            case Text(at, text):
                pen.draw_string_3d(at, 1, 1, text, colour)
            case Mark(at):
                pen.draw_rect_3d(at, MARK_PIXELS, MARK_PIXELS, True, colour, True)
            case Line([start, end]):
                pen.draw_line_3d(start, end, colour)
            case Line(points):
                pen.draw_polyline_3d(points, colour)
    pen.end_rendering()
