"""The race for the ball: the earliest slice of its path that each car can reach.

Every car and every rehearsed outcome asks this many times a tick, so the ETA here is the closed
form of arc-then-line. It is rougher than `eta.plan`, but equally rough for both sides.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from tangent.control.recovery import on_landing
from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.curvature import turning_radius
from tangent.physics.jumps import REST_HEIGHT, SECOND_PRESS, climb_to_come
from tangent.physics.kinematics import drive_line
from tangent.physics.scalars import clamp, interpolate
from tangent.physics.vectors import Vec3
from tangent.reach.arc_line import arc_then_line, largest_radius
from tangent.world import Car

TURN_RATE = 2.2  # rad/s at full lock, which hardly depends on speed
_SLIDE_RATE = 4.0  # rad/s
_SLIDE_START = 0.05  # s
_TOUCH = 70.0  # uu beyond the ball's radius at which a car's origin touches it
_LUNGE = 700.0  # uu/s^2 in any direction that a jump or dodge is worth, briefly
_LUNGE_TIME = 0.7  # s
_LEAP = 0.5  # s by which an opponent's unspent dodge may put off its landing
_JUMP_REACH = 560.0  # uu: the highest ball that needs no boost

# Seconds from take-off to a ball of this height, by jump, double jump or aerial.
_HEIGHTS = (130.0, 300.0, 560.0, 1000.0, 2000.0)
_CLIMBS = (0.0, 0.5, 0.85, 1.3, 2.1)


class Runner(NamedTuple):
    """A car at a game time, with what the race needs worked out once."""

    car: Car
    time: float
    ready: float  # when it is on its wheels, at the pose below
    x: float
    y: float
    cos: float
    sin: float
    speed: float
    radius: float
    nimble: bool = False  # it may turn better than we do, so assume the worst

    @classmethod
    def of(cls, car: Car, time: float, *, nimble: bool = False) -> "Runner":
        x, y, heading, speed, wait = on_landing(car)
        radius = turning_radius(clamp(speed, 700.0, 1600.0))
        pose = x, y, math.cos(heading), math.sin(heading)
        return cls(car, time, time + wait, *pose, speed, radius, nimble)

    def drive_time(self, x: float, y: float, reach: float = 0.0) -> float:
        """Seconds from `ready` to within `reach` of a spot on the floor."""
        car, _, _, from_x, from_y, cos, sin, speed, radius, nimble = self
        x, y = x - from_x, y - from_y
        ahead, aside = x * cos + y * sin, clamp(abs(y * cos - x * sin) - 0.7 * reach, 0.0, math.inf)
        tightest = clamp(0.98 * largest_radius(ahead, aside), 0.0, radius)
        path = arc_then_line(ahead, aside, tightest)
        assert path is not None
        if path.angle < 0.5:
            return drive_line(path.length - reach, speed, car.boost, car.rules).time
        turning = path.angle / TURN_RATE + 0.05 + max(0.0, 600.0 - speed) / 3000.0
        onward = min(max(speed, 500.0 + 300.0 * turning), 1800.0) * (tightest / radius) ** 0.7
        time = turning + drive_line(path.line - reach, onward, car.boost, car.rules).time
        if not nimble:
            return time
        # A powerslide: it pivots while its momentum carries it on, and sets off again from there.
        angle = math.atan2(aside, ahead)
        turning = _SLIDE_START + angle / _SLIDE_RATE
        line = math.hypot(ahead - 0.35 * speed * turning, aside) - reach
        onward = max(500.0, abs(speed) * (1.0 - angle / 4.0))
        return min(time, turning + drive_line(line, onward, car.boost, car.rules).time)

    def slack(self, ball: Vec3, time: float) -> float:
        """Seconds to spare in reaching a ball that is there at `time`; negative if late."""
        car, (x, y, z) = self.car, ball
        reach = car.rules.ball_radius + _TOUCH
        needed = self.drive_time(x, y, reach)
        if z > _HEIGHTS[0]:
            climb = interpolate(z, _HEIGHTS, _CLIMBS)
            needed = max(needed + 0.15 * climb, climb + 0.3 * needed)
            if z > (_JUMP_REACH + 14.0 * car.boost) * car.rules.lightness:
                on_wall = field.nearest_wall(ball)[0] < 300.0
                needed += z / 1500.0 if on_wall else 0.5 + (time - self.ready)
        slack = time - self.ready - needed
        if slack >= 0.0:
            return slack
        return max(slack, -self._lunge_gap(ball, time - self.time, reach) / 1000.0)

    def _lunge_gap(self, ball: Vec3, ahead: float, reach: float) -> float:
        """Too near or airborne to drive there, momentum and a lunge may still reach a ball."""
        car = self.car
        leaping = self.nimble and car.can_dodge and not car.on_wheels
        if ahead > (_LUNGE_TIME if car.on_wheels else self.ready - self.time + _LEAP * leaping):
            return math.inf
        (x, y, z), (vx, vy, vz) = car.position, car.velocity
        if leaping:
            vz += climb_to_come(z, vz)
            reach += SECOND_PRESS * min(ahead, _LUNGE_TIME)
        if not car.on_wheels:
            vz -= 0.5 * car.rules.gravity * ahead
        drift = x + vx * ahead, y + vy * ahead, max(z + vz * ahead, REST_HEIGHT)
        lunge = _LUNGE if car.can_dodge or car.boost > 30.0 * ahead + 5.0 else 0.0
        return math.dist(drift, ball) - reach - 0.5 * lunge * min(ahead, _LUNGE_TIME) * ahead


class Intercept(NamedTuple):
    time: float
    ball: Vec3
    runner: Runner

    @property
    def approach(self) -> Vec3:
        """The way that the car is going as it meets the ball. Beneath it, that is its nose's."""
        car = self.runner.car
        return (self.ball - car.position + car.forward * 100.0).flat().unit()


def intercept(runner: Runner, path: BallPath, after: float = -math.inf) -> Intercept:
    """The earliest reachable moment; for a path that is never reached, how late the car is."""
    last = path.playable_until
    time = before = max(path.start, runner.time, after)
    short = 0.0
    while True:
        ball = path.position(time)
        slack = runner.slack(ball, time)
        if slack >= 0.0:
            if short:
                time = before + (time - before) * short / (short + slack)
            return Intercept(time, path.position(time), runner)
        if time >= last:
            return Intercept(time - slack, ball, runner)
        before, short = time, -slack
        time = min(last, time + clamp(0.45 * short, 0.07, 0.4))


def first_to_ball(runners: Iterable[Runner], path: BallPath, after: float) -> Intercept | None:
    times = (intercept(runner, path, after) for runner in runners)
    return min(times, key=lambda found: found.time, default=None)
