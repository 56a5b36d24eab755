"""Why each goal was conceded, and the moment from which to replay it as a scenario."""

from collections import deque
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame, Phase
from tangent_lab.scenarios.layout import Ball, Car, Layout
from tangent_lab.scenarios.snapshot import snapshot

# A goal may have several; the first in this order is its main one.
CAUSES = ("kickoff", "own goal", "carry", "lost challenge", "caught upfield", "no boost", "other")

_SAMPLE_EVERY = 6  # ticks, as are the times below
_MEMORY = 15 * TICK_RATE
_KICKOFF_GOAL = 8 * TICK_RATE  # from the first touch; a ball won off the side wall takes over 5 s
_BUILD_UP = 3 * TICK_RATE  # before the decisive touch
_TOGETHER = TICK_RATE // 4  # two touches this close are one challenge
_CARRY = 0.7 * TICK_RATE  # with the ball on a roof
_CHALLENGE_REACH = 300.0  # uu from the ball
_LOW_BOOST = 15


class _Moment(NamedTuple):
    frame: int
    layout: Layout
    settled: bool  # every car on its wheels, so that no jump is lost when the state is set


class _Touch(NamedTuple):
    frame: int
    team: int
    turned_in: int | None  # the team whose net the ball is now bound for, and was not before


@dataclass(frozen=True)
class Goal:
    """`start` is in the match's own axes and car order, as it stood on the first of `frames`."""

    against: int  # team
    causes: tuple[str, ...]
    start: Layout
    frames: range  # from the start to the goal
    from_kickoff: bool


class GoalWatcher:
    def __init__(self, teams: list[int]) -> None:
        self.goals: list[Goal] = []
        self._teams = teams
        self._moments: deque[_Moment] = deque(maxlen=_MEMORY // _SAMPLE_EVERY)
        self._touches: list[_Touch] = []
        self._first: _Moment | None = None  # since the last goal
        self._kicked_off = False  # or else it was a duel's start
        self._bound_for: int | None = None

    def __call__(self, frame: Frame) -> None:
        if frame.live and self._first is None:
            self._first, self._kicked_off = _moment(frame), frame.phase is Phase.KICKOFF
            self._moments.append(self._first)
        if self._first is None:
            return
        bound_for = frame.threat.team if frame.threat else None
        for index in frame.touches:
            turned_in = bound_for if bound_for != self._bound_for else None
            self._touches.append(_Touch(frame.number, self._teams[index], turned_in))
        self._bound_for = bound_for
        if frame.number % _SAMPLE_EVERY == 0:
            self._moments.append(_moment(frame))
        if frame.phase is Phase.GOAL:
            against = int(frame.packet.game_ball.physics.location.y > 0)
            self.goals.append(self._explain(frame.number, against, self._first))
            self._first, self._touches = None, []
            self._moments.clear()

    def _explain(self, now: int, team: int, first: _Moment) -> Goal:
        """The decisive touch is the last that turned the ball in; failing that, the last of all."""
        touches = self._touches or [_Touch(first.frame, 1 - team, None)]
        decisive = next((t for t in reversed(touches) if t.turned_in == team), touches[-1])
        theirs = [touch.frame for touch in touches if touch.team != team]
        build_up = [m for m in self._moments if 0 <= decisive.frame - m.frame <= _BUILD_UP]
        ball, defenders = self._defence(decisive.frame, team)
        last_man = min(defenders, key=lambda car: car.at[1])
        holds = {
            "kickoff": self._kicked_off and now - touches[0].frame <= _KICKOFF_GOAL,
            "own goal": decisive.turned_in == decisive.team == team
            and not any(frame >= decisive.frame - _TOGETHER for frame in theirs),
            "carry": sum(self._carried(m, team) for m in build_up) * _SAMPLE_EVERY >= _CARRY,
            "lost challenge": any(
                self._contested(frame, team)
                for frame in theirs
                if -_TOGETHER <= decisive.frame - frame <= _BUILD_UP
            ),
            "caught upfield": last_man.at[1] > ball.at[1],
            "no boost": last_man.boost < _LOW_BOOST,
        }
        causes = tuple(cause for cause in CAUSES if holds.get(cause)) or ("other",)
        start = self._start(decisive.frame - _BUILD_UP)
        if holds["kickoff"] or start.frame <= touches[0].frame:
            start = first
        from_kickoff = self._kicked_off and start is first
        return Goal(team, causes, start.layout, range(start.frame, now), from_kickoff)

    def _defence(self, frame: int, team: int) -> tuple[Ball, list[Car]]:
        """The ball and the team's cars at that frame, seen as if the team were blue."""
        layout = min(self._moments, key=lambda moment: abs(moment.frame - frame)).layout
        ball, cars = layout.turned() if team else layout
        return ball, [car for car, its in zip(cars, self._teams, strict=True) if its == team]

    def _contested(self, frame: int, team: int) -> bool:
        ball, defenders = self._defence(frame, team)
        return any(dist(car.at, ball.at) < _CHALLENGE_REACH for car in defenders)

    def _carried(self, moment: _Moment, defending: int) -> bool:
        ball, cars = moment.layout
        return any(
            team != defending
            and dist(car.at[:2], ball.at[:2]) < 150
            and 100 < ball.at[2] - car.at[2] < 220
            for car, team in zip(cars, self._teams, strict=True)
        )

    def _start(self, frame: int) -> _Moment:
        earlier = [m for m in reversed(self._moments) if m.frame <= frame] or [self._moments[0]]
        recent = earlier[: _BUILD_UP // _SAMPLE_EVERY]
        return next((moment for moment in recent if moment.settled), earlier[0])


def _moment(frame: Frame) -> _Moment:
    cars = frame.packet.game_cars[: frame.packet.num_cars]
    settled = all(car.has_wheel_contact and not car.is_demolished for car in cars)
    return _Moment(frame.number, snapshot(frame.packet), settled)
