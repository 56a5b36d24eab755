"""The curvature table: how tightly a car turns at full lock.

The knots are those of RLUtilities' `max_turning_curvature`. Curvature (1/uu) is what is linear
between them; the radius is not.
"""

from tangent.physics.scalars import interpolate

SPEEDS = (0.0, 500.0, 1000.0, 1500.0, 1750.0, 2300.0)
CURVATURES = (0.00690, 0.00398, 0.00235, 0.00138, 0.00110, 0.00088)
_RISING_CURVATURES, _FALLING_SPEEDS = CURVATURES[::-1], SPEEDS[::-1]

# Speed scrubbed off at full lock (uu/s^2), measured on an Octane in RocketSim. It cancels the
# throttle at 1235 uu/s, which is where a long turn settles.
_DRAG_SPEEDS = (0.0, 500.0, 800.0, 1235.0, 1750.0, 2300.0)
_DRAGS = (0.0, 70.0, 190.0, 330.0, 330.0, 410.0)


def max_curvature(speed: float) -> float:
    return interpolate(abs(speed), SPEEDS, CURVATURES)


def turning_radius(speed: float) -> float:
    return 1.0 / max_curvature(speed)


def speed_for_curvature(curvature: float) -> float:
    """The highest speed that still turns this tightly; 0 if none does."""
    return interpolate(curvature, _RISING_CURVATURES, _FALLING_SPEEDS)


def turn_drag(speed: float) -> float:
    return interpolate(speed, _DRAG_SPEEDS, _DRAGS)
