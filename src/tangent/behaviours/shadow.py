"""An opponent has the ball under control: stay far enough ahead to answer its shot.

A flick from close by cannot be saved, and a car that dives in is flicked over. So we keep a gap,
a little off the ball's lane, and then cut across it side-on. That forces an early, long shot, and
leaves the pedals to put us in its way.
"""

import math
from dataclasses import dataclass

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.modes import Cruise
from tangent.behaviours.roles import Role
from tangent.physics import field
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach.pads import pad_on_the_way, pickup_point
from tangent.tunable import tuned

_LOOK = 900.0  # uu ahead at which the car is steered
_RESPONSE = 1.2  # 1/s at which an error of position is taken out


@dataclass(frozen=True)
class ShadowTuning:
    carry_gap: float = tuned(2000.0, 1000.0, 3500.0, "uu", "gap kept ahead of a carried ball")
    lane_offset: float = tuned(150.0, 0.0, 1200.0, "uu", "distance kept from its lane")
    pace_share: float = tuned(0.8, 0.2, 1.2, "", "share of the carrier's speed to retreat at")
    least_speed: float = tuned(500.0, 200.0, 1400.0, "uu/s", "slowest that we shadow")
    closing_speed: float = tuned(800.0, 300.0, 2300.0, "uu/s", "fastest that we close the gap")
    turn_lead: float = tuned(1.2, 0.3, 2.0, "s", "allowed for turning to retreat")
    goal_room: float = tuned(1300.0, 300.0, 3000.0, "uu", "from our goal, where retreat ends")
    cut_gap: float = tuned(1100.0, 500.0, 3200.0, "uu", "gap at which we cut across the lane")
    cut_speed: float = tuned(950.0, 400.0, 1600.0, "uu/s", "of that cut")
    slow_gap: float = tuned(0.5, 0.1, 1.0, "", "share of the gaps that a standing carrier gets")
    pounce: float = tuned(0.25, 0.0, 1.2, "s", "from a carried ball, within which we challenge")


class Shadow(Behaviour):
    label = "shadow"

    def __init__(self) -> None:
        self._side = 1.0  # of the lane that we keep to, and cut from

    def applies(self, situation: Situation, active: bool) -> bool:
        world, race = situation.world, situation.race
        if race.carrier is None or situation.role is not Role.ATTACK:
            return False
        return situation.my_time > world.time + situation.tuning.pounce + 0.15 * (not active)

    def decide(self, situation: Situation) -> Decision:
        world, tuning = situation.world, situation.tuning
        me, ball = world.me, world.ball
        lane = (situation.own_goal - ball.position).flat()
        # A carry turns slowly, so its lane bends from where it is going towards our goal.
        home = (lane.unit() * 2500.0 + ball.velocity.flat()).unit()
        across = home.turned(math.pi / 2)
        offset = (me.position - ball.position).flat()
        gap, aside = offset.dot(home), offset.dot(across)
        pace = ball.velocity.dot(home)
        scale = tuning.slow_gap + (1.0 - tuning.slow_gap) * clamp(pace / 1500.0, 0.0, 1.15)

        turning = angle_between(me.forward, home) / math.pi
        soon = gap - tuning.turn_lead * turning * (pace - 0.5 * me.velocity.dot(home))
        retreat = tuning.pace_share * pace + _RESPONSE * (scale * tuning.carry_gap - soon)
        room = lane.length() - gap - min(tuning.goal_room, 0.45 * lane.length())
        cutting = gap < scale * tuning.cut_gap and room + _LOOK > 0.0 and gap > 900.0
        retreat = clamp(min(retreat, _RESPONSE * room), -tuning.closing_speed, TOP_SPEED)
        if gap < 900.0 and room > 0.0:
            retreat = TOP_SPEED

        drifting = aside + 0.4 * me.velocity.dot(across)
        if not cutting or abs(aside) > tuning.lane_offset / 2.0:
            self._side = sign(drifting if not cutting else aside)
        if cutting and retreat < TOP_SPEED:
            sideways = -self._side * tuning.cut_speed
            retreat = min(retreat, tuning.pace_share * pace)
        else:
            sideways = clamp(_RESPONSE * (self._side * tuning.lane_offset - aside), -1400.0, 1400.0)
        velocity = home * retreat + across * sideways
        target = field.inside(me.position + velocity.unit() * _LOOK, 150.0)
        if not cutting and (pad := pad_on_the_way(world, target, 0.5 * tuning.pad_detour)):
            target = pickup_point(pad, me.position, target)
        speed = clamp(velocity.length(), tuning.least_speed, TOP_SPEED)
        return Decision(self.label, Vec3(target.x, target.y), Cruise(speed))
