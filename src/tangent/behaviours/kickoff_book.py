"""The kickoffs that Tangent knows, and how each has fared in this match.

`tangent fit kickoffs` finds the finishes, and the `from_kickoff` duel gives each its prior: its
expected worth in goals. A finish that needs a head start is worth nothing without one, so
`if_level` is set by trial against a bot that is as quick as we are.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tangent.control.kickoff import BACK, CORNER, OFF_CENTRE, Finish, RunUp, gap_to_ball
from tangent.physics.rules import STANDARD
from tangent.reach.race import Race
from tangent.value.standing import standing
from tangent.world import Car, World

JUDGED_AFTER = 3.0  # s from the first touch
_GOAL_WINDOW = 8.0  # s in which a goal is put down to the kickoff
_PRIOR_WEIGHT = 3.0  # kickoffs, so that one unlucky bounce does not retire a good variant
_FIRST_LOOK, _LAST_LOOK = 0.4, 0.15  # s before our touch
_LEVEL = 0.04  # s by which a car may be later, and still be level
_LEAST_BOOST = 25.0  # of the 33 that a car starts with
_LIKENESS = 0.03  # share by which a rule may differ: sources put the ball's radius up to 2% apart


class Variant(NamedTuple):
    run_up: RunUp
    finish: Finish
    prior: float
    if_level: float = 0.0  # the prior against a car that is at the ball as soon as ours


VARIANTS = (
    Variant(CORNER, Finish(-70.0, 0.07, 0.07, 1.2, -150.0), 0.3),
    Variant(CORNER, Finish(-10.0, 0.0, swing=-350.0), 0.25),
    Variant(CORNER, Finish(40.0, 0.13, 0.0, 0.1), 0.1, 0.12),
    Variant(OFF_CENTRE, Finish(75.0, 0.07, 0.08, -0.3, 500.0), 0.3),
    Variant(OFF_CENTRE, Finish(10.0, 0.13, 0.0, -1.2), 0.25),
    Variant(OFF_CENTRE, Finish(30.0, 0.22, 0.03, -1.3), 0.0, 0.15),
    Variant(BACK, Finish(60.0, 0.12, 0.04, -1.2, 100.0), 0.55, 0.55),
    Variant(BACK, Finish(50.0, 0.08, 0.08, -1.4, 200.0), 0.45, 0.45),
    Variant(BACK, Finish(-95.0, 0.16, 0.0, 0.7), 0.2, 0.2),
)
MOST_FINISHES = max(Counter(variant.run_up for variant in VARIANTS).values())  # for one spawn


def is_made_for(car: Car) -> bool:
    """Whether this match's physics, and the car's boost, are those that the book was fitted to."""
    rules = car.rules
    alike = (
        math.isclose(getattr(rules, name), getattr(STANDARD, name), rel_tol=_LIKENESS)
        for name in ("gravity", "ball_radius", "ground_boost", "air_boost")
    )
    return not rules.unmodelled and all(alike) and car.boost >= _LEAST_BOOST


def _time_to_ball(car: Car, world: World) -> float:
    closing = car.velocity.dot((world.ball.position - car.position).flat().unit())
    return gap_to_ball(car, world.ball.position) / max(closing, 1.0)


def believed(prior: float, results: Sequence[float]) -> float:
    """The worth of a finish that has had these results."""
    return (prior * _PRIOR_WEIGHT + sum(results)) / (_PRIOR_WEIGHT + len(results))


class KickoffBook:
    def __init__(self) -> None:
        self._results: dict[Variant, list[float]] = defaultdict(list)
        self._pending: tuple[Variant, float, int] | None = None  # with its time and our lead
        self._judged = False
        self._level: dict[RunUp, bool] = {}  # as the last kickoff from each spawn was

    def best(self, run_up: RunUp, fixed: int = 0) -> Variant:
        """`fixed` counts from 1 among this run-up's variants, and 0 takes the best so far."""
        variants = [variant for variant in VARIANTS if variant.run_up == run_up]
        if fixed:
            return variants[min(fixed, len(variants)) - 1]

        def record(variant: Variant) -> float:
            prior = variant.if_level if self._level.get(run_up) else variant.prior
            return believed(prior, self._results[variant])

        return max(variants, key=record)

    def time_opponents(self, run_up: RunUp, world: World) -> None:
        """Called on the way to the ball. The last look before the finish is the one that counts."""
        ours = _time_to_ball(world.me, world)
        if _LAST_LOOK < ours < _FIRST_LOOK:
            theirs = min((_time_to_ball(car, world) for car in world.opponents), default=math.inf)
            self._level[run_up] = theirs < ours + _LEVEL

    def taken(self, variant: Variant, world: World) -> None:
        self._pending = variant, world.time, world.score[0] - world.score[1]
        self._judged = False
        self._results[variant].append(0.0)

    def watch(self, world: World, race: Race) -> None:
        """Score the last kickoff by who has the ball, or by a goal if one soon follows."""
        if self._pending is None:
            return
        variant, time, lead = self._pending
        goals, since = world.score[0] - world.score[1] - lead, world.time - time
        if goals or not 0.0 <= since < _GOAL_WINDOW:
            self._results[variant][-1] = goals or self._results[variant][-1]
            self._pending = None
        elif since > JUDGED_AFTER and race.opponents and not self._judged:
            ours = min((race.mine, *race.teammates), key=lambda found: found.time)
            self._results[variant][-1] = standing(ours, race.opponents[0], race.path)
            self._judged = True
