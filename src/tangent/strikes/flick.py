"""A jump and dodge from under a carried ball."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from tangent.control.driving import Pace
from tangent.control.route import Route
from tangent.physics import field
from tangent.physics.rules import TICK, whole_ticks
from tangent.strikes.brief import Brief, Kind, Purpose
from tangent.strikes.hit.driving import Way
from tangent.strikes.hit.plan import Hit


@dataclass(frozen=True, slots=True, kw_only=True)
class Flick(Hit):
    handles_ball = True


def propose(brief: Brief, rng: Random) -> Iterator[Flick]:
    world = brief.world
    if brief.race.carrying and rng.random() < 0.85:
        lead = whole_ticks(rng.uniform(0.12, 0.5))
        time = world.time + whole_ticks(rng.uniform(0.05, 0.25)) + lead
        ball = brief.race.path.position(time)
        yield Flick(
            way=Way.FLICK,
            time=time,
            ball=ball,
            point=ball,
            route=Route(ball.flat()),
            pace=Pace(surge=rng.uniform(-600.0, 600.0)),
            lead=lead,
            dodge_lead=4 * TICK,
            dodge_angle=rng.gauss(0.0, 0.8),
            pitch=rng.uniform(-0.5, 0.5),
            aim=field.goal_centre(world.me.attacks),
        )


KIND = Kind(Purpose.RELEASE, propose, cost=0)
