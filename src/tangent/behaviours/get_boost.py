"""The patrol's drive, under its own label while it makes for a big pad."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.defend import Defend
from tangent.behaviours.patrol import Patrol


class GetBoost(Behaviour):
    label = "get_boost"

    def __init__(self, patrol: Patrol, defend: Defend) -> None:
        self._patrol, self._defend = patrol, defend

    def applies(self, situation: Situation, active: bool) -> bool:
        fetching = self._patrol.is_fetching(situation.world.time)
        return fetching and (not situation.duty.first or self._defend.applies(situation, True))

    def decide(self, situation: Situation) -> Decision:
        return self._patrol.decide(self.label, situation)
