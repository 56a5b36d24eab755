"""What the search is asked to do on one tick."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tangent.reach.race import Race
from tangent.sim.rival import RivalTuning
from tangent.strikes.brief import Kind, StrikeTuning
from tangent.tunable import tuned
from tangent.value.evaluator import Evaluator
from tangent.world import World


@dataclass(frozen=True)
class SearchTuning(StrikeTuning, RivalTuning):
    seed: int = tuned(0, 0, 2**32 - 1, "", "seed of its random numbers")
    rehearsal_ticks: int = tuned(210, 50, 2000, "ticks", "physics ticks simulated per frame")
    exploration: float = tuned(0.4, 0.1, 0.8, "", "share of rehearsals spent on new proposals")
    switch_margin: float = tuned(0.005, 0.0, 0.1, "goals", "lead that replaces the best plan")
    ambition: float = tuned(0.2, 0.0, 0.5, "goals", "lead that a proposal must be capable of")


class Task(NamedTuple):
    world: World
    race: Race  # whose path is the predicted ball: flying free, carried, or yet to be shot
    kinds: Sequence[Kind]
    evaluator: Evaluator
    tuning: SearchTuning
    driving: bool = True  # whether the best plan is being driven, or only kept ready
    effort: float = 1.0  # share of the usual budget to spend
