"""How high a jump goes, and when. The constants are from RocketSim's RLConst.h."""

from functools import cache

from tangent.physics.rules import TICK
from tangent.physics.scalars import interpolate

JUMP_IMPULSE = 291.667  # uu/s, for the first jump and the second
JUMP_THRUST = 1458.333  # uu/s^2 while the button is held
LONGEST_HOLD = 0.2  # s
SECOND_JUMP = LONGEST_HOLD + 3 * TICK  # s after take-off, leaving time to let go of the button
_DODGE_WINDOW = 1.25  # s after the hold ends
DODGE_IMPULSE = 500.0  # uu/s
SECOND_PRESS = 300.0  # uu/s that an unspent dodge or jump adds, on average
REST_HEIGHT = 17.0  # uu from the floor to a car's origin

_STICKY_FORCE = 325.0  # uu/s^2 towards the floor, while the wheels can still feel it
_STICKY_TICKS = 2  # in effect, as the suspension also pushes the car off
_HELD_UNTIL = 100.0  # uu: a rising car below this may still be holding its jump
_WEAK_START = 0.62  # share of the thrust in the first three ticks


@cache
def _climb(gravity: float, double: bool) -> tuple[list[float], list[float]]:
    """Heights and times on the way up, for as long as a dodge would still be allowed."""
    heights, times, speed = [REST_HEIGHT], [0.0], JUMP_IMPULSE
    for tick in range(round((LONGEST_HOLD + _DODGE_WINDOW) / TICK)):
        if tick * TICK < LONGEST_HOLD:
            speed += JUMP_THRUST * TICK * (_WEAK_START if tick < 3 else 1.0)
        if double and tick == round(SECOND_JUMP / TICK):
            speed += JUMP_IMPULSE
        speed -= (gravity + _STICKY_FORCE * (tick < _STICKY_TICKS)) * TICK
        if speed <= 0.0:
            break
        heights.append(heights[-1] + speed * TICK)
        times.append((tick + 1) * TICK)
    return heights, times


def jump_time(height: float, gravity: float, *, double: bool = False) -> float:
    """Seconds from take-off until the car's origin is at `height`, or as near as it gets."""
    return interpolate(height, *_climb(gravity, double))


def climb_to_come(height: float, climb: float) -> float:
    """The uu/s that a car which may still be holding its jump has yet to gain from it."""
    return JUMP_IMPULSE * (climb > 0.0) * max(0.0, 1.0 - height / _HELD_UNTIL)


def jump_peak(gravity: float, *, double: bool = False) -> float:
    return _climb(gravity, double)[0][-1]
