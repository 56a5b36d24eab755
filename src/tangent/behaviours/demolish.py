"""A demolition, when it costs nothing: already supersonic, in line, and the ball is not ours."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.modes import Drive
from tangent.behaviours.roles import Role
from tangent.physics.kinematics import SUPERSONIC
from tangent.physics.rules import Demolitions
from tangent.physics.vectors import Vec3, angle_between, flat_distance

_RANGE = 0.6  # s
_FAST_ENOUGH = 1900.0  # uu/s, if the tank can supply the rest
_SPEED_A_BOOST = 25.0  # uu/s
_SWERVE = 0.25, 0.4  # rad: to start, and to go on


def _meeting(situation: Situation, active: bool) -> Vec3 | None:
    """Where we would run into an opponent, if that is safe to try."""
    world = situation.world
    me = world.me
    fast = me.speed > max(_FAST_ENOUGH, SUPERSONIC + 100.0 - _SPEED_A_BOOST * me.boost)
    ours = situation.role is Role.ATTACK and situation.my_time < situation.race.their_time + 0.2
    if ours or me.rules.demolitions is Demolitions.DISABLED or not (me.on_wheels and fast):
        return None
    for victim in world.opponents:
        time = 0.0
        for _ in range(3):
            meeting = victim.position + victim.velocity * time
            time = flat_distance(me.position, meeting) / SUPERSONIC
        in_line = angle_between(me.forward, meeting - me.position) < _SWERVE[active]
        # Only on the way home, or with a teammate behind: a miss must not open our goal.
        safe = not me.is_goal_side(meeting) or situation.role is Role.SUPPORT
        if safe and in_line and victim.position.z < 60.0 and time < _RANGE:
            return meeting.flat()
    return None


class Demolish(Behaviour):
    label = "demolish"

    def applies(self, situation: Situation, active: bool) -> bool:
        return _meeting(situation, active) is not None

    def decide(self, situation: Situation) -> Decision:
        me, meeting = situation.world.me, _meeting(situation, active=True)
        target = me.position + (meeting - me.position).unit() * 2000.0 if meeting else None
        return Decision(self.label, target or situation.own_goal, Drive(flips=False))
