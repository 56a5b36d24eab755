"""What the search is asked to do on one tick."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tangent.reach.race import Race
from tangent.strikes.brief import Kind
from tangent.value.evaluator import Evaluator
from tangent.world import World

if TYPE_CHECKING:
    from tangent.tuning import Tuning


class Task(NamedTuple):
    world: World
    race: Race  # whose path is the predicted ball: flying free, carried, or yet to be shot
    kinds: Sequence[Kind]
    evaluator: Evaluator
    tuning: "Tuning"
    driving: bool = True  # whether the best plan is being driven, or only kept ready
    effort: float = 1.0  # share of the usual budget to spend
