"""The two ways to choose a plan: by rehearsal, or on the pipeline's word alone."""

import math
from typing import Protocol

from tangent.control.controls import Controls
from tangent.reach import eta
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped, outdated
from tangent.strikes.hit.proposals import Proposer
from tangent.strikes.hit.styles import sound_style
from tangent.world import World

_ATTEMPTS = 6  # ETAs a tick
_LATE = 0.15  # s behind a plan at which it is given up


class Chooser(Protocol):
    dropped: Dropped | None  # why the last plan was given up

    def catch_up(self, world: World) -> World:
        """The world as it will be when the controls chosen now begin to act."""

    def choose(self, world: World, race: Race, effort: float) -> Choice | None:
        """The plan to go for. `effort` is the share of the usual budget to spend."""

    def record(self, controls: Controls) -> None:
        """Note what was sent in answer to this tick's packet."""


class PlainChooser:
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
            plan = next(filter(None, (proposer.attempt() for _ in range(_ATTEMPTS))), None)
            self._choice = Choice(plan, 0.0) if plan else None
        return self._choice

    def _reason_to_drop(self, choice: Choice, world: World, race: Race) -> Dropped | None:
        plan = choice.plan
        if not world.live or plan.time > race.path.end:
            return Dropped.RESET
        if reason := outdated(plan, world, race.path):
            return reason
        if world.me.on_wheels and not plan.in_flight(world.time):
            arrival = world.time + eta.plan(world.me, plan.route._replace(reach=60.0)).time
            return Dropped.MISSES if arrival > plan.time + _LATE else None
        return None
