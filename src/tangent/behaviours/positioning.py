"""Getting to a spot off the ball: by way of pads, clear of the ball, and facing it on arrival."""

import math

from tangent.behaviours.base import Decision, Situation
from tangent.physics import field
from tangent.physics.kinematics import THROTTLE_TOP_SPEED, TOP_SPEED
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3, angle_between, flat_distance
from tangent.planning.boost import pad_on_the_way, pickup_point

_LOOK_AHEAD = 1.5  # s of the ball's path that positioning trusts
_ARRIVED = 400.0  # uu
_LEFT = 750.0  # uu
_SLIDE = 0.6  # s of its speed that a car covers in a powerslide turn
_MERGE = 1200.0  # uu down the lane at which a car that is joining it aims
_GOAL_AREA = 900.0  # uu from the goal's centre


def next_play(situation: Situation, time: float, soonest: float) -> tuple[float, Vec3]:
    """For a touch due at game time `time`: the seconds to plan on, and the ball by then."""
    world, race = situation.world, situation.race
    wait = clamp(time - world.time, soonest, _LOOK_AHEAD)
    return wait, race.path.position(min(world.time + wait, race.path.playable_until))


def goal_side_of(situation: Situation, ball: Vec3, gap: float) -> Vec3:
    """`gap` along the line from the ball to our goal, but never dragged out into a corner."""
    goal = situation.own_goal
    lane = (goal - ball).flat()
    spot = field.inside(ball + lane.unit() * min(gap, lane.length()), 150.0)
    depth = abs(goal.y - spot.y)
    if depth < _GOAL_AREA:
        post = clamp(ball.x / 4.0, -400.0, 400.0) * situation.tuning.near_post
        return Vec3(post, goal.y - sign(goal.y) * 100.0)
    return spot._replace(x=clamp(spot.x, -0.8 * depth, 0.8 * depth))


class Post:
    """A place to hold. It remembers whether the car has arrived, so that it does not fidget."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._arrived = False

    def hold(self, situation: Situation, spot: Vec3, ball: Vec3, wait: float) -> Decision:
        """Be at `spot` within `wait` seconds, ready for a ball that comes from `ball`.

        A `wait` of 0 is an emergency, which spares no boost.
        """
        world, tuning = situation.world, situation.tuning
        me, goal = world.me, situation.own_goal
        homeward = (goal - ball).flat().unit()
        turning = angle_between(me.forward, ball - me.position)
        in_goal = flat_distance(spot, goal) < _GOAL_AREA
        facing = turning < 0.8 and me.speed < 900.0
        may_stop = in_goal or facing or wait * tuning.turn_rate > turning

        stop = me.position + me.velocity * (_SLIDE if turning > 1.5 else 0.3)
        off = min(flat_distance(stop, spot), flat_distance(me.position, spot) + _ARRIVED / 2.0)
        room = (_LEFT if self._arrived else _ARRIVED) * (0.7 if in_goal else 1.0)
        self._arrived = off < room and (may_stop or (self._arrived and me.speed < 900.0))
        if self._arrived:
            creep = 650.0 if turning > 0.35 else clamp((spot - me.position).dot(me.forward), 0, 650)
            return Decision(self._label, ball.flat(), top_speed=creep, watch=True, flips=False)

        backing = facing and angle_between(me.forward, me.position - spot) < 1.1
        if backing and flat_distance(me.position, spot) < tuning.reverse_range:
            # Turning round would leave our back to the ball just as it comes.
            return Decision(self._label, spot, arrive_in=wait, backwards=True, flips=False)

        behind = (spot - me.position).dot(homeward)
        exposed = not wait or (behind > 0.0 and (me.position - ball).dot(homeward) < 500.0)
        top_speed = TOP_SPEED if behind > 0.0 or exposed else THROTTLE_TOP_SPEED
        if not may_stop and behind < _MERGE:
            # With no time to turn, merge into the ball's lane and roll back at its pace.
            oncoming = situation.race.path.velocity(world.time + wait).dot(homeward)
            across = (spot - me.position).flat().along(homeward).length()
            top_speed = clamp(oncoming + behind + across, 700.0, TOP_SPEED)
            gap = flat_distance(ball, spot) + _MERGE - behind
            spot, wait = goal_side_of(situation, ball, gap), 0.0
        if pad := pad_on_the_way(world, spot, tuning.pad_detour * (0.4 if exposed else 1.0)):
            spot, wait = pickup_point(pad, me.position, spot), 0.0
        return Decision(
            self._label,
            _beside_ball(situation, spot),
            arrive_in=0.0 if exposed else wait,
            top_speed=top_speed,
            thrift=0.0 if exposed else tuning.thrift * (1.0 - me.boost / 130.0),
            flips=behind > _MERGE and (exposed or wait > 1.2),
        )


def _beside_ball(situation: Situation, spot: Vec3) -> Vec3:
    """The spot, or a way past the ball if driving there would knock it towards our goal."""
    me = situation.world.me
    lane = (spot - me.position).flat()
    ahead = situation.world.ball.position - me.position
    closing = max(me.speed, 1000.0) - situation.world.ball.velocity.dot(lane.unit())
    soon = min(ahead.flat().length() / max(closing, 1.0), 1.0)
    ball = situation.race.path.position(situation.world.time + soon)
    offset = (ball - me.position).flat()
    aside = offset.along(lane.unit())
    in_the_way = ahead.dot(lane) > 0.0 and 0.0 < offset.dot(lane) < lane.dot(lane)
    if ball.z > 250.0 or aside.length() > 250.0 or not in_the_way:
        return spot
    away = aside.unit() if aside.length() > 1.0 else lane.unit().turned(math.pi / 2)
    return me.position.flat() + (offset - away * 300.0).unit() * lane.length()
