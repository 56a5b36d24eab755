"""Teammates getting in each other's way: double commits and bumps."""

from dataclasses import dataclass

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame
from tangent_lab.scenarios.commits import double_commit

_ONE_INCIDENT = 2 * TICK_RATE  # ticks
_SAMPLE_EVERY = 4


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
