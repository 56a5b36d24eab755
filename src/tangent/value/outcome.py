"""What the evaluator is asked about, and the shape of a term."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from tangent.control.plan import Plan
from tangent.physics.ball_path import BallPath
from tangent.reach.race import Race
from tangent.world import Car, World

Settings = TypeVar("Settings", contravariant=True)

Worth = dict[str, float]  # goals by name, to be added up: 1 scores and -1 concedes


class Outcome(NamedTuple):
    """Where a rehearsed touch leads."""

    world: World  # as things stand when the choice is made
    race: Race
    time: float  # of the touch, in game seconds
    car: Car  # ours, as the path starts
    path: BallPath  # of the struck ball
    plan: Plan
    rival: Car | None = None  # an opponent that was rehearsed too, likewise


def _nothing(time: float, world: World, race: Race, tuning: object) -> float:
    return 0.0


class Term(NamedTuple, Generic[Settings]):
    """One consideration. `ceiling` is the most that it can give to any touch at a game time.

    The search relies on that to skip hopeless plans. A term that only charges needs none.
    """

    worth: Callable[[Outcome, Settings], Worth]
    ceiling: Callable[[float, World, Race, Settings], float] = _nothing
