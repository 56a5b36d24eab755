"""The framework's ball prediction: 360 slices, 1/60 s apart, of a ball that no car touches."""

from math import dist
from struct import Struct
from typing import NamedTuple

import RocketSim
from rlbot.utils.structures.ball_prediction_struct import MAX_SLICES

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.game.arena import ball_arena
from tangent_lab.host.game.pitch import GOAL_LINE
from tangent_lab.host.protocol import SLICE_TICKS
from tangent_lab.host.rules import Rules

_SLICE = Struct("3f12x7f")  # location, no rotation, velocity, spin, game seconds
_SPARE_SLICES = 60  # so that one path serves for a second, while the ball stays on it
_OFF_PATH = 1.0  # uu, or uu/s


class Threat(NamedTuple):
    """A ball that goes in if nobody touches it."""

    team: int  # whose net
    frame: int  # when


class Predictor:
    def __init__(self, rules: Rules) -> None:
        self.path = b""
        self.first_slice = 0  # the last slice that is not in the future
        self.threat: Threat | None = None
        self._arena = ball_arena(rules)
        self._start = 0

    def update(self, frame: int, ball: RocketSim.BallState, *, disturbed: bool) -> None:
        """Follow the ball to `frame`. `disturbed` says that it was just touched or placed."""
        self.first_slice, between = divmod(frame - self._start, SLICE_TICKS)
        if disturbed or not self.path or self.first_slice > _SPARE_SLICES:
            self._predict(frame, ball)
        elif not between:
            expected = _SLICE.unpack_from(self.path, self.first_slice * _SLICE.size)
            if dist(expected[:6], ball.pos.as_tuple() + ball.vel.as_tuple()) > _OFF_PATH:
                self._predict(frame, ball)

    def _predict(self, frame: int, ball: RocketSim.BallState) -> None:
        self._start, self.first_slice, self.threat = frame, 0, None
        step, get_state, pack = self._arena.step, self._arena.ball.get_state, _SLICE.pack
        self._arena.ball.set_state(ball)
        slices = []
        for at in range(frame, frame + (MAX_SLICES + _SPARE_SLICES) * SLICE_TICKS, SLICE_TICKS):
            x, y, z = ball.pos.as_tuple()
            slices.append(
                pack(x, y, z, *ball.vel.as_tuple(), *ball.ang_vel.as_tuple(), at / TICK_RATE)
            )
            if abs(y) > GOAL_LINE and self.threat is None:
                self.threat = Threat(int(y > 0), at)
            step(SLICE_TICKS)
            ball = get_state()
        self.path = b"".join(slices)
