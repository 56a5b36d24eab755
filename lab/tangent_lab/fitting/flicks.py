"""Searches a flick for each speed and place on the roof: for power, for angle and for height.

Every row climbs by small random changes, to its own moves or to those of a row like it. What one
row discovers so spreads to the rest, which finds far harder flicks than searching each alone.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from tangent.control.carry import balance
from tangent.control.flicking import FOLLOW_THROUGH, STEPS, Moves
from tangent.physics.rules import STANDARD, TICK_RATE
from tangent.physics.vectors import Vec3, turn_between
from tangent.strikes.flick_book import ROWS
from tangent.strikes.flick_choice import UNDER_THE_BAR
from tangent.world import Ball, Car
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.practice import Range

Row = tuple[float, ...]
Start = tuple[Car, Ball]


class Wish(NamedTuple):
    """What one row of the book is for."""

    speed: float
    ahead: float  # uu on the roof
    aside: float
    lean: float = 0.0  # 1 if it should turn the ball as far to the right as it can; -1 to the left
    boost: float = 30.0
    apex: float = UNDER_THE_BAR  # uu


_ANGLES = (0.0, 0.0), (0.0, 1.0), (13.0, -1.0), (13.0, 1.0), (28.0, -1.0), (28.0, 1.0), (44.0, 0.0)
_FAST = product((1500.0, 1800.0, 2080.0), (44.0, 58.0, 70.0, 81.0), _ANGLES)
_DRY = product((1200.0, 1700.0), (18.0, 42.0, 62.0), (0.0, 15.0, 32.0))
_LOBS = product((900.0, 1500.0), (15.0, 40.0, 62.0), (0.0, 25.0))
WISHES = (
    *(Wish(speed, ahead, *angle) for speed, ahead, angle in _FAST),
    *(Wish(*carry, boost=0.0) for carry in _DRY),
    *(Wish(*carry, boost=0.0, apex=950.0) for carry in _LOBS),
)

# What a flick may give up of its pace, in uu/s.
_TOO_LOW, _TOO_HIGH = 2.0, 5.0  # for each uu of apex
_TICK_COST = 2.0  # to dodge a tick sooner
_TURN_WORTH = 3000.0  # for each rad that it leans
_SCATTER_COST = 3000.0  # for each rad by which its line varies

_STARTS = 5  # carries that each flick is tried on
_PLACE_ERROR = 3.0  # uu
_SETTLING = 2, 7  # beats of the carry before take-off
_ROOF = 150.0  # uu: the height of a ball at rest on an Octane
_TRIES = 100  # a generation, for each row
_OWN = 0.6  # share of them that change the row's own moves
_HOPELESS = 120.0  # uu/s short of the best so far, at which a try is not finished

_HEADER = '''"""The flick book, from `tangent fit flicks`. Flicks to the left are mirrored.

