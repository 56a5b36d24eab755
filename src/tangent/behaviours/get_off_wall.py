"""On a wall with nothing to play there."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.modes import Cruise
from tangent.behaviours.roles import Role
from tangent.physics import field
from tangent.physics.kinematics import TOP_SPEED


class GetOffWall(Behaviour):
    label = "get_off_wall"

    def applies(self, situation: Situation, active: bool) -> bool:
        me = situation.world.me
        if (
            situation.role is Role.ATTACK
            and situation.choice
            and situation.my_time < situation.race.their_time + 0.3
        ):
            return False
        return me.on_wall and me.position.z > (150.0 if active else 350.0)

    def decide(self, situation: Situation) -> Decision:
        me = situation.world.me
        homeward = (situation.own_goal - me.position).flat().unit()
        beneath = field.inside(me.position + me.forward * 500.0 + homeward * 500.0, 500.0)
        return Decision(self.label, beneath, Cruise(TOP_SPEED, boost=False))
