"""An arena with only a ball in it, to see where a struck one goes."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
import RocketSim

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.kinematics import THROTTLE_TOP_SPEED
from tangent.physics.rules import TICK, Physics
from tangent.sim.simulator import private_arena

_STEP = 12  # ticks between two looks at a struck ball
_USUAL = 2.0  # s that a ball is followed
_FLYING = 1.2  # s more, for one that a car would need boost to catch
_LONGEST = 4.0  # s, for one that is still on its way to a goal

Row = tuple[float, ...]  # position and velocity


def row_of(state: RocketSim.BallState) -> Row:
    row: Row = state.pos.as_tuple() + state.vel.as_tuple()
    return row


def path_of(rows: Iterable[Row], time: float) -> BallPath:
    return BallPath(time, np.array(list(rows)), _STEP * TICK)


class Sky:
    def __init__(self, rules: Physics) -> None:
        self._arena = private_arena(rules)

    def refit(self, rules: Physics) -> None:
        self._arena = private_arena(rules, self._arena)

    def rows(
        self, state: RocketSim.BallState, ticks: int = _STEP, least: float = _USUAL
    ) -> Iterator[Row]:
        """The ball now and every `ticks` ticks, until it is in a goal or `least` seconds free."""
        step, ball, spacing = self._arena.step, self._arena.ball, ticks * TICK
        ball.set_state(state)
        yield row_of(state)
        for count in range(1, round(max(least, _LONGEST) / spacing) + 1):
            step(ticks)
            yield (row := row_of(ball.get_state()))
            y, vy, flown = row[1], row[4], count * spacing
            spent = flown >= least + _FLYING * (math.hypot(row[3], vy) > THROTTLE_TOP_SPEED)
            harmless = spent and abs(y + vy * (_LONGEST - flown)) < field.HALF_LENGTH
            if harmless or abs(y) > field.HALF_LENGTH + 100.0:
                break

    def path(self, state: RocketSim.BallState, time: float, least: float = _USUAL) -> BallPath:
        return path_of(self.rows(state, least=least), time)
