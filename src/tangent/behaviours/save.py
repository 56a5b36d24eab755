"""The ball is going in."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.chase import go_for_ball
from tangent.behaviours.modes import Drive
from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3
from tangent.strikes.brief import Purpose

_WALKED_IN = 1.0  # s from our line at which a carried ball is a shot
_LAST_CHANCE = 1.5  # s from it at which the guard no longer counts on a teammate


class Save(Behaviour):
    """Get any good touch on a ball that is heading in, or race it to the line."""

    label = "save"
    urgent = True

    def applies(self, situation: Situation, active: bool) -> bool:
        world, race = situation.world, situation.race
        goal = race.path.goal
        if goal is None or not race.path.ends_in(-world.me.attacks):
            return False
        if race.carrier and situation.my_time > world.time + situation.tuning.pounce:
            return goal.time < world.time + _WALKED_IN
        needed = active or race.is_shot_read or goal.time < world.time + _LAST_CHANCE
        if not (situation.duty.first or (situation.duty.last and needed)):
            return False
        # An opponent who gets there well before us will change the shot, so cover that instead.
        theirs_first = race.their_time < situation.my_time - (0.7 if active else 0.5)
        return not theirs_first or goal.time - world.time < (1.4 if active else 1.2)

    def decide(self, situation: Situation) -> Decision:
        world, path = situation.world, situation.race.path
        if situation.choice or path.goal is None:
            return go_for_ball(self.label, situation, Purpose.SAVE)
        crossing = path.position(path.goal.time - 0.1)
        x = clamp(crossing.x, 150.0 - field.POST, field.POST - 150.0)
        left = max(0.0, path.goal.time - world.time - 0.6)
        return Decision(
            self.label, Vec3(x, situation.own_goal.y), Drive(left, flips=left > 0.8), Purpose.SAVE
        )
