"""How likely a shot is to beat us, for each moment of each drive off the ball."""

import numpy as np

from tangent.physics import field
from tangent.physics.kinematics import BRAKING, TOP_SPEED
from tangent.reach.drives import LOOKS, Drives, Reals
from tangent.reach.their_run import Run
from tangent.reach.their_strike import SHOT_SPEED

_AIMS = np.array([-650.0, 0.0, 650.0])  # uu across our goal
_FURTHER = np.array([0.0, 0.35, 1.0], np.float32)  # of the way home from where it passes the car
_WIND_UP = 0.3  # s
_CLIMB, _LONGEST_CLIMB = 1.0 / 2200.0, 0.6  # s to jump to a shot for each uu of its flight; most
_AIR_REACH = 170.0  # uu/s
_ENOUGH_BOOST = 20.0
_EVEN_MISS, _MISS_SPREAD = 260.0, 130.0  # uu
_HOPELESS = 4000.0  # uu
_LOB_SPEED = 2000.0  # uu/s
_SPIN_ROUND = 1.4  # s for half a turn
_NEAR_HOME = 1800.0  # uu, within which there is less and less need to turn

# What else makes a save harder, each as so many uu more of miss.
_HURRIED, _AMPLE_FLIGHT = 200.0, 1800.0  # meeting the shot before it has flown this far
_DRY = 100.0  # an empty tank
_CLOSING = 0.1  # each uu/s at which we drive towards it
_CORNERED, _GOAL_ROOM = 100.0, 1200.0  # having less than this far to retreat


def to_a_lob(drives: Drives, tank: Reals, run: Run, goal: complex) -> Reals:
    """The chance that a ball sent over our head is home before us."""
    home, speed = goal - drives.place[LOOKS], drives.speed[LOOKS]
    distance = np.abs(home) + 1.0
    turning = _SPIN_ROUND * (0.5 - 0.5 * (home / drives.nose[LOOKS]).real / distance)
    pace = np.minimum(1000.0 + 0.35 * speed + 14.0 * tank, TOP_SPEED)
    ours = (
        turning * np.minimum(distance / _NEAR_HOME, 1.0)
        + np.maximum(distance - field.POST, 0.0) / pace
    )
    late = ours + _LONGEST_CLIMB - run.wait - _WIND_UP - np.abs(goal - run.ball) / _LOB_SPEED
    lobbed: Reals = 0.4 + 0.4 * np.tanh(late / 0.5) + 0.08 * np.maximum(late, 0.0)
    return lobbed


def to_a_shot(drives: Drives, tanks: Reals, run: Run, goal: complex) -> Reals:
    """The chance of no save, by the rule of `keeper.shortfall`.

    The axes are where on its way the shot is met, where it is aimed, the moment, and the drive.
    """
    place, nose = (column[LOOKS].astype(np.complex64) for column in (drives.place, drives.nose))
    speed, tank, pace, wait = (
        column.astype(np.float32) for column in (drives.speed[LOOKS], tanks, run.pace, run.wait)
    )
    ball = run.ball.astype(np.complex64)
    line = (_AIMS[:, None, None] + goal - ball).astype(np.complex64)
    length, wound = np.abs(line), _WIND_UP * pace
    across = line.conj() / length  # turns the shot's line onto the x axis
    gap, facing = (place - ball) * across, nose * across
    away = speed * facing.real
    passes = (gap.real + away * _WIND_UP - wound) / (SHOT_SPEED - away)
    nearest = np.minimum(wound + SHOT_SPEED * np.maximum(passes, 0.1), length)
    along = nearest + (length - nearest) * _FURTHER[:, None, None, None]
    flown = np.maximum(along - wound, 0.0)
    left = _WIND_UP + flown / SHOT_SPEED
    climb = np.minimum(0.15 + _CLIMB * flown, _LONGEST_CLIMB)
    leverage, fuel = (left * left - climb * climb) / 2.0, np.minimum(tank / _ENOUGH_BOOST, 1.0)

    short = along - gap.real
    ahead = short * facing.real - gap.imag * facing.imag - speed * left
    engine = np.maximum(1000.0 - 0.7 * speed, 0.0) + 900.0 * fuel
    ahead = np.maximum(
        np.maximum(ahead - leverage * engine, -ahead - leverage * 0.6 * BRAKING), 0.0
    )
    aside = np.abs(short * facing.imag + gap.imag * facing.real)
    aside = np.maximum(aside - leverage * np.minimum(200.0 + 1.7 * speed, 2200.0), 0.0)
    miss = np.sqrt(ahead * ahead + aside * aside) - _AIR_REACH * climb
    miss += _HURRIED * np.maximum(1.0 - flown / _AMPLE_FLIGHT, 0.0)
    miss = miss.min(axis=0) + _DRY * (1.0 - fuel) + _CLOSING * np.maximum(-away, 0.0)
    miss += _CORNERED * np.maximum(1.0 - (length - gap.real) / _GOAL_ROOM, 0.0)
    miss = np.maximum(miss - 700.0 * wait, 0.15 * miss)
    sure = 0.5 + 0.5 * np.tanh((miss - _EVEN_MISS) / (2.0 * _MISS_SPREAD))
    beaten: Reals = (0.75 * sure + 0.5 * np.minimum(miss / _HOPELESS, 1.0)).mean(axis=0)
    return beaten
