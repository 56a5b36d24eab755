"""The two ways to choose a strike: by rehearsal, or on the pipeline's word alone."""

import math
from typing import Protocol

from tangent.control.controls import Controls
from tangent.reach import eta
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped, outdated
from tangent.strikes.proposals import Proposer
from tangent.strikes.styles import sound_style
from tangent.world import World

_ATTEMPTS = 6  # ETAs a tick
_LATE = 0.15  # s behind a strike at which it is given up


class Striker(Protocol):
    dropped: Dropped | None  # why the last strike was given up

    def catch_up(self, world: World) -> World:
        """The world as it will be when the controls chosen now begin to act."""

    def choose(self, world: World, race: Race, effort: float) -> Choice | None:
        """The strike to go for. `effort` is the share of the usual budget to spend."""

    def record(self, controls: Controls) -> None:
        """Note what was sent in answer to this tick's packet."""


class PlainStriker:
    """Takes the pipeline's first proposal, and keeps it until a named reason ends it."""

    def __init__(self) -> None:
        self.dropped: Dropped | None = None
        self._choice: Choice | None = None

    def catch_up(self, world: World) -> World:
        return world

    def record(self, controls: Controls) -> None:
        pass

    def choose(self, world: World, race: Race, effort: float) -> Choice | None:
        if self._choice and (reason := self._reason_to_drop(self._choice, world, race)):
            self._choice, self.dropped = None, reason
        if self._choice is None and effort:
            style = sound_style(world, race)
            if race.their_time < race.mine.time + 0.5 or race.heading_into(-world.me.attacks):
                style = style._replace(cut=math.pi, wait=0.0, highest=560.0, haste=0.0)
            proposer = Proposer(world, race, style)
            strike = next(filter(None, (proposer.attempt() for _ in range(_ATTEMPTS))), None)
            self._choice = Choice(strike, 0.0) if strike else None
        return self._choice

    def _reason_to_drop(self, choice: Choice, world: World, race: Race) -> Dropped | None:
        strike = choice.strike
        if not world.live or strike.time > race.path.end:
            return Dropped.RESET
        if reason := outdated(strike, world, race.path):
            return reason
        if world.me.on_wheels and not strike.in_flight(world.time):
            arrival = world.time + eta.plan(world.me, strike.route._replace(reach=60.0)).time
            return Dropped.MISSES if arrival > strike.time + _LATE else None
        return None
