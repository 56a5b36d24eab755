"""The framework's prediction of a ball that no car touches, for the next six seconds."""

from math import dist
from random import Random
from struct import Struct
from typing import NamedTuple

import numpy as np
import RocketSim
from rlbot.utils.structures.ball_prediction_struct import MAX_SLICES

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.game.arena import ball_arena
from tangent_lab.host.game.pitch import GOAL_LINE, Pitch
from tangent_lab.host.protocol import SLICE_TICKS
from tangent_lab.host.rules import Rules

_MOTION = Struct("3f12x6f4x")  # a slice: location, no rotation, velocity, spin, no time yet
_FLAT_COLUMNS = [0, 1, 6, 7, 9, 10]  # every x and y in it
_SPARE_TICKS = 60  # flown ahead at a time, while the ball stays on its path
_OFF_PATH = 1.0  # uu, or uu/s
# A carried ball is nudged off its path on most ticks, and a new path costs twenty ticks of the
# host's other work. So a path this young stands until the ball is this far off it.
_YOUNG = 8  # ticks
_NUDGE = 60.0  # uu/s


class Threat(NamedTuple):
    """A ball that goes in if nobody touches it."""

    team: int  # whose net
    frame: int  # when


class Predictor:
    """`error` is the share by which its ball's bounce, grip and drag are off.

    From `first_slice` on, its path has at least `slices`, which are `stride` ticks apart.
    """

    def __init__(
        self,
        pitch: Pitch,
        rules: Rules,
        error: float,
        rng: Random,
        slices: int = MAX_SLICES,
        stride: int = SLICE_TICKS,
    ) -> None:
        self._slices, self._stride, self._spare = slices, stride, _SPARE_TICKS // stride
        self.path = b""
        self.first_slice = 0  # the last slice that is not in the future
        self.threat: Threat | None = None
        self._pitch = pitch
        self._arena = ball_arena(rules)
        config = self._arena.get_mutator_config()
        for name in ("ball_world_restitution", "ball_world_friction", "ball_drag"):
            setattr(config, name, getattr(config, name) * (1 + rng.choice((-error, error))))
        self._arena.set_mutator_config(config)
        self._start = 0
        self._flight = b""  # the path in the simulator's frame, without its times
        self._born = 0  # the frame on which it last began from the real ball

    def follow(self, frame: int, *, touched: bool) -> None:
        """Keep up with the ball, after a step."""
        self.first_slice, between = divmod(frame - self._start, self._stride)
        lost = not self.path or self.first_slice >= self._slices
        if lost or ((touched or not between) and self._strayed(frame)):
            self.restart(frame)
        elif self.first_slice > self._spare:
            self._flight = self._flight[self.first_slice * _MOTION.size :]
            self._publish(frame - between)

    def restart(self, frame: int) -> None:
        """Predict from the ball as it is. One that is being held in place is flown only once."""
        ball = self._pitch.arena.ball.get_state()
        if not self._flight.startswith(_motion(ball)):
            self._arena.ball.set_state(ball)
            self._flight = _motion(ball)
        self._born = frame
        self._publish(frame)

    def _strayed(self, frame: int) -> bool:
        ball = self._pitch.arena.ball.get_state()
        expected = _MOTION.unpack_from(self._flight, self.first_slice * _MOTION.size)
        miss = dist(expected[:6], ball.pos.as_tuple() + ball.vel.as_tuple())
        return miss > (_NUDGE if frame - self._born < _YOUNG else _OFF_PATH)

    def _publish(self, start: int) -> None:
        """Make the flight up to its full length, and lay it out from the frame `start`."""
        length = self._slices + self._spare
        self._fly(length - len(self._flight) // _MOTION.size)
        slices = np.frombuffer(self._flight, np.float32).reshape(length, -1).copy()
        slices[:, _FLAT_COLUMNS] *= self._pitch.sign
        frames = start + self._stride * np.arange(len(slices))
        slices[:, -1] = frames / TICK_RATE
        self._start, self.first_slice, self.path = start, 0, slices.tobytes()
        (inside,) = np.nonzero(np.abs(slices[:, 1]) > GOAL_LINE)
        self.threat = None
        if inside.size:
            self.threat = Threat(int(slices[inside[0], 1] > 0), int(frames[inside[0]]))

    def _fly(self, count: int) -> None:
        """Add slices. The arena's ball is always at the flight's last."""
        step, get_state = self._arena.step, self._arena.ball.get_state
        slices = [self._flight]
        for _ in range(count):
            step(self._stride)
            slices.append(_motion(get_state()))
        self._flight = b"".join(slices)


def _motion(ball: RocketSim.BallState) -> bytes:
    return _MOTION.pack(*ball.pos.as_tuple(), *ball.vel.as_tuple(), *ball.ang_vel.as_tuple())
