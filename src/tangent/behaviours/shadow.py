"""Shadowing: stay far enough ahead of a carrier who is running at our goal to answer its flick.

A car that dives in is flicked over, and one that stands still cannot climb in time. So we close
down while the ball is slow, turn early, and retreat a little off its lane at most of its pace. That
draws a long shot, and leaves the pedals and a late jump to put us in its way.
"""

import math

from tangent.behaviours.avoidance import beside_ball, beside_teammates
from tangent.behaviours.base import Decision, Situation
from tangent.behaviours.modes import Cruise
from tangent.physics import field
from tangent.physics.kinematics import THROTTLE_TOP_SPEED, TOP_SPEED
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach.pads import is_free, pickup_point
from tangent.world import Pad

_LOOK = 1500.0  # uu ahead at which the car is steered
_PAD_LOOK = 1.1  # s ahead in which a pad is worth a swerve
_FORAGING = 1000.0  # uu/s at the least, on the way to one
_STRAY = 2.5  # times the usual detour, for each second before a shot could come
_LONGEST_CALM = 1.5  # s
_PACE_SHARE = 0.35  # of an error along our line counts, since the pedals soon make it up
_SWERVE_COST = 200.0  # uu/rad
_RESPONSE = 1.2  # 1/s at which an error of position is taken out
_FULL_PACE = 1500.0  # uu/s of a carry that gets the whole gap
_BEND = 2500.0  # uu/s: a ball this fast bends its lane halfway from our goal to its own line
_LONG_GAP = 3000.0  # uu: with less, it is too late to come out from our goal
_SAVE_BOOST = 45.0
_LEAST_GAP = 1100.0  # uu
_SIDESTEP = 1400.0  # uu/s


def shadow(label: str, situation: Situation) -> Decision:
    world, tuning = situation.world, situation.tuning
    me, (ball, coming, _) = world.me, world.ball
    lane = (situation.own_goal - ball).flat()
    home = (lane.unit() * _BEND + coming.flat()).unit()
    across = home.turned(math.pi / 2)
    offset = (me.position - ball).flat()
    gap, aside, pace = offset.dot(home), offset.dot(across), max(coming.dot(home), 0.0)

    wanted = tuning.slow_gap + (1.0 - tuning.slow_gap) * min(pace / _FULL_PACE, 1.15)
    turning = tuning.turn_lead * angle_between(me.forward, home) / math.pi
    soon = gap - turning * pace + 0.5 * turning * me.velocity.dot(home)
    retreat = tuning.pace_share * pace + _RESPONSE * (wanted * tuning.carry_gap - soon)
    room = lane.length() - gap - min(tuning.goal_room, 0.45 * lane.length())
    retreat = clamp(
        min(retreat, _RESPONSE * room * (room > 0.0 or gap > _LONG_GAP)),
        -tuning.closing_speed,
        TOP_SPEED,
    )

    side = sign(aside + 0.4 * me.velocity.dot(across))
    sweep = coming.dot(across) * clamp(1.0 - gap / (lane.length() + 1.0), 0.0, 1.0)
    sideways = clamp(sweep + _RESPONSE * (side * tuning.lane_offset - aside), -_SIDESTEP, _SIDESTEP)
    velocity = home * retreat + across * sideways
    speed = clamp(velocity.length(), tuning.least_speed, TOP_SPEED)
    target = field.inside(me.position + velocity.unit() * _LOOK, 150.0)
    if pad := _pad_to_take(situation, velocity, gap - tuning.carry_gap):
        target = pickup_point(pad, me.position, target)
        speed = max(speed, _FORAGING * min(situation.calm, 1.0))
    target = beside_teammates(world, beside_ball(situation, target))
    # Boost is for the save, unless without it the ball would be on us before the retreat ends.
    closed = max(pace - THROTTLE_TOP_SPEED, 0.0) * max(room, 0.0) / THROTTLE_TOP_SPEED
    needed = me.boost > _SAVE_BOOST or gap - closed < _LEAST_GAP
    return Decision(label, target, Cruise(speed, speed > THROTTLE_TOP_SPEED and needed))


def _pad_to_take(situation: Situation, velocity: Vec3, spare_gap: float) -> Pad | None:
    """The pad nearest to where `velocity` would take us anyway, if we have time to stray so far."""
    world, me = situation.world, situation.world.me
    calm = min(situation.calm + max(spare_gap, 0.0) / _FULL_PACE, _LONGEST_CALM)
    stray = situation.tuning.pad_detour * (1.0 + _STRAY * calm) * (1.0 - me.boost / 100.0)
    speed, line, best = max(me.speed, _FORAGING), velocity.unit(), None
    for pad in world.pads if world.rules.refuels else ():
        way = (pad.position - me.position).flat()
        time = way.length() / speed
        if time > _PAD_LOOK or pad.wait > time:
            continue
        swerve = angle_between(me.forward, way)
        error = way - velocity * time
        aside = error.perpendicular_to(line).length()
        cost = (aside + _PACE_SHARE * abs(error.dot(line)) + _SWERVE_COST * swerve) / (
            1.0 + pad.big
        )
        if cost < stray and swerve < 0.3 + 1.5 * time and is_free(pad, world, time):
            stray, best = cost, pad
    return best
