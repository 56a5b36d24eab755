"""The immutable snapshot of one tick. Units are uu, seconds and radians, in the field's axes."""

from typing import NamedTuple

from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD, Physics
from tangent.physics.scalars import clamp
from tangent.physics.vectors import ZERO, Vec3, packed

_STANDING = 10.0  # uu/s


class Hitbox(NamedTuple):
    """A car's box as the game reports it, with its centre in the car's axes."""

    length: float = 118.01
    width: float = 84.20
    height: float = 36.16
    offset: Vec3 = Vec3(13.88, 0.0, 20.75)

    @property
    def nose(self) -> float:
        """How far the bumper is ahead of the car's origin."""
        return self.offset.x + self.length / 2.0

    @property
    def roof(self) -> float:
        return self.offset.z + self.height / 2.0

    def outside(self, point: Vec3) -> Vec3:
        """From the nearest part of the box to a point, in the car's axes."""
        x, y, z = point - self.offset
        long, wide, high = self.length / 2.0, self.width / 2.0, self.height / 2.0
        return Vec3(x - clamp(x, -long, long), y - clamp(y, -wide, wide), z - clamp(z, -high, high))


OCTANE = Hitbox()
_JUMPING = 230.0  # uu/s towards the roof


Inputs = tuple[float, float, float, float, float, bool, bool, bool]  # in the order of `Controls`


class Dodge(NamedTuple):
    since: float  # s
    way: Vec3  # a unit vector, ahead and to the right


class Car(NamedTuple):
    position: Vec3
    velocity: Vec3
    spin: Vec3
    forward: Vec3
    right: Vec3
    up: Vec3
    boost: float
    on_wheels: bool = True  # on the floor, a wall or the ceiling
    can_dodge: bool = True  # as far as is known; v4's packets lack the timer
    jump_held: bool = False  # the button; v4's packets do not show another car's
    hitbox: Hitbox = OCTANE
    rules: Physics = STANDARD
    slot: int = 0  # its index in the packet
    team: int = 0
    inputs: Inputs | None = None  # its last; only v5's packets show these two
    dodge: Dodge | None = None

    @property
    def attacks(self) -> float:
        """The sign of y at the goal that this car shoots at."""
        return 1.0 if self.team == 0 else -1.0

    @property
    def speed(self) -> float:
        """Along the nose; negative in reverse."""
        return self.velocity.dot(self.forward)

    @property
    def on_wall(self) -> bool:
        return self.on_wheels and self.up.z < 0.7

    @property
    def may_hold_jump(self) -> bool:
        """The wheels touch for the first ticks of a jump, but a new press then would be a dodge."""
        return self.jump_held or (self.on_wheels and self.velocity.dot(self.up) < _JUMPING)

    def local(self, vector: Vec3) -> Vec3:
        """A vector as ahead, to the right and above."""
        return packed(Vec3, (vector.dot(self.forward), vector.dot(self.right), vector.dot(self.up)))

    def is_goal_side(self, point: Vec3) -> bool:
        """Whether the car is nearer its own goal line than `point` is."""
        return (self.position.y - point.y) * self.attacks < 0.0


class Ball(NamedTuple):
    position: Vec3
    velocity: Vec3 = ZERO
    spin: Vec3 = ZERO


class Pad(NamedTuple):
    position: Vec3
    big: bool
    wait: float = 0.0  # s until it can be taken
    slot: int = -1  # its index in the packet


class Claim(NamedTuple):
    """What a teammate has said that it is going for."""

    slot: int
    ball_time: float = -1.0  # game seconds
    pad: int | None = None


class World(NamedTuple):
    time: float  # game seconds; it need not start at 0, and can stand still or go back
    me: Car
    ball: Ball
    path: BallPath
    teammates: tuple[Car, ...] = ()  # demolished cars are left out of both
    opponents: tuple[Car, ...] = ()
    pads: tuple[Pad, ...] = ()
    claims: tuple[Claim, ...] = ()
    live: bool = True  # cars can move
    kickoff: bool = False  # counting down, or the ball is still on its spot
    score: tuple[int, int] = (0, 0)  # ours, theirs
    clock: float = float("inf")  # s left of normal time; infinite in overtime and endless matches

    @property
    def rules(self) -> Physics:
        return self.me.rules

    @property
    def is_lined_up(self) -> bool:
        """Whether our car and the ball are standing as they do in a countdown."""
        return self.kickoff and self.me.velocity.flat().length() < _STANDING
