"""Taking the kickoff."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.control.kickoff import Finish, Kickoff, run_up_from


class TakeKickoff(Behaviour):
    label = "kickoff"
    urgent = True

    def __init__(self) -> None:
        self._routine: Kickoff | None = None

    def applies(self, situation: Situation, active: bool) -> bool:
        world = situation.world
        if not world.kickoff:
            if active and self._routine and not world.me.on_wheels:
                return not self._routine.finished(world.me, world.time)
            self._routine = None
        return world.kickoff

    def decide(self, situation: Situation) -> Decision:
        world = situation.world
        me = world.me
        if self._routine is None or (world.kickoff and me.velocity.flat().length() < 10.0):
            self._routine = Kickoff(
                me, world.ball.position, run_up_from(me.position), Finish(0.0, 0.15)
            )
        return Decision(self.label, world.ball.position, routine=self._routine)
