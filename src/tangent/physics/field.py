"""The standard field as flat planes, from the RLBot wiki's "Useful game values".

Blue defends -y and orange +y. An `end` is the sign of y at one of the two goals.
"""

import math

from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3

HALF_WIDTH = 4096.0
HALF_LENGTH = 5120.0
CORNER = 8064.0  # |x| + |y| along the corner walls
POST = 892.755
CROSSBAR = 642.775
RAMP_RADIUS = 256.0  # of the curve between floor and wall, roughly

_DIAGONAL = math.sqrt(0.5)


def goal_centre(end: float) -> Vec3:
    return Vec3(0.0, end * HALF_LENGTH, 0.0)


def nearest_wall(point: Vec3) -> tuple[float, Vec3]:
    """The distance to the nearest wall, and its normal into the field. A goal's mouth is open."""
    x, y, z = point
    side = HALF_WIDTH - abs(x)
    back = math.inf if abs(x) < POST and z < CROSSBAR else HALF_LENGTH - abs(y)
    corner = (CORNER - abs(x) - abs(y)) * _DIAGONAL
    if corner < side and corner < back:
        return corner, Vec3(-sign(x) * _DIAGONAL, -sign(y) * _DIAGONAL, 0.0)
    if side < back:
        return side, Vec3(-sign(x), 0.0, 0.0)
    return back, Vec3(0.0, -sign(y), 0.0)


def inside(point: Vec3, margin: float) -> Vec3:
    """The nearest spot on the floor that keeps `margin` from the walls and goal lines."""
    x = clamp(point.x, margin - HALF_WIDTH, HALF_WIDTH - margin)
    y = clamp(point.y, margin - HALF_LENGTH, HALF_LENGTH - margin)
    excess = max(0.0, abs(x) + abs(y) - CORNER + margin / _DIAGONAL) / 2.0
    return Vec3(x - sign(x) * excess, y - sign(y) * excess, 0.0)


def unfold(point: Vec3, normal: Vec3) -> Vec3:
    """Where a point on a surface with this normal lies once the wall is laid flat by the floor.

    Distances along the surface are kept, so a flat path can be planned across both.
    """
    tilt = math.acos(clamp(normal.z))
    ramp = RAMP_RADIUS * (tilt - math.sin(tilt))
    wall = (point.z - RAMP_RADIUS * (1.0 - normal.z)) * math.sin(min(tilt, math.pi / 2))
    return point.flat() - normal.flat().unit() * (ramp + wall)


def unfold_direction(direction: Vec3, normal: Vec3) -> Vec3:
    """A direction along a surface, laid flat in the same way."""
    inward = normal.flat().unit()
    uphill = direction.z * normal.flat().length() - direction.dot(inward) * normal.z
    return direction.flat().perpendicular_to(inward) - inward * uphill


def goal_window(point: Vec3, end: float) -> float:
    """The flat angle between the posts as seen from `point`: how much goal there is to aim at."""
    depth = max(HALF_LENGTH - point.y * end, 1.0)
    return math.atan2(POST - point.x, depth) - math.atan2(-POST - point.x, depth)
