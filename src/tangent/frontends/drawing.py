"""Draws the plan. A line at empty grass shows a wrong prediction, and a flicker shows dithering."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tangent.physics.ball_path import BallPath
from tangent.physics.curvature import turning_radius
from tangent.physics.scalars import sign
from tangent.physics.vectors import UP, Vec3
from tangent.thought import Thought

GROUP = "tangent"  # A named group stays on screen until it is replaced.
MARK_PIXELS = 10
_INTERVAL = 1.0 / 31.0  # s
_CIRCLE = [(1.0 - math.cos(i * math.tau / 14), math.sin(i * math.tau / 14)) for i in range(15)]
_PATH_POINTS = 12
_PATH_SECONDS = 2.4

Colour = Literal["white", "yellow", "cyan", "lime", "red"]  # as both of RLBot's renderers name them


class Text(NamedTuple):
    at: Vec3
    text: str
    colour: Colour


class Mark(NamedTuple):
    at: Vec3
    colour: Colour


class Line(NamedTuple):
    points: list[Vec3]
    colour: Colour


Shape = Text | Mark | Line

LEGEND = (  # of `_picture`, for a replay
    ("text", "white", "its behaviour"),
    ("line", "white", "to its target"),
    ("square", "white", "its target"),
    ("line", "cyan", "its tightest turn"),
    ("line", "yellow", "the ball, if untouched or carried on"),
    ("line", "red", "the shot that it expects from them"),
    ("square", "lime", "where its run at the ball begins"),
    ("text", "lime", "its plan, where it meets the ball"),
    ("line", "lime", "the ball after that touch"),
    ("text", "red", "why its last plan was dropped"),
)


class Painter:
    def __init__(self) -> None:
        self._time = -math.inf
        self._label = ""

    def news(self, thought: Thought) -> list[Shape]:
        """A new picture about 30 times a second, and at once when the label changes."""
        time, label = thought.situation.world.time, thought.decision.label
        if 0.0 <= time - self._time < _INTERVAL and label == self._label:
            return []
        self._time, self._label = time, label
        return list(_picture(thought))


def _picture(thought: Thought) -> Iterator[Shape]:
    world, decision = thought.situation.world, thought.decision
    me = world.me
    yield Text(me.position + UP * 90.0, decision.label, "white")
    yield Line([me.position, decision.target], "white")
    yield Mark(decision.target, "white")
    if decision.aim:
        yield Mark(thought.route.approach_point + UP * 20.0, "lime")
    race = thought.situation.race
    yield Line(_sampled(race.path, world.time), "red" if race.is_shot_read else "yellow")
    if me.on_wheels:
        yield Line(_turning_circle(thought), "cyan")
    if choice := thought.choice:
        yield Text(choice.plan.ball, choice.plan.name, "lime")
        if choice.expected:
            yield Line(_sampled(choice.expected, choice.expected.start), "lime")
    elif thought.dropped and decision.aim:
        yield Text(decision.target, f"dropped: {thought.dropped.value}", "red")


def _sampled(path: BallPath, start: float) -> list[Vec3]:
    step = min(_PATH_SECONDS, max(0.0, path.playable_until - start)) / (_PATH_POINTS - 1)
    return [path.position(start + i * step) for i in range(_PATH_POINTS)]


def _turning_circle(thought: Thought) -> list[Vec3]:
    """The tightest turn at this speed, on the target's side."""
    me = thought.situation.world.me
    radius = turning_radius(me.speed)
    inward = me.right * (radius * sign((thought.decision.target - me.position).dot(me.right)))
    (x, y, z), (ix, iy, iz), (fx, fy, fz) = me.position, inward, me.forward * radius
    return [Vec3(x + ix * a + fx * b, y + iy * a + fy * b, z + iz * a + fz * b) for a, b in _CIRCLE]
