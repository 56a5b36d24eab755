"""Teammates getting in each other's way: double commits and bumps."""

from dataclasses import dataclass
from math import hypot

from rlbot.utils.structures.game_data_struct import GameTickPacket, PlayerInfo, Vector3

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame

_NEAR = 800.0  # uu from the ball
_CLOSING = 500.0  # uu/s towards it
_HEAD_ON = 0.8  # cosine of the angle between the car's velocity and the line to the ball
_ONE_INCIDENT = 2 * TICK_RATE  # ticks
_SAMPLE_EVERY = 4


def double_commit(packet: GameTickPacket, team: int) -> bool:
    """Whether two of the team are both near the ball and driving or flying straight at it."""
    ball = packet.game_ball.physics.location
    cars = packet.game_cars[: packet.num_cars]
    return sum(_going_for(car, ball) for car in cars if car.team == team) > 1


def _going_for(car: PlayerInfo, ball: Vector3) -> bool:
    at, velocity = car.physics.location, car.physics.velocity
    dx, dy, dz = ball.x - at.x, ball.y - at.y, ball.z - at.z
    distance = hypot(dx, dy, dz)
    if car.is_demolished or not 0 < distance < _NEAR:
        return False
    closing: float = (velocity.x * dx + velocity.y * dy + velocity.z * dz) / distance
    return closing > max(_CLOSING, _HEAD_ON * hypot(velocity.x, velocity.y, velocity.z))


@dataclass
class Teamwork:
    double_commits: int = 0
    bumps: int = 0
    live_seconds: float = 0.0


class TeamworkWatcher:
    """Events less than two seconds apart are one incident."""

    def __init__(self, team: int) -> None:
        self.teamwork = Teamwork()
        self._team = team
        self._last_commit = self._last_bump = -_ONE_INCIDENT

    def __call__(self, frame: Frame) -> None:
        if not frame.live:
            return
        self.teamwork.live_seconds += 1 / TICK_RATE
        for bumper, victim, _ in frame.bumps:
            cars = frame.packet.game_cars
            if cars[bumper].team == cars[victim].team == self._team:
                self.teamwork.bumps += frame.number - self._last_bump >= _ONE_INCIDENT
                self._last_bump = frame.number
        if frame.number % _SAMPLE_EVERY == 0 and double_commit(frame.packet, self._team):
            self.teamwork.double_commits += frame.number - self._last_commit >= _ONE_INCIDENT
            self._last_commit = frame.number
