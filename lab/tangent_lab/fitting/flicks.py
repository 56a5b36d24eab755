"""Searches a flick for each speed and place on the roof, for power, for height and for angle."""

import math
from collections.abc import Iterable, Iterator
from itertools import product
from random import Random
from statistics import fmean

from tangent.control.flicking import FOLLOW_THROUGH, STEPS, Moves
from tangent.physics.kinematics import THROTTLE_TOP_SPEED
from tangent.physics.rules import TICK, TICK_RATE
from tangent.physics.vectors import Vec3
from tangent.world import Ball
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.optimiser import maximise
from tangent_lab.fitting.practice import Range

# Speed, uu ahead and to the right on the roof, and the uu/s upwards that the ball should get.
_FOR_POWER = product(
    (1200.0, 1550.0, 1800.0), (15.0, 38.0, 54.0, 66.0), (0.0, 12.0, 28.0), (610.0,)
)
_FOR_HEIGHT = product((900.0, 1500.0), (15.0, 40.0, 62.0), (0.0, 25.0), (950.0,))
_FOR_ANGLE = product((1300.0, 1800.0), (40.0, 62.0), (35.0, 45.0), (590.0,))
_FOR_PACE = product((2050.0,), (54.0, 66.0, 76.0), (0.0, 12.0, 28.0), (610.0,))
_GRID = (*_FOR_POWER, *_FOR_HEIGHT, *_FOR_ANGLE, *_FOR_PACE)
_TANK = 40.0
_TOO_LOW = 1.5  # uu/s of pace given up for each that it lacks
_TOO_HIGH = 5.0  # and for each too many, since a flick that hits the bar is no use
_TICK_COST = 6.0  # uu/s of pace given up to dodge a tick sooner
_WIDEST = 0.25  # rad off the line of the carry, for a ball near the middle of the roof
_WIDEST_A_UU = 0.01  # rad for each uu that it is to the side, if that is more
_ERRORS = ((0.0, 0.0), (5.0, 3.0), (-4.0, -4.0), (3.0, -5.0), (-5.0, 4.0))  # uu in the ball's place
_STARTS = 6
_ROOF = 150.0  # uu: the height of a ball at rest on an Octane

_HEADER = '''"""The flick book, from `tangent fit flicks`. Flicks to the left are mirrored.

A row is the carry (uu/s, and the ball's place ahead and to the right in uu), what the ball then
does (uu/s gained, uu/s upwards, rad to the right), and the ten `Moves`.
"""

'''

Row = tuple[float, ...]


def fit_flicks(generations: int, seed: int) -> Iterator[Row]:
    """Rows of the flick book: the carry, what the ball then does, and the moves."""
    rig, rng = Range(), Random(seed)
    for speed, ahead, aside, climb in _GRID:
        boost = _TANK * (speed > THROTTLE_TOP_SPEED)
        moves = _search(rig, (speed, boost, ahead, aside), climb, generations, rng)
        flight = play(rig, moves, speed, boost, ahead, aside)
        result = round(flight.flat().length() - speed), round(flight.z), round(flight.heading(), 2)
        yield (
            round(speed),
            round(ahead),
            round(aside),
            *result,
            *(round(n, 1 + (i == 6)) for i, n in enumerate(moves)),
        )


def _search(rig: Range, carry: Row, climb: float, generations: int, rng: Random) -> Moves:
    """From a few random starts, of which only the most promising is seen through."""
    speed, boost, ahead, aside = carry
    widest = max(_WIDEST, _WIDEST_A_UU * aside)

    def score(numbers: list[float], _: int = 0, errors: int = len(_ERRORS)) -> float:
        moves = Moves(*numbers).legal()
        flights = [
            play(rig, moves, speed, boost, ahead + x, aside + y) for x, y in _ERRORS[:errors]
        ]
        return (
            fmean(_worth(flight, climb, widest) for flight in flights) - _TICK_COST * moves.dodge_at
        )

    def rough(numbers: list[float], _: int) -> float:
        return score(numbers, errors=2)

    wide = [1.5 * step for step in STEPS]
    starts = (
        Moves(22, 0, 0, 0, 0.5, rng.uniform(18, 42), rng.uniform(-math.pi, math.pi), 0, 0, 0.5)
        for _ in range(_STARTS)
    )
    best = max(
        (maximise(rough, s, wide, generations // 2, rng.getrandbits(31), 12) for s in starts),
        key=score,
    )
    fine = [0.6 * step for step in STEPS]
    return Moves(
        *maximise(score, Moves(*best).legal(), fine, generations, rng.getrandbits(31), 12)
    ).legal()


def _worth(flight: Vec3, climb: float, widest: float) -> float:
    wide = max(0.0, abs(flight.heading()) - widest)
    return flight.flat().length() * (1.0 - wide) - max(
        _TOO_LOW * (climb - flight.z), _TOO_HIGH * (flight.z - climb)
    )


def play(rig: Range, moves: Moves, speed: float, boost: float, ahead: float, aside: float) -> Vec3:
    """The velocity that a flick gives the ball, from a carry along the x axis."""
    car = car_on_floor(-3000.0, 0.0, 0.0, speed, boost)
    rig.reset(car, Ball(Vec3(car.position.x + ahead, aside, _ROOF), car.velocity))
    while (tick := round(rig.time * TICK_RATE)) < moves.dodge_at + FOLLOW_THROUGH:
        rig.step(moves.controls(rig.car, tick), moves.ticks_held(tick))
    fallen = car.rules.gravity * FOLLOW_THROUGH * TICK / 2.0  # since it left the car
    return rig.ball.velocity + Vec3(0.0, 0.0, fallen)


def as_source(rows: Iterable[Row]) -> str:
    return _HEADER + "ROWS = (\n" + "".join(f"    {row},\n" for row in rows) + ")\n"
