"""The kickoff: the nearest car takes it, the next follows up, and a third fetches boost."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.chase import go_for_ball
from tangent.behaviours.kickoff_book import KickoffBook, Variant
from tangent.behaviours.modes import Drive, Perform
from tangent.behaviours.roles import Role
from tangent.control.kickoff import Kickoff, run_up_from
from tangent.physics.vectors import Vec3, flat_distance

_FAKE = 1000.0  # uu behind us at which an opponent is not contesting the ball
_PROMPT = 0.08  # s after our earliest touch within which a rehearsed one must come
_FOLLOW_UP = 1900.0  # uu behind the ball


class TakeKickoff(Behaviour):
    label = "kickoff"
    urgent = True

    def __init__(self) -> None:
        self._book = KickoffBook()
        self._taking: tuple[Variant, Kickoff] | None = None

    def watch(self, situation: Situation, active: bool) -> None:
        self._book.watch(situation.world, situation.race)
        if self._taking and not self.applies(situation, active):
            self._book.taken(self._taking[0], situation.world)
            self._taking = None

    def applies(self, situation: Situation, active: bool) -> bool:
        world = situation.world
        return world.kickoff or bool(
            self._taking and self._taking[1].is_following_through(world.time)
        )

    def decide(self, situation: Situation) -> Decision:
        world, race, choice = situation.world, situation.race, situation.choice
        me, ball = world.me, world.ball.position
        if situation.role is not Role.ATTACK and world.kickoff:
            self._taking = None
            return self._back_up(situation)
        lining_up = world.kickoff and me.velocity.flat().length() < 10.0
        if self._taking is None or lining_up or self._taking[1].has_missed(me, world.time):
            variant = self._book.best(run_up_from(me.position))
            self._taking = variant, Kickoff(me, ball, variant.run_up, variant.finish)
        _, routine = self._taking
        contested = flat_distance(me.position, ball) + _FAKE
        free_hit = all(flat_distance(car.position, ball) > contested for car in world.opponents)
        prompt = choice is not None and choice.plan.time < race.mine.time + _PROMPT
        if routine.is_lined_up(me, world.time) and prompt and free_hit:
            return go_for_ball(self.label, situation)
        return Decision(self.label, ball, Perform(routine))

    def _back_up(self, situation: Situation) -> Decision:
        world = situation.world
        me = world.me
        pads = [pad.position for pad in world.pads if pad.big and not pad.wait]
        if situation.role is Role.GUARD and len(world.teammates) > 1 and pads and me.boost < 60.0:
            nudged = me.position + Vec3(me.attacks)  # From the middle, both teams pick their left.
            return Decision(self.label, min(pads, key=lambda pad: flat_distance(pad, nudged)))
        spot = Vec3(0.0, -me.attacks * _FOLLOW_UP)
        return Decision(self.label, spot, Drive(top_speed=1150.0, thrift=float("inf"), flips=False))
