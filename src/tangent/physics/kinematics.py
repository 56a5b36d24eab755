"""The ground-kinematics integrator: speed along the car's nose, in uu and seconds.

The throttle curve is RLUtilities' `throttle_accel`; the rest is from RocketSim's RLConst.h.
"""

from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from tangent.physics.rules import STANDARD, TICK, Physics
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import packed

THROTTLE_TOP_SPEED = 1410.0
TOP_SPEED = 2300.0
SUPERSONIC = 2200.0
BRAKING = 3500.0
COASTING = 525.0
SHORTEST_BOOST = 0.1  # s: a tap burns at least this long


def throttle_acceleration(speed: float) -> float:
    """What full throttle adds: 1600 at rest, 160 at 1400 and nothing from 1410."""
    speed = abs(speed)
    if speed < 1400.0:
        return 1600.0 - speed * (1440.0 / 1400.0)
    return 16.0 * (THROTTLE_TOP_SPEED - speed) if speed < THROTTLE_TOP_SPEED else 0.0


class Motion(NamedTuple):
    """A car on a line."""

    speed: float
    boost: float = 0.0
    distance: float = 0.0
    boosted_for: float = 0.0  # s since the present burn began


def step(
    motion: Motion,
    throttle: float,
    boost: bool,
    rules: Physics = STANDARD,
    nose_z: float = 0.0,
    dt: float = TICK,
) -> Motion:
    """A moment later. `nose_z` is the sine of the slope that the car is climbing."""
    speed = motion.speed
    burning = motion.boost > 0.0 and (boost or 0.0 < motion.boosted_for < SHORTEST_BOOST - 1e-9)
    if burning and boost:
        throttle = 1.0
    if throttle == 0.0 or throttle * speed < 0.0:
        change = -sign(speed) * min(abs(speed), (BRAKING if throttle else COASTING) * dt)
    else:
        change = throttle * throttle_acceleration(speed) * dt
    change += (burning * rules.ground_boost - rules.gravity * nose_z) * dt
    speed = clamp(speed + change, -TOP_SPEED, TOP_SPEED)
    tank = max(0.0, motion.boost - rules.boost_burn * dt) if burning else motion.boost
    burnt = motion.boosted_for + dt if burning else 0.0
    return packed(Motion, (speed, tank, motion.distance + speed * dt, burnt))


class Arrival(NamedTuple):
    """The end of a drive."""

    time: float
    speed: float
    boost: float  # left in the tank


class _Sprint:
    """A standing start, integrated once so that any part of it is a look-up."""

    def __init__(self, boost_acceleration: float) -> None:
        rules = Physics(ground_boost=boost_acceleration, boost_burn=0.0)
        top = TOP_SPEED if boost_acceleration else THROTTLE_TOP_SPEED - 1.0
        motions = [Motion(0.0, 100.0)]
        while motions[-1].speed < top:
            motions.append(step(motions[-1], 1.0, True, rules))
        self._rows = [(i * TICK, m.speed, m.distance) for i, m in enumerate(motions)]
        self._times, self._speeds, self._distances = zip(*self._rows, strict=True)

    def run(
        self, distance: float, speed: float, top: float, longest: float
    ) -> tuple[float, float, float]:
        """Time, speed and distance left at the distance, the top speed or the `longest` time."""
        start, _, origin = self._where(self._speeds, speed)
        time, speed, place = self._where(self._distances, origin + distance)
        if speed > top:
            time, speed, place = self._where(self._speeds, top)
        if time > start + longest:
            time, speed, place = self._where(self._times, start + longest)
        return time - start, speed, origin + distance - place

    def _where(self, column: tuple[float, ...], value: float) -> tuple[float, float, float]:
        """The time, speed and distance at which one of the three has this value."""
        if value >= column[-1]:
            return self._rows[-1]
        i = bisect_right(column, value) - 1
        (time, speed, place), (_, faster, further) = self._rows[i], self._rows[i + 1]
        part = (value - column[i]) / (column[i + 1] - column[i])
        return time + TICK * part, speed + (faster - speed) * part, place + (further - place) * part


_sprint = cache(_Sprint)


def drive_line(
    distance: float, speed: float, boost: float, rules: Physics = STANDARD, top: float = TOP_SPEED
) -> Arrival:
    """Flat out along a level line, going no faster than `top`, and boosting until the tank is dry.

    A car that is rolling backwards brakes first.
    """
    time = 0.0
    if distance <= 0.0:
        return Arrival(time, speed, boost)
    if speed < 0.0:
        time, distance, speed = -speed / BRAKING, distance + speed * speed / (2.0 * BRAKING), 0.0
    if boost > 0.0 and speed < top:
        longest = rules.boost_seconds(boost)
        burn, speed, distance = _sprint(rules.ground_boost).run(distance, speed, top, longest)
        time += burn
        boost = clamp(boost - burn * rules.boost_burn, 0.0, boost)
    if distance > 1e-9 and speed < top and speed < THROTTLE_TOP_SPEED - 1.0:
        spent, speed, distance = _sprint(0.0).run(distance, speed, top, 60.0)
        time += spent
    return packed(Arrival, (time + distance / (speed if speed > 1.0 else 1.0), speed, boost))


def speed_to_arrive(distance: float, time: float, surge: float = 0.0, coast: float = 0.0) -> float:
    """The speed to have now, to cover `distance` in exactly `time`.

    `surge` is the steady acceleration planned from here on (holding back, then hitting hard), but
    for the last `coast` seconds, which are spent in the air.
    """
    time = max(time, TICK)
    driven = max(time - coast, 0.0)
    return (distance - surge * driven * (time - 0.5 * driven)) / time
