"""Where to meet an opponent's hit: square in its way, as near the ball as there is time for."""

from typing import NamedTuple

from tangent.physics.vectors import Vec3
from tangent.reach.intercept import Runner
from tangent.reach.their_strike import SHOT_SPEED

_GAPS = (0.0, 60.0, 130.0, 220.0, 330.0, 460.0, 620.0, 800.0, 1000.0)  # uu
_TOUCH = 150.0  # uu between the car's origin and the ball
_AIR_PUSH = 150.0  # uu/s that boost adds to a short flight, on average
_SLOWEST = 300.0  # uu/s


class Meeting(NamedTuple):
    spot: Vec3  # on the floor, beneath the car's origin
    gap: float  # uu that the ball flies before it meets the car
    due: float  # game time at which it does
    arrival: float  # the car's soonest

    @property
    def is_in_time(self) -> bool:
        return self.arrival < self.due

    @property
    def flight(self) -> float:
        """Seconds from their hit."""
        return self.gap / SHOT_SPEED


def meeting(ball: Vec3, time: float, line: Vec3, runner: Runner) -> Meeting:
    """Of a ball that is hit along `line` at this game time. The furthest, if none is in time."""
    for gap in _GAPS:
        spot = (ball + line * (gap + _TOUCH)).flat()
        found = Meeting(spot, gap, time + gap / SHOT_SPEED, _arrival(runner, spot))
        if found.is_in_time:
            break
    return found


def _arrival(runner: Runner, spot: Vec3) -> float:
    """A car that has jumped gets there in the air."""
    car = runner.car
    if car.on_wheels:
        return runner.ready + runner.drive_time(spot.x, spot.y)
    way = (spot - car.position).flat()
    return runner.time + way.length() / max(car.velocity.dot(way.unit()) + _AIR_PUSH, _SLOWEST)
