"""A cut or a drop: take a carried ball out of a challenger's way, with the wheels on the floor."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from tangent.control.carry import balance, place_for
from tangent.control.controls import Controls
from tangent.control.plan import Plan
from tangent.control.route import Route
from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import whole_ticks
from tangent.physics.vectors import flat_distance
from tangent.strikes.brief import Brief, Kind, Purpose
from tangent.world import Ball, Car, World

_CHALLENGED = 1.0  # s from an opponent
_OUT_OF_RANGE = 5000.0  # uu from their goal
_SHARE = 0.25  # of the search's proposals
_AFTERMATH = 0.35  # s after the move at which it is judged
_OFF_THE_ROOF = 100.0  # uu ahead
_ONWARD = 1300.0  # uu/s to carry on at


@dataclass(frozen=True, slots=True, kw_only=True)
class Cut(Plan):
    """Its `time` is when the move is over, and the carry goes on if it can."""

    place: tuple[float, float]  # uu ahead and to the right that the ball is held at until then

    handles_ball = sidesteps = True
    leeway = 900.0

    @property
    def name(self) -> str:
        return "drop" if self.place[0] > _OFF_THE_ROOF else "cut"

    @property
    def end(self) -> float:
        return self.time + _AFTERMATH

    def controls(self, car: Car, ball: Ball, time: float) -> Controls:
        place = self.place if time < self.time else place_for(car, ball, self.aim, _ONWARD)
        return balance(car, ball, place)

    def varied(self, world: World, path: BallPath, rng: Random) -> "Cut":
        ahead, aside = self.place
        return replace(self, place=(ahead + rng.gauss(0.0, 15.0), aside + rng.gauss(0.0, 15.0)))


def propose(brief: Brief, rng: Random) -> Iterator[Cut]:
    """To last until the challenge arrives. In range of goal a flick is always better."""
    world, race = brief.world, brief.race
    wait = race.their_time - world.time
    aim = field.goal_centre(world.me.attacks)
    far = flat_distance(world.ball.position, aim) > _OUT_OF_RANGE
    if not (race.carrying and far) or wait > _CHALLENGED or rng.random() > _SHARE:
        return
    side = rng.choice((-1.0, 1.0))
    sideways = rng.uniform(-30.0, 40.0), side * rng.uniform(90.0, 140.0)
    forwards = rng.uniform(120.0, 200.0), side * rng.uniform(0.0, 60.0)
    time = world.time + whole_ticks(max(wait, _AFTERMATH))
    ball = race.path.position(time)
    place = rng.choice((sideways, sideways, forwards))
    yield Cut(time=time, ball=ball, route=Route(ball.flat()), aim=aim, place=place)


KIND = Kind(Purpose.RELEASE, propose, cost=10)
