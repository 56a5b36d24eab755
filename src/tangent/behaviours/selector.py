"""The behaviour selector: once a tick, always a label and a target."""

import math

from tangent.behaviours.back_up import Guard, Support
from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.carry import Carry, Catch
from tangent.behaviours.chase import Chase, TrackBall, go_for_ball
from tangent.behaviours.defend import Defend
from tangent.behaviours.demolish import Demolish
from tangent.behaviours.errands import GetBoost, GetOffWall
from tangent.behaviours.kickoff import TakeKickoff
from tangent.behaviours.leap import LeapAtHit
from tangent.behaviours.let_it_in import LetItIn
from tangent.behaviours.modes import Strike
from tangent.behaviours.patrol import Patrol
from tangent.behaviours.save import Save
from tangent.strikes.brief import Purpose

MINIMUM_TIME = 0.22  # s that a label lasts, unless play restarts


class Selector:
    def __init__(self) -> None:
        defend = Defend(patrol := Patrol())
        self._at_the_ball: tuple[Behaviour, ...] = (TrackBall(), Chase())
        self._by_priority: tuple[Behaviour, ...] = (
            TakeKickoff(patrol),
            Carry(),
            LeapAtHit(),
            Save(),
            LetItIn(),
            GetOffWall(patrol, defend),
            Demolish(),
            GetBoost(patrol, defend),
            Support(patrol),
            Guard(patrol),
            defend,
            Catch(),
            *self._at_the_ball,
        )
        self._active: Behaviour = self._by_priority[-1]
        self._since = -math.inf
        self._striking: Purpose | None = None  # of the last decision, if it went for the ball

    def select(self, situation: Situation) -> Decision:
        time, known = situation.world.time, self._known(situation)
        for behaviour in known:
            behaviour.watch(situation, behaviour is self._active)
        wanted = next(b for b in known if b.applies(situation, b is self._active))
        in_the_air = self._striking is not None and situation.committed
        settled = not 0.0 <= time - self._since < MINIMUM_TIME
        if wanted is not self._active and (wanted.urgent or (settled and not in_the_air)):
            self._active, self._since = wanted, time
        if self._striking and in_the_air and not isinstance(self._active, TakeKickoff | Save):
            return go_for_ball(self._active.label, situation, self._striking)
        decision = self._active.decide(situation)
        self._striking = decision.purpose if isinstance(decision.mode, Strike) else None
        return decision

    def verdicts(self, situation: Situation) -> dict[str, bool]:
        """Whether each behaviour applies, in order of priority."""
        return {b.label: b.applies(situation, b is self._active) for b in self._known(situation)}

    def reason(self, situation: Situation) -> str:
        """Why the active behaviour is the one."""
        first, *later = (label for label, holds in self.verdicts(situation).items() if holds)
        if first != self._active.label:
            return f"{first} is due, but a label lasts {MINIMUM_TIME} s and a jump is seen through."
        rank = f"It comes before {later[0]}, which also applies." if later else ""
        return self._active.reason(situation, active=True) or rank

    def _known(self, situation: Situation) -> tuple[Behaviour, ...]:
        """All but two reason about a goal at each end of the field."""
        return self._by_priority if situation.world.rules.soccar_goals else self._at_the_ball
