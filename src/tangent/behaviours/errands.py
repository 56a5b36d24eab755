"""The patrol's drive, under a label of its own while it has a plain purpose."""

from tangent.behaviours.base import Situation
from tangent.behaviours.defend import Defend
from tangent.behaviours.patrol import Patrol, Patrolling


class Errand(Patrolling):
    def __init__(self, patrol: Patrol, defend: Defend) -> None:
        super().__init__(patrol)
        self._defend = defend

    def _is_off_the_ball(self, situation: Situation) -> bool:
        return not situation.duty.first or self._defend.applies(situation, True)


class GetBoost(Errand):
    label = "get_boost"

    def applies(self, situation: Situation, active: bool) -> bool:
        return self._patrol.is_fetching(situation.world.time) and self._is_off_the_ball(situation)


class GetOffWall(Errand):
    label = "get_off_wall"

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.world.me.on_wall and self._is_off_the_ball(situation)
