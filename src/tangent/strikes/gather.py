"""Gathering: work a rolling or bouncing ball onto the roof, in as many touches as it takes.

The rule in `control/gathering.py` needs no route or timing. The search tries it with small changes
to its numbers, and rehearsal says when the first touch comes and whether the ball is kept.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from tangent.control.controls import Controls
from tangent.control.gathering import FITTED, IN_A_RACE, Knack, gather
from tangent.control.plan import Plan
from tangent.control.recovery import recover
from tangent.control.route import Route
from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.vectors import flat_distance
from tangent.reach.race import Race
from tangent.strikes.brief import Brief, Kind, Purpose, StrikeTuning
from tangent.value.control import is_gathered
from tangent.world import Ball, Car, World

_GATHER_SHARE = 0.6  # of the search's proposals
_LONGEST_WAIT = 2.6  # s
_BOX = 2200.0  # uu from our goal, where a gather needs a second more of room
_LONGEST = 2.4  # s from the first touch
_UNHURRIED = 0.3  # s after the earliest intercept at which that is expected
_RACE = 0.9, 3.0  # s of lead under which all, and over which none, of the proposals hurry
_SPREADS = (0.0, 0.2, 0.4, 0.6)  # of the logarithm of each number
_VARIED = ("pace", "curve", "widest", "shoulder", "blow", "fastest", "reach", "early", "settle")


@dataclass(frozen=True, slots=True, kw_only=True)
class Gather(Plan):
    """Its `time` is that of the next touch."""

    knack: Knack

    handles_ball = True
    leeway = 700.0

    @property
    def name(self) -> str:
        return "gather"

    @property
    def end(self) -> float:
        return self.time + _LONGEST

    def controls(self, car: Car, ball: Ball, time: float) -> Controls:
        if not car.on_wheels:
            return recover(car, ball.position)
        return gather(car, ball, self.aim, self.knack)

    def is_done(self, car: Car, ball: Ball) -> bool:
        return car.on_wall or is_gathered(car, ball)

    def touching_at(self, time: float, path: BallPath) -> Self:
        ball = path.position(time)
        return replace(self, time=time, ball=ball, route=Route(ball.flat()))

    def varied(self, world: World, path: BallPath, rng: Random) -> "Gather":
        return replace(self, knack=_changed(self.knack, 0.15, rng))


def _changed(knack: Knack, spread: float, rng: Random) -> Knack:
    return knack._replace(
        **{name: getattr(knack, name) * rng.lognormvariate(0.0, spread / 2.0) for name in _VARIED}
    )


def _has_room(world: World, race: Race, tuning: StrikeTuning) -> bool:
    """With the net open there is too much of it: that is for a shot."""
    in_our_box = flat_distance(race.mine.ball, field.goal_centre(-world.me.attacks)) < _BOX
    latest = min(world.time + _LONGEST_WAIT, race.their_time - tuning.catch_room - in_our_box)
    return race.mine.time <= latest and race.room <= 0.7 and not race.carrier


def propose(brief: Brief, rng: Random) -> Iterator[Gather]:
    world, time = brief.world, brief.race.mine.time
    able = brief.tuning.carry and world.me.on_wheels and not world.me.on_wall
    if rng.random() > _GATHER_SHARE or not able:
        return
    if _has_room(world, brief.race, brief.tuning) and brief.could_win(time):
        close = rng.uniform(*_RACE) > brief.race.their_time - time
        hurry = close and brief.race.is_charged(world.ball)
        ball = brief.race.path.position(time + _UNHURRIED)
        yield Gather(
            time=time + _UNHURRIED,
            ball=ball,
            route=Route(ball.flat()),
            aim=field.goal_centre(world.me.attacks),
            knack=_changed(IN_A_RACE if hurry else FITTED, rng.choice(_SPREADS), rng),
        )


KIND = Kind(Purpose.CATCH, propose, cost=5)
