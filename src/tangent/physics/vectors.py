"""One 3-vector of plain floats, and the angles between them.

The game's axes: x and y span the floor and z is up. A positive turn takes x towards y, which is
to the driver's right.
"""

import math
from typing import NamedTuple

packed = tuple.__new__  # Makes a named tuple twice as quickly as its class does, for hot paths.


class Vec3(NamedTuple):
    """A position (uu), a velocity (uu/s) or a direction."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __add__(self, other: "Vec3") -> "Vec3":  # type: ignore[override]
        return packed(Vec3, (self[0] + other[0], self[1] + other[1], self[2] + other[2]))

    def __sub__(self, other: "Vec3") -> "Vec3":
        return packed(Vec3, (self[0] - other[0], self[1] - other[1], self[2] - other[2]))

    def __mul__(self, scale: float) -> "Vec3":  # type: ignore[override]
        return packed(Vec3, (self[0] * scale, self[1] * scale, self[2] * scale))

    def dot(self, other: "Vec3") -> float:
        return self[0] * other[0] + self[1] * other[1] + self[2] * other[2]

    def length(self) -> float:
        return math.hypot(*self)

    def flat(self) -> "Vec3":
        """The shadow on the floor."""
        return packed(Vec3, (self[0], self[1], 0.0))

    def unit(self) -> "Vec3":
        """The direction alone. The zero vector has none, and stays zero."""
        length = math.hypot(*self)
        return self * (1.0 / length) if length > 1e-9 else ZERO

    def heading(self) -> float:
        """The compass angle of the shadow, in radians from the x axis."""
        return math.atan2(self[1], self[0])

    def turned(self, angle: float) -> "Vec3":
        """Rotated about the vertical."""
        cos, sin = math.cos(angle), math.sin(angle)
        x, y, z = self
        return packed(Vec3, (x * cos - y * sin, x * sin + y * cos, z))

    def perpendicular_to(self, normal: "Vec3") -> "Vec3":
        """What is left in the plane of the unit `normal`."""
        (x, y, z), (nx, ny, nz) = self, normal
        along = x * nx + y * ny + z * nz
        return packed(Vec3, (x - nx * along, y - ny * along, z - nz * along))


ZERO = Vec3()
UP = Vec3(0.0, 0.0, 1.0)


def from_heading(angle: float) -> Vec3:
    """The flat unit vector with this compass angle."""
    return packed(Vec3, (math.cos(angle), math.sin(angle), 0.0))


def flat_distance(a: Vec3, b: Vec3) -> float:
    return math.hypot(a[0] - b[0], a[1] - b[1])


def nearest_in(offset: Vec3, closing: Vec3) -> float:
    """Seconds until a gap that shrinks at this velocity is least; negative if it has been."""
    return offset.dot(closing) / max(closing.dot(closing), 1.0)


def turn_between(a: Vec3, b: Vec3) -> float:
    """The signed flat angle that takes `a` to `b`; 0 if either has no flat direction."""
    cross, dot = a[0] * b[1] - a[1] * b[0], a[0] * b[0] + a[1] * b[1]
    return math.atan2(cross, dot) if cross or dot else 0.0


def angle_between(a: Vec3, b: Vec3) -> float:
    """The unsigned flat angle, 0 to pi. Unlike an arccosine it survives parallel vectors."""
    return abs(turn_between(a, b))


def axes(pitch: float, yaw: float, roll: float) -> tuple[Vec3, Vec3, Vec3]:
    """The forward, right and up directions of a car with the game's Euler angles."""
    cp, sp = math.cos(pitch), math.sin(pitch)
    cy, sy = math.cos(yaw), math.sin(yaw)
    cr, sr = math.cos(roll), math.sin(roll)
    return (
        packed(Vec3, (cp * cy, cp * sy, sp)),
        packed(Vec3, (cy * sp * sr - cr * sy, sy * sp * sr + cr * cy, -cp * sr)),
        packed(Vec3, (-cr * cy * sp - sr * sy, -cr * sy * sp + sr * cy, cp * cr)),
    )
