"""Getting to a spot off the ball: by way of pads, clear of the ball, and facing it on arrival."""

import math

from tangent.behaviours.avoidance import beside_ball, beside_teammates
from tangent.behaviours.base import Decision, Situation
from tangent.behaviours.modes import Drive, Face, Reverse
from tangent.physics import field
from tangent.physics.kinematics import THROTTLE_TOP_SPEED, TOP_SPEED
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3, angle_between, flat_distance, turn_between
from tangent.reach.pads import pad_on_the_way, pickup_point
from tangent.world import Car

_LOOK_AHEAD = 1.5  # s of the ball's path that positioning trusts
_ARRIVED = 450.0  # uu
_LEFT = 750.0  # uu
_MERGE = 1200.0  # uu down the lane at which a car that is joining it aims
_GOAL_AREA = 900.0  # uu from the goal's centre
_CREEP = 650.0  # uu/s
_FACING = 0.5  # rad

# A powerslide through half a turn, measured on an Octane in RocketSim. Less takes its share.
_SLIDE_TIME = 1.15  # s
_SLIDE_AHEAD = 0.7  # s of the speed that it began with
_SLIDE_ASIDE = 430.0  # uu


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


class Station:
    """A place to hold. Once the car has begun its turn to face the ball, it sees that through."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._arrived_at = -math.inf
        self._held_at = -math.inf

    def hold(self, situation: Situation, spot: Vec3, ball: Vec3, wait: float) -> Decision:
        """Be at `spot` within `wait` seconds, ready for a ball that comes from `ball`.

        A `wait` of 0 is an emergency, which spares no boost.
        """
        me, tuning = situation.world.me, situation.tuning
        turning = angle_between(me.forward, ball - me.position)
        facing = turning < 0.8 and me.speed < 900.0
        top_speed = None
        may_stop = _in_goal(situation, spot) or facing or wait * tuning.turn_rate > turning
        if not (may_stop or self._is_holding(situation.world.time)):
            spot, wait, top_speed = _merged(situation, spot, ball, wait)
            may_stop = _in_goal(situation, spot)
        if self._has_arrived(situation, spot, ball, may_stop):
            ahead = clamp((spot - me.position).dot(me.forward), 0.0, _CREEP)
            creep = _CREEP if turning > 0.35 else ahead
            return Decision(self._label, ball.flat(), Face(creep))
        backing = facing and angle_between(me.forward, me.position - spot) < 1.1
        if backing and flat_distance(me.position, spot) < tuning.reverse_range:
            # Turning round would leave our back to the ball just as it comes.
            return Decision(self._label, spot, Reverse(wait))
        if may_stop and flat_distance(me.position, spot) > _LEFT:
            spot = field.inside(spot - _slide_aside(spot - me.position, ball - spot), 250.0)
        return self._travel(situation, spot, ball, wait, top_speed)

    def _is_holding(self, time: float) -> bool:
        return 0.0 <= time - self._held_at < 0.1

    def _has_arrived(self, situation: Situation, spot: Vec3, ball: Vec3, may_stop: bool) -> bool:
        me, time = situation.world.me, situation.world.time
        turning = angle_between(me.forward, ball - me.position)
        short = spot - _stopping_place(me, ball)
        off = min(short.flat().length(), flat_distance(me.position, spot) + _ARRIVED / 2.0)
        if self._is_holding(time):
            mid_turn = turning > _FACING and time - self._arrived_at < _SLIDE_TIME
            arrived = mid_turn or off < _LEFT * (0.7 if _in_goal(situation, spot) else 1.0)
        else:
            nearest = short.dot(me.forward) < 100.0 or me.speed < _CREEP
            arrived = may_stop and nearest and off < _ARRIVED and me.on_wheels
            self._arrived_at = time
        self._held_at = time if arrived else -math.inf
        return arrived

    def _travel(
        self, situation: Situation, spot: Vec3, ball: Vec3, wait: float, top_speed: float | None
    ) -> Decision:
        world, tuning = situation.world, situation.tuning
        me = world.me
        homeward = (situation.own_goal - ball).flat().unit()
        behind = (spot - me.position).dot(homeward)
        exposed = not wait or (behind > 0.0 and (me.position - ball).dot(homeward) < 500.0)
        run = flat_distance(spot, me.position) if exposed else behind
        flips = top_speed is None and run > _MERGE + me.speed and (exposed or wait > 1.2)
        if pad := pad_on_the_way(world, spot, tuning.pad_detour * (0.4 if exposed else 1.0)):
            spot, wait = pickup_point(pad, me.position, spot), 0.0
        urgent = exposed and top_speed is None
        drive = Drive(
            arrive_in=0.0 if exposed else wait,
            top_speed=top_speed or (TOP_SPEED if behind > 0.0 or exposed else THROTTLE_TOP_SPEED),
            thrift=0.0 if urgent else tuning.thrift * (1.0 - me.boost / 130.0),
            flips=flips,
        )
        return Decision(self._label, beside_teammates(world, beside_ball(situation, spot)), drive)


def _in_goal(situation: Situation, spot: Vec3) -> bool:
    return flat_distance(spot, situation.own_goal) < _GOAL_AREA


def _merged(
    situation: Situation, spot: Vec3, ball: Vec3, wait: float
) -> tuple[Vec3, float, float | None]:
    """With no time to turn, a spot down the ball's lane, and the speed that keeps our gap."""
    world = situation.world
    homeward = (situation.own_goal - ball).flat().unit()
    way = (spot - world.me.position).flat()
    behind = way.dot(homeward)
    if behind > _MERGE:
        return spot, wait, None
    oncoming = situation.race.path.velocity(world.time + wait).dot(homeward)
    speed = clamp(oncoming + behind + way.perpendicular_to(homeward).length(), 700.0, TOP_SPEED)
    return goal_side_of(situation, ball, flat_distance(ball, spot) + _MERGE - behind), 0.0, speed


def _slide_aside(travel: Vec3, facing: Vec3) -> Vec3:
    """How far a powerslide from one direction to the other carries the car to the side."""
    share = turn_between(travel, facing) / math.pi
    return travel.flat().unit().turned(math.pi / 2) * (_SLIDE_ASIDE * share)


def _stopping_place(me: Car, ball: Vec3) -> Vec3:
    """Where the car ends up if it turns to face the ball now."""
    facing = ball - me.position
    seconds = max(0.3, _SLIDE_AHEAD * angle_between(me.forward, facing) / math.pi)
    return me.position + me.velocity * seconds + _slide_aside(me.forward, facing)
