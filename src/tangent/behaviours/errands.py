"""The patrol's drive, under a label of its own while it has a plain purpose."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.defend import Defend
from tangent.behaviours.patrol import Patrol


class Errand(Behaviour):
    def __init__(self, patrol: Patrol, defend: Defend) -> None:
        self._patrol, self._defend = patrol, defend

    def _is_off_the_ball(self, situation: Situation) -> bool:
        return not situation.duty.first or self._defend.applies(situation, True)

    def decide(self, situation: Situation) -> Decision:
        return self._patrol.decide(self.label, situation)


class GetBoost(Errand):
    label = "get_boost"

    def applies(self, situation: Situation, active: bool) -> bool:
        return self._patrol.is_fetching(situation.world.time) and self._is_off_the_ball(situation)


class GetOffWall(Errand):
    label = "get_off_wall"

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.world.me.on_wall and self._is_off_the_ball(situation)
