"""This file is a whole new kind of strike, and `(KIND, *KINDS)` is the line that registers it."""

from dataclasses import dataclass, replace

from tangent.control.controls import Controls
from tangent.control.plan import Plan
from tangent.control.route import Route
from tangent.pipeline import Pipeline
from tangent.search.rehearsing import RehearsingChooser
from tangent.strikes.brief import Kind, Purpose
from tangent.strikes.catalogue import KINDS
from tangent.tuning import Tuning
from tests.bot.builders import SOUTH, ball, car, played, world


@dataclass(frozen=True, kw_only=True)
class BackHeel(Plan):
    steer: float
    name = "back heel"

    def controls(self, car, ball, time):
        return Controls(throttle=-1.0, steer=self.steer)

    def varied(self, world, path, rng):
        return replace(self, steer=self.steer + rng.gauss(0, 0.1))


def propose(brief, rng):
    if rng.random() < 0.5:
        time = brief.world.time + 0.5
        spot = brief.race.path.position(time)
        yield BackHeel(time=time, ball=spot, route=Route(spot), steer=rng.uniform(-1, 1))


KIND = Kind(Purpose.HIT, propose)


def test_a_new_kind_of_strike_is_searched_driven_and_explained():
    me = car(60, 3900, SOUTH, -900)
    pipeline = Pipeline(RehearsingChooser(Tuning()), Tuning(), kinds=(KIND,))
    thoughts = played(world(me, ball(0, 4500)), 1.6, pipeline)
    assert thoughts[20].explain()["plans"][0]["kind"] == "back heel"
    assert thoughts[20].controls.throttle == -1
    assert thoughts[-1].situation.world.ball.position.y > 5200


def test_it_competes_with_the_shipped_kinds_and_loses_where_it_misses():
    me = car(0, 2500, speed=900)
    pipeline = Pipeline(RehearsingChooser(Tuning()), Tuning(), kinds=(KIND, *KINDS))
    why = played(world(me, ball(0, 3500)), 0.1, pipeline)[-1].explain()
    assert {"kind": "back heel", "score": None}.items() <= next(
        plan for plan in why["plans"] if plan["kind"] == "back heel"
    ).items()
    assert why["winner"]["kind"] != "back heel"
    assert why["winner"]["terms"]["shot"] > 0.5
