"""What each stage made of one tick, and the reasons in a form that can be shown."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tangent.behaviours.base import Decision, Situation
from tangent.control.controls import Controls
from tangent.control.route import Route
from tangent.search.choice import Choice, Dropped


class Thought(NamedTuple):
    situation: Situation
    decision: Decision
    route: Route
    choice: Choice | None  # the plan being driven
    controls: Controls
    dropped: Dropped | None  # why the last plan was given up
    best: Choice | None  # the search's, driven or not
    challengers: Sequence[Choice]
    verdicts: Callable[[Situation], dict[str, bool]]  # whether each behaviour applies

    def explain(self) -> dict[str, object]:
        """Ready for JSON, and good until the next tick. Asking changes nothing."""
        now = self.situation.world.time
        rivals = [choice for choice in self.challengers if choice.plan.end > now]
        second = max((c for c in rivals if c.connects), key=lambda c: c.score, default=None)

        def outline(choice: Choice) -> dict[str, object]:
            score = round(choice.score, 3) if choice.connects else None
            return {
                "kind": choice.plan.name,
                "in": round(choice.plan.time - now, 2),
                "score": score,
            }

        def in_full(choice: Choice) -> dict[str, object]:
            terms = {name: round(worth, 3) for name, worth in choice.terms.items()}
            return outline(choice) | {"terms": {name: v for name, v in terms.items() if v}}

        verdicts = self.verdicts(self.situation).items()
        return {
            "behaviours": [{"label": label, "applies": bool(holds)} for label, holds in verdicts],
            "chosen": self.decision.label,
            "plans": [outline(choice) for choice in (self.best, *rivals) if choice],
            "winner": in_full(self.best) if self.best else None,
            "runner_up": in_full(second) if self.best and second else None,
        }
