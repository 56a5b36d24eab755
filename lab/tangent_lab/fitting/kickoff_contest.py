"""One kickoff between two scripts, played in this process, and what it was worth."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
import RocketSim

from tangent.behaviours.kickoff import SPAWNS
from tangent.behaviours.kickoff_book import standing
from tangent.control.controls import IDLE, Controls
from tangent.control.driving import Pace, follow
from tangent.control.kickoff import Finish, Kickoff, RunUp, run_up_from
from tangent.control.recovery import recover
from tangent.control.route import Route
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD, TICK, TICK_RATE
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach.intercept import Runner, intercept
from tangent.sim import sandbox
from tangent.sim.simulator import new_arena, private_arena
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.host.game.spawns import SPAWN_BOOST, for_team

LONGEST = 4.0  # s, which is charged for a ball that was never touched
_RECOVERY = TICK_RATE  # ticks after the touch at which the race is judged
_SLICE, _SLICES = 4, 120  # ticks apart, and how many, of the ball's path from then
_SPOT = Vec3(0.0, 0.0, 93.15)
_NO_FLIP = RunUp(math.inf, 0.0, 1.0, 0.0)


class Entry(NamedTuple):
    """One side's way of taking a kickoff."""

    run_up: RunUp
    finish: Finish
    late: int = 0  # ticks; if negative, the other side starts that much late
    stride: int = 1  # ticks between its packets


def random_rival(spawn: int, rng: Random) -> Entry:
    """Most speed-flip, from just before we do to 0.2 s after. Most dodge, some sideways."""
    run_up = run_up_from(SPAWNS[spawn][0]) if rng.random() < 0.75 else _NO_FLIP
    lead = rng.uniform(0.08, 0.25) if rng.random() < 0.85 else 0.0
    finish = Finish(rng.gauss(0.0, 20.0), lead, rng.uniform(0.0, 0.12), rng.gauss(0.0, 0.5))
    return Entry(run_up, finish, rng.randint(-3, 24), rng.choice((1, 2, 4)))


class _Side:
    def __init__(self, body: RocketSim.Car, spawn: int, team: int, entry: Entry) -> None:
        (x, y, _), heading = SPAWNS[spawn]
        self.body, self.entry = body, entry
        self.car = car_on_floor(*for_team((x, y, heading), team), 0.0, SPAWN_BOOST)
        self.car = self.car._replace(team=team)
        self.script = Kickoff(self.car, _SPOT, entry.run_up, entry.finish)
        body.set_state(sandbox.fresh_state(self.car))
        sandbox.press(body, IDLE)

    def act(self, tick: int, touched_ball: Vec3 | None) -> None:
        if tick >= self.entry.late and tick % self.entry.stride == 0:
            self.car = sandbox.read_car(self.body.get_state(), self.car)
            sandbox.press(self.body, self._controls(tick * TICK, touched_ball))

    def _controls(self, time: float, touched_ball: Vec3 | None) -> Controls:
        if touched_ball is None or self.script.is_following_through(time):
            return self.script.controls(self.car, time)
        if self.car.on_wheels:
            return follow(self.car, Route(touched_ball.flat()), Pace())
        return recover(self.car, touched_ball)


class Contest:
    """Spawns are places in `SPAWNS`. There is no input delay, as the bot's twin sees past it."""

    def __init__(self) -> None:
        self._arena, self._sky = new_arena(), private_arena(STANDARD)
        self._bodies = [self._arena.add_car(team) for team in (0, 1)]

    def arrival(self, spawn: int, ours: Entry) -> tuple[float, float]:
        """Unopposed: seconds to the touch, and radians between the nose and the ball by then."""
        sides = self._line_up(spawn, ours, ours._replace(late=round(LONGEST * TICK_RATE)))
        ticks, car = self._to_the_touch(sides), sides[0].car
        return ticks * TICK, angle_between(car.forward, (_SPOT - car.position).flat())

    def worth(self, spawn: int, ours: Entry, theirs: Entry) -> float:
        """In goals, on the scale by which the bot judges its kickoffs in a match."""
        sides = self._line_up(spawn, ours._replace(late=-theirs.late), theirs)
        touch = self._to_the_touch(sides)
        for tick in range(touch, touch + _RECOVERY):
            self._step(sides, tick, Vec3(*self._arena.ball.get_state().pos.as_tuple()))
        path = self._ball_path()
        us, them = (intercept(Runner.of(side.car, 0.0), path) for side in sides)
        if path.goal and (them if path.goal.end > 0 else us).time > path.goal.time:
            return path.goal.end
        first = us if us.time < them.time else them
        return standing(them.time - us.time, first.ball.y)

    def _line_up(self, spawn: int, *entries: Entry) -> list[_Side]:
        self._arena.reset_kickoff(0)
        pairs = enumerate(zip(self._bodies, entries, strict=True))
        return [_Side(body, spawn, team, entry) for team, (body, entry) in pairs]

    def _to_the_touch(self, sides: list[_Side]) -> int:
        tick = 0
        while tick * TICK < LONGEST and not self._arena.ball.get_state().vel.y:
            self._step(sides, tick, None)
            tick += 1
        return tick

    def _step(self, sides: list[_Side], tick: int, touched_ball: Vec3 | None) -> None:
        for side in sides:
            side.act(tick, touched_ball)
        self._arena.step(1)

    def _ball_path(self) -> BallPath:
        self._sky.ball.set_state(self._arena.ball.get_state())
        rows = []
        for _ in range(_SLICES):
            ball = sandbox.read_ball(self._sky.ball.get_state())
            rows.append((*ball.position, *ball.velocity))
            self._sky.step(_SLICE)
        return BallPath(0.0, np.array(rows), _SLICE * TICK)
