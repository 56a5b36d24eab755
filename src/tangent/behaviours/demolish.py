"""A demolition, when it costs nothing: already supersonic, in line, and the ball is not ours."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.roles import Role
from tangent.physics.kinematics import SUPERSONIC
from tangent.physics.vectors import Vec3, angle_between, flat_distance


class Demolish(Behaviour):
    label = "demolish"

    def __init__(self) -> None:
        self._meeting = Vec3()

    def applies(self, situation: Situation, active: bool) -> bool:
        world, race = situation.world, situation.race
        me = world.me
        if not me.on_wheels or me.speed + 25.0 * me.boost < SUPERSONIC + 100.0 or me.speed < 1900.0:
            return False
        if situation.role is Role.ATTACK and situation.my_time < race.their_time + 0.2:
            return False
        for victim in world.opponents:
            time = 0.0
            for _ in range(3):
                meeting = victim.position + victim.velocity * time
                time = flat_distance(me.position, meeting) / SUPERSONIC
            swerve = angle_between(me.forward, meeting - me.position)
            # Only on the way home, or with a teammate behind: a miss must not open our goal.
            homeward = (meeting.y - me.position.y) * me.attacks < 0.0
            safe = homeward or situation.role is Role.SUPPORT
            if (
                safe
                and victim.position.z < 60.0
                and time < 0.6
                and swerve < (0.4 if active else 0.25)
            ):
                self._meeting = meeting.flat()
                return True
        return False

    def decide(self, situation: Situation) -> Decision:
        me = situation.world.me
        beyond = me.position + (self._meeting - me.position).unit() * 2000.0
        passed = (self._meeting - me.position).dot(me.forward) < 0.0
        return Decision(self.label, situation.own_goal if passed else beyond, flips=False)
