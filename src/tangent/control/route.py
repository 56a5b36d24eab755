"""A route across the floor: straight at a target, or swinging round to arrive along a direction.

Routes are flat. A wall is driven as if it were laid down beside the floor (`field.unfold`).
"""

import math
from typing import NamedTuple

from tangent.physics import field
from tangent.physics.vectors import ZERO, Vec3, packed
from tangent.world import Car

_EASE = 100.0  # uu before the approach point at which the last arc is treated as done


class Course(NamedTuple):
    """What is left of a route: turn to face the aim, then a line, an arc and the runway."""

    aim_x: float  # where the line ends
    aim_y: float
    heading: float  # of the line
    line: float
    arc: float = 0.0  # uu
    curvature: float = 0.0  # of the arc, signed like a turn
    runway: float = 0.0


class Route(NamedTuple):
    target: Vec3
    direction: Vec3 = ZERO  # flat unit vector to arrive along; zero if any will do
    runway: float = 0.0  # uu of straight before the target
    radius: float = 0.0  # of the arc onto the runway
    reach: float = 0.0  # the route ends this far short, as a car is not a point

    @property
    def approach_point(self) -> Vec3:
        return self.target - self.direction * self.runway

    def course(self, x: float, y: float, heading: float) -> Course:
        """The way on for a car at (x, y)."""
        (tx, ty, _), (dx, dy, _), runway, radius, _ = self
        to_x, to_y = tx - x, ty - y
        ahead, aside = to_x * dx + to_y * dy, to_x * dy - to_y * dx
        on_runway = -_EASE < ahead < runway + _EASE and abs(aside) < ahead + 2.0 * _EASE
        if not radius or (on_runway and math.cos(heading) * dx + math.sin(heading) * dy > 0.3):
            return packed(Course, (tx, ty, math.atan2(to_y, to_x), math.hypot(to_x, to_y), 0, 0, 0))

        # The last arc touches the runway at the approach point, on the car's side of it. A car
        # inside that circle takes the smaller one that passes through itself.
        side = 1.0 if aside > 0.0 else -1.0
        before, aside = ahead - runway, abs(aside)
        radius = min(radius, (before * before + aside * aside) / (2.0 * aside + 1e-6)) + 1e-6
        line = math.sqrt(max(0.0, before * before + aside * (aside - 2.0 * radius)))
        sweep = math.atan2(aside - radius, before) + math.atan2(radius, line)
        if sweep < -1e-3:
            sweep += math.tau
        heading = math.atan2(dy, dx) - side * sweep
        aim_x, aim_y = x + line * math.cos(heading), y + line * math.sin(heading)
        return packed(Course, (aim_x, aim_y, heading, line, radius * sweep, side / radius, runway))


def flat_pose(car: Car) -> tuple[float, float, float]:
    """The car's x, y and heading in the flat world that routes are planned in."""
    position, forward = car.position, car.forward
    if car.up[2] < 0.98 and car.on_wheels:
        position = field.unfold(position, car.up)
        forward = field.unfold_direction(forward, car.up)
    return position[0], position[1], math.atan2(forward[1], forward[0])


def round_the_posts(position: Vec3, route: Route) -> Route:
    """The route, or first a way through the goal's mouth if the net's side is in between."""
    target = route.target
    if abs(position[1]) < field.HALF_LENGTH - 20.0 or abs(position[0]) > field.POST:
        return route
    mouth = math.copysign(field.HALF_LENGTH - 20.0, position.y)
    if abs(target.y) >= abs(mouth) and target.y * mouth > 0.0 and abs(target.x) < field.POST:
        return route
    share = min(1.0, abs(mouth - position.y) / max(abs(target.y - position.y), 1.0))
    crossing, clear = position.x + (target.x - position.x) * share, field.POST - 110.0
    if abs(crossing) < clear:
        return route
    gate = Vec3(math.copysign(clear, crossing), mouth - math.copysign(60.0, mouth))
    return Route(position.flat() + (gate - position.flat()).unit() * (target - position).length())
