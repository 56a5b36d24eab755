"""The ground-kinematics integrator: speed along the car's nose, in uu and seconds.

The throttle curve is RLUtilities' `throttle_accel`; the rest is from RocketSim's RLConst.h.
"""

from functools import cache
from typing import NamedTuple

from tangent.physics.rules import STANDARD, TICK, Physics
from tangent.physics.scalars import clamp, interpolate, sign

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
    return max(0.0, 16.0 * (THROTTLE_TOP_SPEED - speed))


class Motion(NamedTuple):
    """A car on a line."""

    speed: float
    boost: float = 0.0
    distance: float = 0.0
    boosted_for: float = 0.0  # s since the present burn began


def step(
    motion: Motion, throttle: float, boost: bool, rules: Physics = STANDARD, nose_z: float = 0.0
) -> Motion:
    """One physics tick later. `nose_z` is the sine of the slope that the car is climbing."""
    speed = motion.speed
    burning = motion.boost > 0.0 and (boost or 0.0 < motion.boosted_for < SHORTEST_BOOST - 1e-9)
    if burning and boost:
        throttle = 1.0
    if throttle == 0.0 or throttle * speed < 0.0:
        change = -sign(speed) * min(abs(speed), (BRAKING if throttle else COASTING) * TICK)
    else:
        change = throttle * throttle_acceleration(speed) * TICK
    change += (burning * rules.ground_boost - rules.gravity * nose_z) * TICK
    speed = clamp(speed + change, -TOP_SPEED, TOP_SPEED)
    return Motion(
        speed,
        max(0.0, motion.boost - burning * rules.boost_burn * TICK),
        motion.distance + speed * TICK,
        motion.boosted_for + TICK if burning else 0.0,
    )


class Arrival(NamedTuple):
    """The end of a drive."""

    time: float
    speed: float
    boost: float  # left in the tank


class _Sprint(NamedTuple):
    """A standing start, integrated once so that any part of it is a look-up."""

    times: list[float]
    speeds: list[float]
    distances: list[float]


@cache
def _sprint(boost_acceleration: float) -> _Sprint:
    rules = Physics(ground_boost=boost_acceleration, boost_burn=0.0)
    top = TOP_SPEED if boost_acceleration else THROTTLE_TOP_SPEED - 1.0
    motions = [Motion(0.0, 100.0)]
    while motions[-1].speed < top:
        motions.append(step(motions[-1], 1.0, True, rules))
    return _Sprint(
        [i * TICK for i in range(len(motions))],
        [motion.speed for motion in motions],
        [motion.distance for motion in motions],
    )


def _accelerate(
    sprint: _Sprint, distance: float, speed: float, top: float, longest: float
) -> tuple[float, float, float]:
    """Time, speed and distance left once the distance, top speed or `longest` time is reached."""
    times, speeds, distances = sprint
    start = interpolate(speed, speeds, times)
    origin = interpolate(start, times, distances)
    end = min(start + longest, interpolate(top, speeds, times))
    covered = interpolate(end, times, distances) - origin
    if covered > distance:
        covered = distance
        end = interpolate(origin + distance, distances, times)
    return end - start, interpolate(end, times, speeds), distance - covered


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
        sprint = _sprint(rules.ground_boost)
        burn, speed, distance = _accelerate(
            sprint, distance, speed, top, rules.boost_seconds(boost)
        )
        time += burn
        boost = max(0.0, boost - burn * rules.boost_burn)
    if distance > 0.0 and speed < min(top, THROTTLE_TOP_SPEED - 1.0):
        spent, speed, distance = _accelerate(_sprint(0.0), distance, speed, top, 60.0)
        time += spent
    return Arrival(time + distance / max(speed, 1.0), speed, boost)


def speed_to_arrive(distance: float, time: float, surge: float = 0.0, coast: float = 0.0) -> float:
    """The speed to have now, to cover `distance` in exactly `time`.

    `surge` is the steady acceleration planned from here on (holding back, then hitting hard), but
    for the last `coast` seconds, which are spent in the air.
    """
    time = max(time, TICK)
    driven = max(time - coast, 0.0)
    return (distance - surge * driven * (time - 0.5 * driven)) / time
