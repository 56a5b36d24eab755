"""A teammate has the ball: rove behind it, or mind the goal."""

from tangent.behaviours.base import Situation
from tangent.behaviours.patrol import Patrolling
from tangent.behaviours.roles import Role


class Support(Patrolling):
    """Second man of three: on the way to where a pass or a rebound comes."""

    label = "support"

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.role is Role(self.label)


class Guard(Support):
    """Last man: deep enough that nothing is hit over us."""

    label = "guard"
