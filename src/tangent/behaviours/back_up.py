"""A teammate has the ball: rove behind it, or mind the goal."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.patrol import Patrol
from tangent.behaviours.roles import Role


class Support(Behaviour):
    """Second man of three: on the way to where a pass or a rebound comes."""

    label = "support"

    def __init__(self, patrol: Patrol) -> None:
        self._patrol = patrol

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.role is Role(self.label)

    def decide(self, situation: Situation) -> Decision:
        return self._patrol.decide(self.label, situation)


class Guard(Support):
    """Last man: deep enough that nothing is hit over us."""

    label = "guard"
