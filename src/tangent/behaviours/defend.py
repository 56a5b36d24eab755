"""The opponent has the ball, or will have: stay between it and our goal."""

import math

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.physics import field
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3, angle_between, flat_distance
from tangent.planning.boost import pad_on_the_way, pickup_point

_HYSTERESIS = 0.15  # s
_LOOK_AHEAD = 1.5  # s of the ball's path that positioning trusts
_ARRIVED = 350.0  # uu


def lateness_allowed(situation: Situation) -> float:
    """How long after the opponent we may reach the ball and still go for it.

    A car that comes from its own goal blocks the shot even if it is second, and near that goal
    there is no room left to wait in.
    """
    world, tuning = situation.world, situation.tuning
    ball = situation.race.path.position(situation.my_time)
    lane = ball - situation.own_goal
    blocking = max(0.0, math.cos(angle_between(lane, ball - world.me.position))) ** 2
    cornered = clamp(1.0 - lane.flat().length() / 3000.0, 0.0, 1.0)
    return tuning.challenge_lateness + tuning.block_lateness * blocking * (1.0 + 2.0 * cornered)


def threat(situation: Situation) -> tuple[float, Vec3]:
    """In how many seconds the opponent plays the ball, and from where."""
    world, race = situation.world, situation.race
    wait = clamp(race.their_time - world.time, 0.4, _LOOK_AHEAD)
    return wait, race.path.position(min(world.time + wait, race.path.playable_until))


def shadow_point(situation: Situation, ball: Vec3) -> Vec3:
    """On the line from the ball to our goal, and at the far post once that gets short."""
    goal, tuning = situation.own_goal, situation.tuning
    lane = (goal - ball).flat()
    gap = min(max(tuning.shadow_share * lane.length(), 1100.0), tuning.shadow_gap)
    if lane.length() - gap < 700.0:
        return Vec3(-clamp(ball.x / 4.0, -500.0, 500.0), goal.y - sign(goal.y) * 100.0)
    return field.inside(ball + lane.unit() * gap, 300.0)


def take_position(
    label: str, situation: Situation, spot: Vec3, ball: Vec3, wait: float
) -> Decision:
    """Be at `spot` in `wait` seconds, by way of any pads, and then face `ball`."""
    world, tuning = situation.world, situation.tuning
    me = world.me
    to_spot = spot - me.position
    upfield = to_spot.dot((situation.own_goal - ball).flat().unit())
    if flat_distance(me.position, spot) < _ARRIVED:
        turning = angle_between(me.forward, ball - me.position) > 0.4
        return Decision(label, ball.flat(), top_speed=550.0 * turning, thrift=math.inf, flips=False)
    # Behind the spot we are safe wherever we are, and need neither speed nor boost.
    exposed = upfield > 0.0 and not me.is_goal_side(ball + (situation.own_goal - ball) * 0.12)
    detour = tuning.pad_detour * (0.4 if exposed else 1.0)
    if pad := pad_on_the_way(world, spot, detour):
        spot, wait = pickup_point(pad, me.position, spot), 0.0
    return Decision(
        label,
        _beside_ball(situation, spot),
        arrive_in=0.0 if exposed else wait,
        top_speed=2300.0 if upfield > 0.0 else 1400.0,
        thrift=0.0 if exposed else tuning.thrift,
        flips=upfield > 0.0 and (exposed or flat_distance(me.position, ball) > 3000.0),
    )


def _beside_ball(situation: Situation, spot: Vec3) -> Vec3:
    """The spot, or a way past the ball if driving there would knock it towards our goal."""
    me = situation.world.me
    lane = (spot - me.position).flat()
    soon = flat_distance(me.position, situation.world.ball.position) / max(me.speed, 1000.0)
    ball = situation.race.path.position(situation.world.time + min(soon, 1.0))
    offset = (ball - me.position).flat()
    aside = offset.along(lane.unit())
    if ball.z > 250.0 or aside.length() > 250.0 or not 0.0 < offset.dot(lane) < lane.dot(lane):
        return spot
    away = aside.unit() if aside.length() > 1.0 else lane.unit().turned(math.pi / 2)
    return me.position.flat() + (offset - away * 300.0).unit() * lane.length()


class Defend(Behaviour):
    """Never commit to a race that we lose."""

    label = "defend"

    def applies(self, situation: Situation, active: bool) -> bool:
        late = situation.my_time - situation.race.their_time
        allowed = lateness_allowed(situation)
        struck = situation.choice.expected if situation.choice else None
        if struck and struck.goal and struck.goal[1] != situation.world.me.attacks:
            return True  # The best touch on offer is an own goal.
        return late > allowed + (-_HYSTERESIS if active else _HYSTERESIS)

    def decide(self, situation: Situation) -> Decision:
        wait, ball = threat(situation)
        return take_position(self.label, situation, shadow_point(situation, ball), ball, wait)
