"""A teammate has the ball: wait where the next ball will come, or mind the goal."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.positioning import Post, goal_side_of, next_play
from tangent.behaviours.roles import Role
from tangent.physics.vectors import Vec3


def _next_touch(situation: Situation) -> tuple[float, Vec3]:
    race = situation.race
    first = min(race.their_time, *(mate.time for mate in race.teammates), race.mine.time)
    return next_play(situation, first, soonest=0.5)


class Support(Behaviour):
    """Second man: behind the ball and towards the middle, where a pass or a rebound comes."""

    label = "support"

    def __init__(self) -> None:
        self._post = Post(self.label)

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.role is Role.SUPPORT

    def decide(self, situation: Situation) -> Decision:
        wait, ball = _next_touch(situation)
        spot = goal_side_of(situation, ball, situation.tuning.support_gap)
        return self._post.hold(situation, spot._replace(x=0.5 * spot.x), ball, wait)


class Guard(Behaviour):
    """Last man: deep enough that nothing is hit over us."""

    label = "guard"

    def __init__(self) -> None:
        self._post = Post(self.label)

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.role is Role.GUARD

    def decide(self, situation: Situation) -> Decision:
        wait, ball = _next_touch(situation)
        third_man = len(situation.world.teammates) > 1
        gap = situation.tuning.guard_gap + 1500.0 * third_man
        spot = goal_side_of(situation, ball, gap)
        return self._post.hold(situation, spot._replace(x=0.6 * spot.x), ball, wait)
