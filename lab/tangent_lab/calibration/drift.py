"""Replays a recording through the bot's twin of its car, and lets RocketSim run on from there."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import RocketSim

from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD, TICK, TICK_RATE
from tangent.physics.scalars import clamp
from tangent.sim import sandbox
from tangent.sim.pressing import drive
from tangent.sim.simulator import private_arena
from tangent.sim.twin import Twin
from tangent.world import OCTANE, Ball, Car, World
from tangent_lab.calibration.recordings import Moment

HORIZONS = (0.5, 1.0)  # s
_EVERY = 12  # rows between two starts
_NEAR_CAR = 200.0  # uu
_HIT = 300.0  # uu/s that the ball's velocity changes in one row
_HIT_LEAD, _HIT_SETTLE = 24, 8  # rows before and after a hit


class Drift(NamedTuple):
    horizon: float
    tracked: float  # uu off, starting from the twin
    untracked: float  # uu off, starting from one packet
    circumstance: str  # what the recording cannot tell, or the first thing that was going on


class Replay:
    """One car of one recording."""

    def __init__(self, moments: Sequence[Moment], index: int) -> None:
        self._moments, self._index = moments, index
        self._arena = private_arena(STANDARD)
        self._car = self._arena.add_car(0)
        self._states = list(self._track())
        self._dry = [self._is_dry(row) for row in range(len(moments) - 3)]

    def drifts(self) -> Iterator[Drift]:
        moments, index = self._moments, self._index
        for start in range(_EVERY, len(moments), _EVERY):
            for horizon in HORIZONS:
                until = moments[start].time + horizon - TICK / 2
                end = next((i for i in range(start, len(moments)) if moments[i].time > until), None)
                if end is not None:
                    truth = moments[end].cars[index].position
                    states = self._states[start], sandbox.fresh_state(moments[start].cars[index])
                    tracked, untracked = (
                        math.dist(self._run(s, start, end)[0].position, truth) for s in states
                    )
                    yield Drift(horizon, tracked, untracked, self._circumstance(start, end))

    def hit_errors(self) -> Iterator[float]:
        """Degrees between the true and the simulated way that the ball leaves this car's hits."""
        moments, row = self._moments, _HIT_LEAD
        while (row := row + 1) < len(moments) - _HIT_SETTLE:
            ball = moments[row].ball
            near = [math.dist(car.position, ball.position) < 250.0 for car in moments[row].cars]
            changed = math.dist(ball.velocity.flat(), moments[row - 1].ball.velocity.flat()) > _HIT
            if changed and near[self._index] and sum(near) == 1:
                start, end = row - _HIT_LEAD, row + _HIT_SETTLE
                went = self._run(self._states[start], start, end)[1].velocity
                yield math.degrees(
                    math.acos(clamp(went.unit().dot(moments[end].ball.velocity.unit())))
                )
                row += _HIT_LEAD

    def _track(self) -> Iterator[RocketSim.CarState]:
        """The twin at every row. A row's inputs led to it, so they act with no delay."""
        twin = Twin(OCTANE, STANDARD, delays=(0,))
        for moment, following in zip(
            self._moments, [*self._moments[1:], self._moments[-1]], strict=True
        ):
            path = BallPath.guessed(
                moment.time, moment.ball.position, moment.ball.velocity, STANDARD
            )
            twin.catch_up(World(moment.time, moment.cars[self._index], moment.ball, path))
            twin.record(following.controls[self._index])
            yield twin.state

    def _run(self, state: RocketSim.CarState, start: int, end: int) -> tuple[Car, Ball]:
        """The car and the ball at row `end`, on the recorded inputs alone."""
        moments, arena, car = self._moments, self._arena, self._car
        sandbox.place(arena, car, state)
        arena.ball.set_state(sandbox.ball_state(moments[start].ball))
        for row in range(start + 1, end + 1):
            ticks = round((moments[row].time - moments[row - 1].time) * TICK_RATE)
            drive(arena, car, moments[row].controls[self._index], min(ticks, TICK_RATE))
        like = moments[start].cars[self._index]
        return sandbox.read_car(car.get_state(), like), sandbox.read_ball(arena.ball.get_state())

    def _circumstance(self, start: int, end: int) -> str:
        index, stretch = self._index, self._moments[start : end + 1]
        for moment in stretch:
            here = moment.cars[index].position
            if sum(math.dist(car.position, here) < _NEAR_CAR for car in moment.cars) > 1:
                return "another car"
        if sum(self._dry[start:end]) > 3:
            return "boost held, tank empty"
        if self._moments[0].cars[index].position.z > 25.0 and start < 2 * TICK_RATE // 3:
            return "began in the air"
        if any(moment.controls[index].handbrake for moment in stretch):
            return "powerslide"
        if any(moment.cars[index].position.z > 25.0 for moment in stretch):
            return "jump or wall"
        return "driving"

    def _is_dry(self, row: int) -> bool:
        """Whether boost is held here, yet the car lacks the thrust of the simulated one."""
        stretch = self._moments[row : row + 4]
        if not all(moment.controls[self._index].boost for moment in stretch):
            return False
        simulated, _ = self._run(self._states[row], row, row + 3)
        real = stretch[-1].cars[self._index]
        short = (simulated.velocity - real.velocity).dot(real.forward)
        return short > 0.7 * STANDARD.ground_boost * (stretch[-1].time - stretch[0].time)
