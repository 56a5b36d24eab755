"""The chance that an opponent who is charging at the ball blocks our touch.

It need not win the race: it throws itself into the ball's lane, and the ball comes back past our
car. What counts is how wide of its drift the ball passes, for the time that it has to lunge.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from tangent.physics import field, jumps
from tangent.physics.kinematics import drive_line
from tangent.physics.scalars import weighed
from tangent.physics.vectors import UP, Vec3, nearest_in
from tangent.reach.intercept import Runner
from tangent.reach.their_strike import FORESEEN
from tangent.value.weights import BLOCK
from tangent.world import Ball, Car

_CHARGE = 500.0  # uu/s towards the ball
_LONGEST = 0.7  # s after it, beyond which it has time to play the ball rather than block it
_BODY = 60.0  # uu
_LUNGE, _READING, _STEERING = 500.0, 300.0, 200.0  # uu/s: after our touch, before it, on wheels
_HOP = 150.0  # uu of the ball's height that cost a car on its wheels nothing
_WIDEST = 4.0  # reaches
_CLEAR = 0.08  # s after the ball passes, by when the chance to block is gone


class Lunge(NamedTuple):
    """What takes a ball past a charging car. Weighted, they add up to the log odds of that."""

    base: float  # 1
    stretch: float  # the gap between the ball and the car's drift, in reaches
    overhead: float  # 1000 uu of the ball's height, for a car that has yet to jump
    grounded: float  # 1 for such a car
    spent: float  # 1 for a car with no dodge left, whose reach is small but sure
    facing: float  # from -1 to 1 if its nose is towards the gap, times the seconds until then


FITTED = Lunge(**BLOCK)


class Passing(NamedTuple):
    """A struck ball and a charging car, as they draw level."""

    time: float
    ball: Vec3
    charger: Runner  # as it was last seen
    lunge: Lunge

    @property
    def blocked(self) -> float:
        return 1.0 - weighed(FITTED, self.lunge)

    @property
    def beaten(self) -> Runner:
        """The charger, once it has missed."""
        car, time = self.charger.car, self.time + _CLEAR
        return Runner.of(_gone_on(car, time - self.charger.time), time, nimble=True)


def first_passing(struck: Ball, time: float, opponents: Iterable[Runner]) -> Passing | None:
    """Of a ball that we strike at this game time, by the first car to be charging at it."""
    passings = filter(None, (_passing(struck, time, runner) for runner in opponents))
    return min(passings, key=lambda passing: passing.time, default=None)


def _passing(struck: Ball, time: float, runner: Runner) -> Passing | None:
    seen, notice = runner.car, max(time - runner.time, 0.0)
    if notice > FORESEEN or seen.on_wall:
        return None
    car = _gone_on(seen, notice)
    offset, closing = (car.position - struck.position).flat(), struck.velocity - car.velocity
    wait = nearest_in(offset, closing.flat())
    if car.velocity.dot(offset.unit()) > -_CHARGE or not 0.0 < wait < _LONGEST:
        return None
    ball = struck.position + (struck.velocity - UP * (car.rules.gravity * wait / 2.0)) * wait
    ball = ball._replace(z=max(ball.z, car.rules.ball_radius))
    gap, left = closing.flat() * wait - offset, notice + wait
    above = max(ball.z - _HOP, 0.0) if seen.on_wheels else ball.z - _gone_on(seen, left).position.z
    reach = _BODY + seen.can_dodge * (_LUNGE * wait + _READING * notice)
    reach += seen.on_wheels * _STEERING * left
    lunge = Lunge(
        base=1.0,
        stretch=min(math.hypot(gap.length(), above) / reach, _WIDEST),
        overhead=seen.on_wheels * ball.z / 1000.0,
        grounded=seen.on_wheels,
        spent=not seen.can_dodge,
        facing=seen.forward.dot(gap.unit()) * left,
    )
    return Passing(time + wait, ball, runner, lunge)


def _gone_on(car: Car, seconds: float) -> Car:
    """Straight on: flat out on its wheels, or falling."""
    velocity, fall = car.velocity, UP * (car.rules.gravity * seconds)
    if car.on_wheels:
        flat_out = drive_line(car.speed * seconds, car.speed, car.boost, car.rules).speed
        end = velocity.flat() + car.forward.flat() * (flat_out - car.speed)
    else:
        velocity += UP * (jumps.climb_to_come(car.position.z, velocity.z) * car.can_dodge)
        end = velocity - fall
    place = car.position + (velocity + end) * (seconds / 2.0)
    place = field.inside(place, 0.0)._replace(z=max(place.z, jumps.REST_HEIGHT))
    return car._replace(position=place, velocity=end)
