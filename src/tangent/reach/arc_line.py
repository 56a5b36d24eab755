"""Arc-then-line paths: turn at one radius until facing the target, then drive straight.

Targets are in the car's frame: `ahead` along the nose and `aside` to either side, in uu.
"""

import math
from typing import NamedTuple

from tangent.physics.curvature import turning_radius
from tangent.physics.kinematics import BRAKING, drive_line
from tangent.physics.vectors import packed


class ArcLine(NamedTuple):
    radius: float
    angle: float  # rad turned, towards the target's side
    line: float

    @property
    def arc(self) -> float:
        return self.radius * self.angle

    @property
    def length(self) -> float:
        return self.radius * self.angle + self.line


def arc_then_line(ahead: float, aside: float, radius: float) -> ArcLine | None:
    """The path, or None if the target is inside the turning circle."""
    aside = abs(aside)
    squared = ahead * ahead + aside * (aside - 2.0 * radius)
    if squared < 0.0:
        return None
    line = math.sqrt(squared)
    angle = math.atan2(aside - radius, ahead) + math.atan2(radius, line)
    if angle < 0.0:
        # Dead ahead, rounding can leave the angle just below zero; that is not a full circle.
        angle = 0.0 if ahead >= 0.0 else angle + math.tau
    return packed(ArcLine, (radius, angle, line))


def largest_radius(ahead: float, aside: float) -> float:
    """The widest turn that still reaches the target."""
    return (ahead * ahead + aside * aside) / (2.0 * abs(aside)) if aside else math.inf


def basic_eta(ahead: float, aside: float, speed: float, boost: float) -> tuple[float, float] | None:
    """The textbook estimate and its arc speed: brake, turn at that one speed, then sprint.

    Tangent plays with `eta.plan`; this is the yardstick. It has no answer from rest or in reverse.
    """
    options = []
    arc_speed = speed
    while arc_speed > 0.0:
        if path := arc_then_line(ahead, aside, turning_radius(arc_speed)):
            turn = (speed - arc_speed) / BRAKING + path.arc / arc_speed
            options.append((turn + drive_line(path.line, arc_speed, boost).time, arc_speed))
        arc_speed -= 25.0
    return min(options, default=None)
