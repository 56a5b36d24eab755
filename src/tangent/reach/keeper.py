"""How near a car can get to a fast ball with no time to turn round: by drift, pedals and a jump.

The same rule proposes our own saves, and judges the opponent's.
"""

import math

from tangent.physics import jumps
from tangent.physics.ball_path import BallPath
from tangent.physics.curvature import max_curvature
from tangent.physics.kinematics import BRAKING, throttle_acceleration
from tangent.physics.vectors import Vec3, nearest_in
from tangent.world import Car

BODY = 70.0  # uu of miss that still leaves some of the car in the way
_LOW_BALL = 140.0  # uu: no jump is needed
_GRIP = 0.75  # share of full lock that is counted on, since steering lags
_AIR_REACH = 170.0  # uu/s that boost or a dodge adds to the drift, over a whole flight
_AIR_PUSH = 250.0  # uu/s more for each second of boost, allowing for turning the nose
_CLIMB_RATE = 600.0  # uu of height that each second short in a climb costs
_UNBOOSTED = 560.0  # uu: the highest ball for a double jump
_HEIGHT_A_BOOST = 12.0  # uu
_LATER = (-0.1, 0.0, 0.15, 0.4)  # s after a shot passes a car, at which that car may meet it


def climb(car: Car, height: float) -> tuple[float, bool]:
    """Seconds from take-off to a ball at this height, and whether it takes the second jump."""
    if height < _LOW_BALL:
        return 0.0, False
    origin, gravity = height - BODY, car.rules.gravity
    double = origin > jumps.jump_peak(gravity) - 10.0
    lead = jumps.jump_time(origin, gravity, double=double)
    if double and car.boost > 10.0:
        lead = min(lead, 0.3 + origin / 1000.0)
    return lead + max(0.0, origin - jumps.jump_peak(gravity, double=True)) / 1500.0, double


def shortfall(car: Car, ball: Vec3, left: float, warning: float = 0.0) -> float:
    """Roughly by how many uu the car fails to reach a ball that is there in `left` seconds.

    With `warning` seconds of it, a keeper can have jumped already, though not yet chosen a side.
    """
    (x, y, z), (vx, vy, vz), (cos, sin, _) = car.position, car.velocity, car.forward
    x, y = ball[0] - x - vx * left, ball[1] - y - vy * left
    if not car.on_wheels:
        vz += jumps.climb_to_come(z, vz)
        z = max(z + (vz - 0.5 * car.rules.gravity * left) * left, jumps.REST_HEIGHT)
        burn = min(left, car.rules.boost_seconds(car.boost))
        push = jumps.SECOND_PRESS * car.can_dodge + _AIR_PUSH * burn
        return math.hypot(x, y, ball[2] - z) - push * left
    lead, _ = climb(car, ball[2])
    too_high = _CLIMB_RATE * max(0.0, lead - left - warning)
    too_high += max(0.0, ball[2] - _UNBOOSTED - _HEIGHT_A_BOOST * car.boost)
    flown = min(lead, left)
    leverage = (left - flown) * (left + flown) / 2.0
    ahead, aside, speed = x * cos + y * sin, y * cos - x * sin, vx * cos + vy * sin
    soon = abs(speed) + 200.0
    engine = 0.7 * throttle_acceleration(soon) + car.rules.ground_boost * (car.boost > 10.0)
    ahead = abs(ahead) - leverage * (engine if ahead * speed > 0.0 else 0.6 * BRAKING)
    aside = abs(aside) - leverage * _GRIP * soon * soon * max_curvature(soon)
    return math.hypot(max(ahead, 0.0), max(aside, 0.0)) + too_high - _AIR_REACH * flown


def least_shortfall(car: Car, time: float, shot: BallPath, warning: float) -> float:
    """For a car that is as it is at game time `time`, at the best moment of a shot."""
    closing = (shot.velocity(shot.start) - car.velocity).flat()
    gap = car.position + car.velocity * (shot.start - time) - shot.position(shot.start)
    passes = shot.start + nearest_in(gap, closing)
    moments = {min(max(passes + later, shot.start), shot.playable_until) for later in _LATER}
    return min(shortfall(car, shot.position(at), max(at - time, 0.0), warning) for at in moments)
