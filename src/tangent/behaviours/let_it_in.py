"""Our shot is going in and nobody can stop it: another touch could only spoil it."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.modes import Cruise
from tangent.physics.kinematics import THROTTLE_TOP_SPEED
from tangent.physics.vectors import ZERO


class LetItIn(Behaviour):
    label = "let_it_in"

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.race.is_scoring(situation.world, margin=0.0 if active else 0.2)

    def decide(self, situation: Situation) -> Decision:
        return Decision(self.label, ZERO, Cruise(THROTTLE_TOP_SPEED, boost=False))
