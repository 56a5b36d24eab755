"""Draws the plan. A line at empty grass shows a wrong prediction, and a flicker shows dithering."""

import math

from rlbot.utils.rendering.rendering_manager import RenderingManager

from tangent.physics.ball_path import BallPath
from tangent.physics.curvature import turning_radius
from tangent.physics.scalars import sign
from tangent.physics.vectors import UP, Vec3
from tangent.thought import Thought

_GROUP = "tangent"  # A named group stays on screen until it is replaced.
_INTERVAL = 1.0 / 31.0  # s
_CIRCLE_SIDES = 14
_PATH_POINTS = 12
_PATH_SECONDS = 2.4


class Painter:
    def __init__(self, renderer: RenderingManager) -> None:
        self._renderer = renderer
        self._time = -math.inf
        self._label = ""

    def is_due(self, time: float) -> bool:
        return not 0.0 <= time - self._time < _INTERVAL

    def draw(self, thought: Thought) -> None:
        """Redraw about 30 times a second, and at once when the label changes."""
        world, decision = thought.situation.world, thought.decision
        if not self.is_due(world.time) and decision.label == self._label:
            return
        self._time, self._label = world.time, decision.label
        pen, me = self._renderer, world.me
        pen.begin_rendering(_GROUP)
        pen.draw_string_3d(me.position + UP * 90.0, 1, 1, decision.label, pen.white())
        pen.draw_line_3d(me.position, decision.target, pen.white())
        pen.draw_rect_3d(decision.target, 10, 10, True, pen.white(), True)
        if decision.aim:
            pen.draw_rect_3d(
                thought.route.approach_point + UP * 20.0, 10, 10, True, pen.lime(), True
            )
        pen.draw_polyline_3d(_sampled(thought.situation.race.path, world.time), pen.yellow())
        if me.on_wheels:
            pen.draw_polyline_3d(_turning_circle(thought), pen.cyan())
        if choice := thought.choice:
            pen.draw_string_3d(choice.plan.ball, 1, 1, choice.plan.name, pen.lime())
            if choice.expected:
                pen.draw_polyline_3d(_sampled(choice.expected, choice.expected.start), pen.lime())
        elif thought.dropped and decision.aim:
            pen.draw_string_3d(
                decision.target, 1, 1, f"dropped: {thought.dropped.value}", pen.red()
            )
        pen.end_rendering()


def _sampled(path: BallPath, start: float) -> list[Vec3]:
    step = min(_PATH_SECONDS, max(0.0, path.playable_until - start)) / (_PATH_POINTS - 1)
    return [path.position(start + i * step) for i in range(_PATH_POINTS)]


def _turning_circle(thought: Thought) -> list[Vec3]:
    """The tightest turn at this speed, on the target's side."""
    me = thought.situation.world.me
    radius = turning_radius(me.speed)
    inward = me.right * (radius * sign((thought.decision.target - me.position).dot(me.right)))
    angles = (math.tau * i / _CIRCLE_SIDES for i in range(_CIRCLE_SIDES + 1))
    return [
        me.position + inward * (1.0 - math.cos(a)) + me.forward * (radius * math.sin(a))
        for a in angles
    ]
