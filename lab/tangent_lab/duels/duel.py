"""A duel: one phase of play, as a random start and a time limit."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tangent_lab.errors import LabError
from tangent_lab.scenarios.layout import Layout

# Given the cars a team. The layout has blue's cars first; None rejects an unfair draw.
Start = Callable[[Random, int], Layout | None]

_MOST_DRAWS = 1000


@dataclass(frozen=True)
class Duel:
    name: str
    summary: str
    start: Start
    seconds: float = 10.0
    facing: bool = False  # the bot under test takes orange's place in the layout
    paired: bool = False  # seeds 2n and 2n + 1 share a start, with the bots changing places
    on_roof: bool = False  # the ball is lowered onto the first car, whatever that car's body
    kickoff: bool = False  # it begins with a countdown

    def start_seed(self, seed: int) -> int:
        """Episodes that share this are not independent."""
        return seed - seed % 2 if self.paired else seed

    def layout(self, seed: int, size: int) -> Layout:
        """Blue's cars first, for a bot under test that plays orange on odd seeds."""
        rng = Random(self.start_seed(seed))
        for _ in range(_MOST_DRAWS):
            if (layout := self.start(rng, size)) is not None:
                break
        else:
            raise LabError(f"Duel {self.name} rejected {_MOST_DRAWS} draws in a row.")
        if not self.is_turned(seed):
            return layout
        ball, cars = layout.turned()
        return Layout(ball, [*cars[size:], *cars[:size]])

    def is_turned(self, seed: int) -> bool:
        """Whether the start's first car plays orange."""
        return not self.paired and self.facing != bool(seed % 2)
