"""The kickoffs that Tangent knows, and how each has fared in this match.

`tangent fit kickoffs` makes such a table and measures this one beside it, but does not give these
very numbers: they come from a like search whose code was not kept, and have held up in matches.
A prior is a variant's expected worth in goals, and counts as one kickoff's experience.
"""

import math
from collections import defaultdict
from typing import NamedTuple

from tangent.control.kickoff import BACK, CORNER, OFF_CENTRE, Finish, RunUp
from tangent.physics.field import HALF_LENGTH
from tangent.physics.rules import STANDARD
from tangent.reach.race import Race
from tangent.world import Car, World

JUDGED_AFTER = 3.0  # s from the first touch
_GOAL_WINDOW = 8.0  # s in which a goal is put down to the kickoff
_LEAST_BOOST = 25.0  # of the 33 that a car starts with
_LIKENESS = 0.03  # share by which a rule may differ: sources put the ball's radius up to 2% apart


class Variant(NamedTuple):
    run_up: RunUp
    finish: Finish
    prior: float


VARIANTS = (
    Variant(CORNER, Finish(40.0, 0.13, 0.0, 0.1), 0.12),
    Variant(CORNER, Finish(-70.0, 0.08, 0.0, 0.5), 0.11),
    Variant(CORNER, Finish(-20.0, 0.17, 0.1), 0.02),
    Variant(OFF_CENTRE, Finish(30.0, 0.22, 0.03, -1.3), 0.15),
    Variant(OFF_CENTRE, Finish(-10.0, 0.13, 0.1), 0.05),
    Variant(OFF_CENTRE, Finish(-40.0, 0.0), 0.0),
    Variant(BACK, Finish(40.0, 0.1, 0.0, -1.3), 0.08),
    Variant(BACK, Finish(10.0, 0.13, 0.0, -0.8), 0.06),
    Variant(BACK, Finish(0.0, 0.15), 0.02),
)


def is_made_for(car: Car) -> bool:
    """Whether this match's physics, and the car's boost, are those that the book was fitted to."""
    rules = car.rules
    alike = (
        math.isclose(getattr(rules, name), getattr(STANDARD, name), rel_tol=_LIKENESS)
        for name in ("gravity", "ball_radius", "ground_boost", "air_boost")
    )
    return not rules.unmodelled and all(alike) and car.boost >= _LEAST_BOOST


def standing(our_lead: float, upfield: float) -> float:
    """In goals: being first to the ball by so many seconds, with it so many uu into their half."""
    return 0.25 * math.tanh(our_lead) + 0.2 * upfield / HALF_LENGTH


class KickoffBook:
    def __init__(self) -> None:
        self._results: dict[Variant, list[float]] = defaultdict(list)
        self._pending: tuple[Variant, float, int] | None = None  # with its time and our lead
        self._judged = False

    def best(self, run_up: RunUp) -> Variant:
        def record(variant: Variant) -> float:
            results = self._results[variant]
            return (variant.prior + sum(results)) / (1 + len(results))

        return max((variant for variant in VARIANTS if variant.run_up == run_up), key=record)

    def taken(self, variant: Variant, world: World) -> None:
        self._pending = variant, world.time, world.score[0] - world.score[1]
        self._judged = False
        self._results[variant].append(0.0)

    def watch(self, world: World, race: Race) -> None:
        """Score the last kickoff by who has the ball, and again if a goal soon follows."""
        if self._pending is None:
            return
        variant, time, lead = self._pending
        goals, since = world.score[0] - world.score[1] - lead, world.time - time
        if goals or not 0.0 <= since < _GOAL_WINDOW:
            self._results[variant][-1] += goals
            self._pending = None
        elif since > JUDGED_AFTER and not self._judged:
            ours = min(found.time for found in (race.mine, *race.teammates))
            upfield = world.ball.position.y * world.me.attacks
            self._results[variant][-1] = standing(race.their_time - ours, upfield)
            self._judged = True
