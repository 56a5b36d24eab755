"""Who gets to the ball when, worked out once a tick for everything that follows."""

import math
from typing import NamedTuple

import numpy as np

from tangent.physics import field
from tangent.physics.ball_path import SLICE, BallPath
from tangent.physics.rules import TICK_RATE
from tangent.physics.scalars import chance, clamp
from tangent.physics.vectors import flat_distance
from tangent.reach.intercept import Intercept, Runner, intercept
from tangent.reach.patience import Patience
from tangent.world import Ball, Car, World

_REFRESH = 4  # ticks between two looks at one car, so that six cars cost little more than two
_IMMINENT = 0.5  # s from the ball, within which a car is timed on every tick
_CARRY_SLICES = 150
_FOLLOW_UP = 0.5  # s after a shot before the shooter's side can touch it again
_GUARDING = 0.8  # of the ball's distance from a goal, within which a car guards it
_CHARGE = 600.0  # uu/s
_IN_THE_RACE = 0.3  # s behind the first opponent
_GIVING_WAY = 0.5  # s of our lead that may count double
_MOST_CARS = 4  # a side; the nearest to the ball


class Race(NamedTuple):
    path: BallPath  # the framework's prediction, unless the ball is carried or a shot was read
    mine: Intercept
    teammates: tuple[Intercept, ...]
    opponents: tuple[Intercept, ...]  # the quickest first
    carrier: Car | None  # an opponent with the ball on its roof
    carrying: bool = False  # it is on ours

    @property
    def their_time(self) -> float:
        return self.opponents[0].time if self.opponents else float("inf")

    @property
    def is_shot_read(self) -> bool:
        """Whether the path is that of a shot which an opponent is still taking."""
        return math.isfinite(self.path.release)

    @property
    def room(self) -> float:
        """1 while the opponents are out of the play, and 0 while one is in it or in goal."""
        goal = field.goal_centre(self.mine.runner.car.attacks)
        lane = _GUARDING * flat_distance(self.mine.ball, goal)
        if any(flat_distance(other.runner.car.position, goal) < lane for other in self.opponents):
            return 0.0
        return chance(self.their_time - self.mine.time - 2.5, 0.4)

    def is_charged(self, ball: Ball) -> bool:
        """Whether an opponent who is in the race is driving at the ball, and not waiting."""
        cars = (o.runner.car for o in self.opponents if o.time < self.their_time + _IN_THE_RACE)
        return any(_charges(car, ball) for car in cars)

    def is_scoring(self, world: World, margin: float) -> bool:
        """Whether the ball is soon in their goal, with every opponent `margin` seconds too late."""
        left = self.path.playable_until - world.time
        unstoppable = self.their_time > self.path.playable_until + margin
        return self.path.ends_in(world.me.attacks) and left < 2.5 - margin and unstoppable


def above_roof(car: Car, ball: Ball) -> float:
    """In uu, for a car that is level."""
    return ball.position.z - car.position.z - car.hitbox.roof - car.rules.ball_radius


def is_beneath_ball(car: Car, ball: Ball, slack: float = 0.0) -> bool:
    """Whether the ball is riding on this car's roof. `slack` widens the test, for hysteresis."""
    return (
        car.up.z > 0.9
        and -25.0 < above_roof(car, ball) < 60.0 * (1.0 + slack)
        and flat_distance(ball.position, car.position) < 110.0 * (1.0 + slack / 2.0)
        and (ball.velocity - car.velocity).length() < 400.0 * (1.0 + slack / 2.0)
    )


def is_carrying(car: Car, world: World, slack: float = 0.0) -> bool:
    return car.on_wheels and is_beneath_ball(car, world.ball, slack)


def carried_path(world: World, release: float) -> BallPath:
    """A carried ball keeps its height and pace; the prediction would have it drop and bounce."""
    velocity = np.array(world.ball.velocity.flat())
    positions = np.array(world.ball.position) + np.arange(_CARRY_SLICES)[:, None] * SLICE * velocity
    positions[:, 0] = positions[:, 0].clip(-3900.0, 3900.0)
    wide = np.abs(positions[:, 0]) > 1100.0
    positions[wide, 1] = positions[wide, 1].clip(-4900.0, 4900.0)
    rows = np.hstack([positions, np.tile(velocity, (_CARRY_SLICES, 1))])
    return BallPath(world.time, rows, release=release)


class RaceTimer:
    """Times every car to the ball, taking the cars in turn while the ball keeps to its path."""

    def __init__(self) -> None:
        self._times: dict[int, Intercept] = {}
        self._patience = Patience()
        self._carried = self._read = False

    def update(self, world: World, shot: BallPath | None = None) -> Race:
        """`shot` is the one that an opponent is about to take, if it has been read."""
        holders = (c for c in world.opponents if is_carrying(c, world, float(self._carried)))
        carrier = None if shot else next(holders, None)
        self._carried = carrier is not None
        carrying = is_carrying(world.me, world, slack=0.5)
        path = shot or world.path
        held = carrier or any(is_carrying(mate, world, slack=0.5) for mate in world.teammates)
        if held or carrying:
            path = carried_path(world, math.inf if held else -math.inf)
        changed, self._read = self._read != bool(shot), bool(shot)
        tick = round(world.time * TICK_RATE)

        def timed(car: Car) -> Intercept:
            last = self._times.get(car.slot)
            if (
                last is None
                or changed
                or last.time < world.time + _IMMINENT
                or (tick + car.slot) % _REFRESH == 0
                or not 0.0 <= (world.time - last.runner.time) * TICK_RATE < 2 * _REFRESH
                or flat_distance(path.position(min(last.time, path.playable_until)), last.ball)
                > 150.0
            ):
                # The touch that makes the shot is already in its path.
                theirs = car.team != world.me.team
                after = shot.release + _FOLLOW_UP if shot and theirs else -math.inf
                last = intercept(Runner.of(car, world.time, nimble=theirs), path, after)
                self._times[car.slot] = last
            return last

        def side(cars: tuple[Car, ...]) -> tuple[Intercept, ...]:
            near = sorted(cars, key=lambda car: flat_distance(car.position, world.ball.position))
            return tuple(sorted(map(timed, near[:_MOST_CARS]), key=lambda i: i.time))

        mine, mates, opponents = timed(world.me), side(world.teammates), side(world.opponents)
        if not (held or carrying or shot or path.goal):
            first = min(found.time for found in (mine, *mates))
            opponents = tuple(_giving_way(found, first, world.ball) for found in opponents)
        opponents = self._patience.discount(world, opponents, mine.time)
        return Race(path, mine, mates, opponents, carrier, carrying)


def _giving_way(opponent: Intercept, first: float, ball: Ball) -> Intercept:
    """One that is beaten to a free ball, and is not charging it, seldom races on flat out."""
    lead = 0.0 if _charges(opponent.runner.car, ball) else opponent.time - first
    return opponent._replace(time=opponent.time + clamp(lead, 0.0, _GIVING_WAY))


def _charges(car: Car, ball: Ball) -> bool:
    return car.velocity.dot((ball.position - car.position).unit()) > _CHARGE
