"""Plays a match again from its tape, and hands the cars to the bots shortly before a goal.

What a bot does depends on all that it has seen, so to repeat itself it must ride along from the
start of the match, seeing every packet while the tape drives. A bot whose answers leave the tape
has changed and gains nothing by that, so then the bots are woken only just before they take over.
"""

import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tangent_lab.host.bots import Bot, Player
from tangent_lab.host.conditions import SHAPING_PLAY, TICK_RATE, Conditions
from tangent_lab.host.frame import Frame
from tangent_lab.host.link import Health
from tangent_lab.host.protocol import plain_state
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.host.tape import Tape
from tangent_lab.scenarios.layout import Layout
from tangent_lab.scenarios.snapshot import snapshot

_LEAD_IN = 3 * TICK_RATE  # ticks for which woken bots watch before they drive
_LATEST_HANDOVER = TICK_RATE  # after the start, and no more than half way to the goal
_GOLDEN = 0.6180339887  # successive multiples spread evenly over 0 to 1


class ChangedBotError(Exception):
    """A bot's answers left the tape before the goal's start."""


class OffTapeError(Exception):
    """The tape does not lead to the goal's start."""


class Opening(NamedTuple):
    """How a duel began, in its own axes and car order."""

    layout: Layout
    kickoff: bool

    def begin(self, session: Session) -> None:
        session.open_with(plain_state(self.layout.game_state()), kickoff=self.kickoff)


@dataclass(frozen=True)
class MatchRecord:
    """A match or a duel as far as one goal. `teams` and `car_ids` are by car."""

    seed: int
    rules: Rules
    conditions: Conditions
    teams: tuple[int, ...]
    car_ids: tuple[int, ...]
    against: int  # the team that conceded
    start: int  # ticks into the tape at which the goal's layout stood
    controls: bytes  # the tape, deflated
    opening: Opening | None = None  # of a duel
    as_the_game: bool = True  # or else flips, boost and bumps were left to RocketSim

    def players(self, ours: Sequence[Bot], theirs: Sequence[Bot]) -> list[Player]:
        """These bots, in the match's own cars."""
        waiting = {self.against: iter(ours), 1 - self.against: iter(theirs)}
        return [
            Player(replace(next(waiting[team]), car_ids=(car_id, car_id)), team)
            for team, car_id in zip(self.teams, self.car_ids, strict=True)
        ]

    def conditions_for(self, asked: Conditions, typed: Collection[str]) -> Conditions:
        """The match's own, except where `asked` was `typed` or is not the default."""
        kept = {
            name: getattr(self.conditions, name)
            for name in SHAPING_PLAY
            if name not in typed and getattr(asked, name) == getattr(Conditions, name)
        }
        return replace(asked, **kept)


def as_conceded_by(against: int, layout: Layout, teams: Sequence[int]) -> Layout:
    """A match's layout as if the team that conceded were blue, and its cars came first."""
    ball, cars = layout.turned() if against else layout
    order = sorted(range(len(cars)), key=lambda index: teams[index] != against)
    return Layout(ball, [cars[index] for index in order])


class TapeDriver:
    """A session's first observer. `seed` picks the handover: 0 is the goal's start itself."""

    def __init__(
        self, session: Session, record: MatchRecord, layout: Layout, seed: int, *, ride_along: bool
    ) -> None:
        self.faithful = ride_along  # every answer since the match began has been the tape's
        self._session, self._record, self._layout = session, record, layout
        self._tape = Tape(len(record.teams), zlib.decompress(record.controls))
        latest = min(_LATEST_HANDOVER, (len(self._tape) - record.start) // 2)
        self._handover = record.start + round(seed * _GOLDEN % 1 * latest)
        self._wake = 0 if ride_along else record.start - _LEAD_IN
        self._tick = -1
        self._as_the_game = record.as_the_game
        session.bots_asleep = self._wake > 0
        if not self._as_the_game:
            session.pitch.follow_the_game(False)

    @property
    def started(self) -> bool:
        return self._tick >= self._record.start

    def __call__(self, frame: Frame) -> None:
        self._tick += 1
        self._session.bots_asleep = self._tick + 1 < self._wake
        if self._tick == self._record.start:
            if not self._stands_as_saved(frame):
                raise OffTapeError
            for link in self._session.links:
                link.health = Health()  # only what follows is the run's
        if self._tick >= len(self._tape):
            return
        taped = self._tape.at(self._tick)
        if self.faithful and frame.controls != taped:
            if not self.started:
                raise ChangedBotError
            self.faithful = False
        if self._tick < self._handover:
            frame.controls[:] = taped
        elif not (self.faithful or self._as_the_game):  # the tape's physics have done their job
            self._as_the_game = True
            self._session.pitch.follow_the_game(True)

    def _stands_as_saved(self, frame: Frame) -> bool:
        seen = as_conceded_by(self._record.against, snapshot(frame.packet), self._record.teams)
        return np.allclose(_numbers(seen), _numbers(self._layout), rtol=0, atol=0.01)


def _numbers(layout: Layout) -> NDArray[np.float64]:
    return np.hstack([part for body in (layout.ball, *layout.cars) for part in body])
