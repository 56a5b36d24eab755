"""Flips. Each is a value that starts at a game time, so it survives lost packets."""

import math
from typing import NamedTuple, Protocol

from tangent.control.controls import Controls, Routine
from tangent.control.orientation import orient
from tangent.control.recovery import recover
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.rules import TICK
from tangent.physics.vectors import UP, Vec3, turn_between
from tangent.world import Car

RELEASE = 3 * TICK  # s between two presses of jump
FLIP_AT = 8 * TICK  # s after take-off, by when the wheels are clear
CLEAN_FLIP_AT = 12 * TICK  # s; any sooner, and the nose scrapes away a sixth of a front flip's gain
FLIP_SPIN = 0.65  # s that a flip spins the car, from RocketSim's RLConst.h
FLIP_DURATION = 1.15  # s from take-off to landing
_LONGEST = 1.6  # s after which any of these is given up


class Manoeuvre(Routine, Protocol):
    """A routine that keeps the controls until it is finished."""

    def finished(self, car: Car, time: float) -> bool: ...


def dodge(car: Car, angle: float, *, boost: bool = False) -> Controls:
    """Dodge at `angle` to the right of the nose. It lets go of jump first if need be."""
    cos, sin = math.cos(angle), math.sin(angle)
    scale = 1.0 / max(abs(cos), abs(sin))
    press = not car.jump_held and not car.on_wheels
    return Controls(1.0, 0.0, -cos * scale, sin * scale, 0.0, boost, press)


def _over(car: Car, elapsed: float) -> bool:
    return not 0.0 <= elapsed < _LONGEST or (elapsed > 0.3 and car.on_wheels)


class Flip(NamedTuple):
    """Hop and dodge at a target: 500 uu/s for free, and a second with no steering."""

    start: float
    target: Vec3

    def controls(self, car: Car, time: float) -> Controls:
        elapsed = time - self.start + TICK / 2
        if elapsed < CLEAN_FLIP_AT:
            return Controls(throttle=1.0, jump=elapsed < CLEAN_FLIP_AT - RELEASE)
        if car.can_dodge and elapsed < 0.3:
            return dodge(car, turn_between(car.forward, self.target - car.position))
        if elapsed < CLEAN_FLIP_AT + FLIP_SPIN:
            return Controls(throttle=1.0)  # Any pitch now would cancel the flip.
        return recover(car, self.target)

    def finished(self, car: Car, time: float) -> bool:
        return _over(car, time - self.start)


class SpeedFlip(NamedTuple):
    """A diagonal flip whose forward half is cancelled, so that boost pushes ahead throughout."""

    start: float
    target: Vec3
    side: float  # 1 flips to the right
    angle: float = 0.6  # rad off the nose

    def controls(self, car: Car, time: float) -> Controls:
        elapsed = time - self.start + TICK / 2
        if elapsed < FLIP_AT:
            return Controls(throttle=1.0, boost=True, jump=elapsed < FLIP_AT - RELEASE)
        if car.can_dodge and elapsed < 0.3:
            return dodge(car, self.side * self.angle, boost=True)
        nose = (self.target - car.position).flat().unit()
        pitch, yaw, roll = orient(car, nose, UP)
        if elapsed < FLIP_AT + FLIP_SPIN:
            pitch, roll = 1.0, self.side
        boost = car.forward.dot(nose) > 0.6 and car.velocity.length() < TOP_SPEED - 20.0
        return Controls(1.0, 0.0, pitch, yaw, roll, boost)

    def finished(self, car: Car, time: float) -> bool:
        return _over(car, time - self.start)


class HalfFlip(NamedTuple):
    """From reverse: a back flip cancelled upside down, then a half roll, to face the other way."""

    start: float
    target: Vec3

    def controls(self, car: Car, time: float) -> Controls:
        elapsed = time - self.start + TICK / 2
        if elapsed < 0.12:
            return Controls(throttle=-1.0, jump=elapsed < 0.09)
        if car.can_dodge and elapsed < 0.3:
            return dodge(car, math.pi)._replace(throttle=-1.0)
        if elapsed < 0.42:
            return Controls()
        pitch, yaw, roll = orient(car, (self.target - car.position).flat().unit(), UP)
        if elapsed < 0.12 + FLIP_SPIN:
            pitch = -1.0
        if elapsed < 0.55:
            yaw = roll = 0.0
        return Controls(1.0, 0.0, pitch, yaw, roll)

    def finished(self, car: Car, time: float) -> bool:
        return _over(car, time - self.start)


class Wavedash(NamedTuple):
    """A tiny hop, and a dodge into the floor on landing: a flip's speed, wheels down sooner."""

    start: float
    target: Vec3

    def controls(self, car: Car, time: float) -> Controls:
        if time - self.start < 2.5 * TICK:
            return Controls(throttle=1.0, jump=True)
        return recover(car, self.target, wavedash=True) if car.can_dodge else Controls(1.0)

    def finished(self, car: Car, time: float) -> bool:
        return _over(car, time - self.start)