A row is the carry (uu/s, and the ball's place ahead and to the right in uu), what the ball then
does (uu/s gained, uu high at most, rad to the right), and the ten `Moves`.
"""

'''


class Flight(NamedTuple):
    pace: float
    apex: float
    turn: float


def fit_flicks(generations: int, seed: int, wishes: Sequence[Wish] = WISHES) -> Iterator[list[Row]]:
    """The flick book after each generation. The search starts from the moves of the one in use."""
    rig, rng = Range(), Random(seed)
    searches = [_Search(rig, wish, rng) for wish in wishes]
    for search, row in product(searches, ROWS):
        search.attempt(Moves(*row[-len(STEPS) :]))
    for _ in range(generations):
        for search, _ in product(searches, range(_TRIES)):
            near = min(rng.choices(searches, k=rng.choice((2, 12))), key=search.unlikeness)
            parent = search.moves if rng.random() < _OWN else near.moves
            search.attempt(_changed(parent.mirrored() if rng.random() < 0.05 else parent, rng))
        yield [search.row() for search in searches]


class _Search:
    """The best moves so far for one wish."""

    def __init__(self, rig: Range, wish: Wish, rng: Random) -> None:
        self._rig, self._wish = rig, wish
        self._starts = [carried(rig, wish, rng) for _ in range(_STARTS)]
        self.moves, self._worth = STEPS.legal(), -math.inf

    def unlikeness(self, other: "_Search") -> float:
        scales = Wish(300.0, 12.0, 14.0, 1.5, 20.0, 200.0)
        pairs = zip(self._wish, other._wish, scales, strict=True)
        return sum(abs(ours - theirs) / scale for ours, theirs, scale in pairs)

    def attempt(self, moves: Moves) -> None:
        if not self._wish.boost:
            moves = moves._replace(boost=-1.0, late_boost=-1.0)
        flights: list[Flight] = []
        for start in self._starts:
            flights.append(play(self._rig, moves, *start))
            worth = fmean(map(self._worth_of, flights)) - _TICK_COST * moves.dodge_at
            if worth < self._worth - _HOPELESS / len(flights):
                return
        worth -= _SCATTER_COST * pstdev(flight.turn for flight in flights)
        if worth >= self._worth:
            self.moves, self._worth = moves, worth

    def _worth_of(self, flight: Flight) -> float:
        over = flight.apex - self._wish.apex
        leaning = _TURN_WORTH * self._wish.lean * flight.turn
        return flight.pace + leaning - max(_TOO_HIGH * over, -_TOO_LOW * over)

    def row(self) -> Row:
        flights = (play(self._rig, self.moves, *start) for start in self._starts)
        pace, apex, turn = map(fmean, zip(*flights, strict=True))
        speed, ahead, aside = map(round, self._wish[:3])
        result = round(pace - speed), round(apex), round(turn, 2) + 0.0
        return speed, ahead, aside, *result, *self.moves


def _changed(moves: Moves, rng: Random) -> Moves:
    """Rounded as the book has it, so that the flick which is printed is the one that was tried."""
    sizes = (step * rng.choice((0.0, 0.0, 0.0, 0.3, 1.2)) for step in STEPS)
    legal = Moves(*(rng.gauss(*pair) for pair in zip(moves, sizes, strict=True))).legal()
    rounded = Moves(*(round(number, 1) + 0 for number in legal))
    return rounded._replace(dodge_angle=round(legal.dodge_angle, 2))


def carried(rig: Range, wish: Wish, rng: Random) -> Start:
    """A moment of a real carry, moved to about the wished speed and place."""
    car = car_on_floor(-3000.0, 0.0, 0.0, wish.speed, 100.0)
    rig.reset(car, Ball(Vec3(car.position.x + wish.ahead, wish.aside, _ROOF), car.velocity))
    for _ in range(rng.randint(*_SETTLING)):
        rig.step(balance(rig.car, rig.ball, (wish.ahead, wish.aside)), 4)
    car, ball = rig.car, rig.ball
    ahead, aside = (rng.gauss(at, _PLACE_ERROR) for at in (wish.ahead, wish.aside))
    place = (car.position + car.forward * ahead + car.right * aside)._replace(z=ball.position.z)
    faster = car.forward.flat() * (wish.speed - car.speed)
    return (
        car._replace(velocity=car.velocity + faster, boost=wish.boost),
        ball._replace(position=place, velocity=ball.velocity + faster),
    )


def play(rig: Range, moves: Moves, car: Car, ball: Ball) -> Flight:
    rig.reset(car, ball)
    while (tick := round(rig.time * TICK_RATE)) < moves.dodge_at + FOLLOW_THROUGH:
        rig.step(moves.controls(rig.car, tick), moves.ticks_held(tick))
    (_, _, height), velocity, _ = rig.ball
    apex = height + max(velocity.z, 0.0) ** 2 / (2.0 * STANDARD.gravity)
    return Flight(velocity.flat().length(), apex, turn_between(ball.velocity, velocity))


def as_source(rows: Iterable[Row]) -> str:
    return _HEADER + "ROWS = (\n" + "".join(f"    {row},\n" for row in rows) + ")\n"
