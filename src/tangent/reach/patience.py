"""An opponent wins the race only while it runs it: one that could take the ball, and does not,
is credited with a later and later touch, until it gains on the ball or the ball is hit."""

import math
from dataclasses import dataclass

from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3, flat_distance
from tangent.reach.intercept import Intercept
from tangent.world import World

_GRACE = 1.0  # s that it may dawdle unpunished, as in turning or waiting for a bounce
_STANDING = 150.0  # uu/s
_MOVING_SHARE = 0.3  # of the time counts while it drives about, as it may be lining up
_PENALTY = 3.0  # s added to its time for each second more
_PROGRESS = 150.0  # uu nearer to the ball than it has yet been
_WITH_BALL = 300.0  # uu from a moving ball
_DEFERRING = 1.0  # s of lead, short of which we would give way to it
_STRUCK = 40.0  # uu/s of change in the ball's flat velocity between two packets


@dataclass
class _Record:
    nearest: float = math.inf  # uu from the ball
    dawdled: float = 0.0  # s


class Patience:
    def __init__(self) -> None:
        self._records: dict[int, _Record] = {}
        self._time, self._velocity = math.inf, Vec3()

    def discount(
        self, world: World, opponents: tuple[Intercept, ...], my_time: float
    ) -> tuple[Intercept, ...]:
        """The opponents' times as they are to be believed, the quickest first."""
        passed, self._time = clamp(world.time - self._time, 0.0, 0.1), world.time
        if not world.live or flat_distance(world.ball.velocity, self._velocity) > _STRUCK:
            self._records.clear()
        self._velocity = world.ball.velocity
        believed = []
        for found in opponents:
            record = self._records.setdefault(found.runner.car.slot, _Record())
            gap = flat_distance(found.runner.car.position, found.ball)
            moving = found.runner.car.velocity.length() > _STANDING
            with_ball = gap < _WITH_BALL and world.ball.velocity.length() > _STRUCK
            if with_ball or gap < record.nearest - _PROGRESS:
                record.nearest, record.dawdled = gap, 0.0
            time = found.time + _PENALTY * max(0.0, record.dawdled - _GRACE)
            if time < my_time + _DEFERRING and found.ball.z < 300.0:
                record.dawdled += passed * (_MOVING_SHARE if moving else 1.0)
            believed.append(found._replace(time=time) if time != found.time else found)
        return tuple(sorted(believed, key=lambda found: found.time))
