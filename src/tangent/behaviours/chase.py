"""Going for the ball."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.modes import Strike
from tangent.physics.vectors import flat_distance
from tangent.reach.alignment import aim_between_posts
from tangent.strikes.brief import Purpose

FAR = 1600.0  # uu at which the ball starts to be far away
NEAR = 1400.0  # uu at which it stops


def go_for_ball(
    label: str, situation: Situation, purpose: Purpose = Purpose.HIT | Purpose.CATCH
) -> Decision:
    """Take the plan on offer; until there is one, line up behind the intercept."""
    world, choice = situation.world, situation.choice
    if choice:
        return Decision(label, choice.plan.ball, Strike(choice.plan.aim), purpose)
    time, ball, _ = situation.race.mine
    aim = aim_between_posts(world.me, ball, world.opponents)
    return Decision(label, ball, Strike(aim, max(time - world.time, 0.0)), purpose)


class TrackBall(Behaviour):
    """The ball is far away: make for where it will be."""

    label = "track_ball"

    def applies(self, situation: Situation, active: bool) -> bool:
        world = situation.world
        return flat_distance(world.me.position, world.ball.position) > (NEAR if active else FAR)

    def decide(self, situation: Situation) -> Decision:
        return go_for_ball(self.label, situation)


class Chase(Behaviour):
    """Nothing else to do: play the ball, through its approach point."""

    label = "chase"

    def applies(self, situation: Situation, active: bool) -> bool:
        return True

    def decide(self, situation: Situation) -> Decision:
        return go_for_ball(self.label, situation)
