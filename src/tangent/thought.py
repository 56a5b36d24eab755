"""What each stage made of one tick, and the reasons in a form that can be shown."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tangent.behaviours.base import Decision, Situation
from tangent.behaviours.selector import Selector
from tangent.control.controls import Controls
from tangent.control.route import Route
from tangent.physics import field
from tangent.physics.vectors import turn_between
from tangent.search.choice import Choice, Dropped

_SAME_PLAN = 0.3  # s by which varying a plan may have moved its touch


class Thought(NamedTuple):
    situation: Situation
    decision: Decision
    route: Route
    choice: Choice | None  # the plan being driven
    controls: Controls
    dropped: Dropped | None  # why the last plan was given up
    best: Choice | None  # the search's, driven or not
    challengers: Sequence[Choice]
    selector: Selector
    swerving: bool  # the controls were overruled, for fear of an own goal

    def explain(self) -> dict[str, object]:
        """Ready for JSON, and good until the next tick. Asking changes nothing.

        The winner is the plan being driven, and the runner-up one that it beat, both as they were
        scored then. If no plan is being driven, the runner-up is the best that was passed over.
        """
        now, best = self.situation.world.time, self.best
        rivals = [c for c in self.challengers if c.plan.end > now and (best or not c.connects)]
        winner, second = self._contest(rivals) if self.choice else (None, best)
        verdicts = self.selector.verdicts(self.situation).items()
        return {
            "behaviours": [{"label": label, "applies": bool(holds)} for label, holds in verdicts],
            "chosen": self.decision.label,
            "because": self._because(),
            "plans": [self._outline(choice) for choice in (best, *rivals) if choice],
            "winner": self._in_full(winner),
            "runner_up": self._in_full(second),
        }

    def _contest(self, rivals: Sequence[Choice]) -> tuple[Choice | None, Choice | None]:
        """The closest that the driven plan has won, against another kind if there was one."""
        assert self.choice is not None
        plan = self.choice.plan
        contests = [
            (won, lost)
            for lost in rivals
            if (won := lost.lost_to) and won.connects and lost.connects
            if won.plan.name == plan.name and abs(won.plan.time - plan.time) < _SAME_PLAN
        ]
        if not contests:
            return self.choice, None
        won, lost = min(contests, key=lambda c: (c[1].plan.name == plan.name, _deficit(c[1])))
        in_hand = {"in hand": self.situation.tuning.switch_margin} if won.score < lost.score else {}
        return Choice.of(won.plan, won.terms | in_hand, won.expected), lost

    def _because(self) -> str:
        world, race = self.situation.world, self.situation.race
        ours, theirs = (
            max(at - world.time, 0.0) for at in (self.situation.my_time, race.their_time)
        )
        remarks = [self.selector.reason(self.situation), f"We could touch the ball in {ours:.2f} s"]
        remarks[-1] += f", and they in {theirs:.2f} s." if race.opponents else "."
        if self.decision.aim and not self.choice:
            why = f": the last was dropped, as {self.dropped.value}" if self.dropped else ""
            remarks.append(f"It lines up until it has a plan{why}.")
        if self.swerving:
            remarks.append("It is swerving or braking, so as not to score an own goal.")
        return " ".join(remarks).strip()

    def _outline(self, choice: Choice) -> dict[str, object]:
        world, plan = self.situation.world, choice.plan
        detail = f"ball {plan.ball.z:.0f} uu up"
        if path := choice.expected:
            velocity = path.velocity(path.start)
            wide = turn_between(field.goal_centre(world.me.attacks) - plan.ball, velocity)
            way = f"{abs(math.degrees(wide)):.0f}\N{DEGREE SIGN} {'right' if wide > 0 else 'left'}"
            way = "on target" if path.ends_in(world.me.attacks) else f"{way} of their goal"
            detail += f", sent at {velocity.length():.0f} uu/s, {way}"
        outline: dict[str, object] = {
            "kind": plan.name,
            "detail": detail,
            "in": round(plan.time - world.time, 2),
            "score": round(choice.score, 3) if choice.connects else None,
        }
        beaten = choice.connects and choice.lost_to and choice.lost_to.connects
        return outline | {"behind": round(_deficit(choice), 3)} if beaten else outline

    def _in_full(self, choice: Choice | None) -> dict[str, object] | None:
        if choice is None:
            return None
        terms = {name: round(worth, 3) for name, worth in choice.terms.items()}
        return self._outline(choice) | {"terms": {name: v for name, v in terms.items() if v}}


def _deficit(lost: Choice) -> float:
    """In goals, behind the plan that it lost to."""
    return max(lost.lost_to.score - lost.score, 0.0) if lost.lost_to else 0.0
