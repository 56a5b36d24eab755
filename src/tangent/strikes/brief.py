"""What the search is asked for, and what it asks of a kind of plan."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Flag, auto
from random import Random
from typing import NamedTuple

from tangent.control.plan import Plan
from tangent.reach.race import Race
from tangent.tunable import tuned
from tangent.world import World


@dataclass(frozen=True)
class StrikeTuning:
    aerials: bool = tuned(True, 0, 1, "", "fly for high balls")
    carry: bool = tuned(True, 0, 1, "", "catch, carry and flick")
    catch_room: float = tuned(0.2, 0.1, 2.0, "s", "lead over the opponent that a catch needs")
    carry_speed: float = tuned(2200.0, 1000.0, 2200.0, "uu/s", "speed of a carry's run-up")


class Purpose(Flag):
    """What the chosen behaviour wants done with the ball."""

    HIT = auto()  # shoot, clear or challenge
    SAVE = auto()  # get in the way of a shot
    CATCH = auto()  # take it under control
    RELEASE = auto()  # send it on from our roof


class Brief(NamedTuple):
    world: World
    race: Race  # whose path is the predicted ball to plan against
    tuning: StrikeTuning
    parent: Plan | None  # the proposal that the best plan grew from, once it is time to refine
    could_win: Callable[[float], bool]  # whether a touch at this game time is worth proposing


class Kind(NamedTuple):
    """`propose` yields None for each attempt that fails, and nothing at all to pass its turn.

    `sound` gives one plan that can be trusted unrehearsed, for a bot that has no simulator.
    """

    purposes: Purpose
    propose: Callable[[Brief, Random], Iterator[Plan | None]]
    cost: int = 35  # simulated ticks that an attempt is charged as
    sound: Callable[[World, Race, StrikeTuning], Plan | None] | None = None
