"""A teammate has the ball: wait where the next ball will come, or mind the goal."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.positioning import Station, goal_side_of, next_play
from tangent.behaviours.roles import Role
from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3

_THIRD_MAN = 1500.0  # uu further back that the guard waits when there is a supporter too
_PASSING_DEPTH = 2600.0  # uu from their goal line, within which a wide ball will be centred
_PASS_SPOT = 2900.0  # uu from it at which the supporter waits for that
_WIDE = 1500.0  # uu from the middle


def _next_touch(situation: Situation) -> tuple[float, Vec3]:
    race = situation.race
    first = min(race.their_time, *(mate.time for mate in race.teammates), race.mine.time)
    return next_play(situation, first, soonest=0.5)


def _rotating_out(situation: Situation, spot: Vec3, ball: Vec3) -> Vec3:
    """From upfield of the ball, come back on the side away from it, which ends at the far post."""
    me = situation.world.me
    if me.is_goal_side(ball):
        return spot
    return spot._replace(x=-clamp(ball.x / 2.0, -field.POST, field.POST) / 2.0)


class Support(Behaviour):
    """Second man: behind the ball and towards the middle, where a pass or a rebound comes."""

    label = "support"

    def __init__(self) -> None:
        self._station = Station(self.label)

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.role is Role.SUPPORT

    def decide(self, situation: Situation) -> Decision:
        wait, ball = _next_touch(situation)
        attacks = situation.world.me.attacks
        spot = goal_side_of(situation, ball, situation.tuning.support_gap)
        spot = spot._replace(x=0.5 * spot.x)
        if field.HALF_LENGTH - ball.y * attacks < _PASSING_DEPTH and abs(ball.x) > _WIDE:
            spot = Vec3(
                0.15 * ball.x, attacks * min(spot.y * attacks, field.HALF_LENGTH - _PASS_SPOT)
            )
        return self._station.hold(situation, _rotating_out(situation, spot, ball), ball, wait)


class Guard(Behaviour):
    """Last man: deep enough that nothing is hit over us."""

    label = "guard"

    def __init__(self) -> None:
        self._station = Station(self.label)

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.role is Role.GUARD

    def decide(self, situation: Situation) -> Decision:
        wait, ball = _next_touch(situation)
        gap = situation.tuning.guard_gap + _THIRD_MAN * (len(situation.world.teammates) > 1)
        spot = goal_side_of(situation, ball, gap)
        spot = spot._replace(x=0.6 * spot.x)
        return self._station.hold(situation, _rotating_out(situation, spot, ball), ball, wait)
