"""The kickoff: the nearest car takes it, and the others patrol as they would at any time.

It begins only on a kickoff spawn, with the ball on its spot, and ends as soon as the car is moved
or its run-up is spoilt. Under rules that the book was not made for, the taker strikes as it would
at any other time.
"""

import math
from dataclasses import dataclass

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.chase import go_for_ball
from tangent.behaviours.kickoff_book import KickoffBook, Variant, is_made_for
from tangent.behaviours.kickoff_table import RUN_UPS
from tangent.behaviours.modes import Perform
from tangent.behaviours.patrol import Patrol
from tangent.behaviours.roles import Role
from tangent.control.kickoff import Kickoff, SetOff, spawn_of
from tangent.physics.vectors import Vec3, flat_distance, from_heading
from tangent.world import Car, World

# The game's spawns on blue's left, with their headings. The others mirror them.
SPAWNS = (
    (Vec3(2048.0, -2560.0, 17.0), 0.75 * math.pi),
    (Vec3(256.0, -3840.0, 17.0), 0.5 * math.pi),
    (Vec3(0.0, -4608.0, 17.0), 0.5 * math.pi),
)
_ON_SPAWN = 45.0  # uu; cars are dropped onto it, and the first packet may come late
_FACING = math.cos(0.1)
_SETTING_OFF = 250.0  # uu/s below which a car on its spawn has yet to start
_MOVED = 100.0  # uu from where its velocity would have taken the car
_REACHED = 500.0  # uu from the ball within which a run-up that ends counts as a kickoff taken
_GRACE = 0.8  # s after we set off, by which a teammate that means to go is going
_GOING = 500.0  # uu/s towards the ball
_FAKE = 1000.0  # uu behind us at which an opponent is not contesting the ball
_PROMPT = 0.08  # s after our earliest touch within which a rehearsed one must come


def is_on_spawn(car: Car) -> bool:
    flip = math.copysign(1.0, car.position.x)
    position, nose = (Vec3(v.x * flip, v.y * car.attacks, v.z) for v in (car.position, car.forward))
    ready = car.up.z > _FACING and car.velocity.flat().length() < _SETTING_OFF
    return ready and any(
        math.dist(position, spawn) < _ON_SPAWN and nose.dot(from_heading(heading)) > _FACING
        for spawn, heading in SPAWNS
    )


@dataclass
class _Attempt:
    """Our part in one kickoff."""

    last: World
    set_off: float  # game seconds; a countdown is not always flagged, so it is when the car moved
    script: tuple[Variant, Kickoff] | None

    def is_over(self, world: World) -> bool:
        before, me = self.last.me, world.me
        expected = before.position + (before.velocity + me.velocity) * (
            (world.time - self.last.time) / 2.0
        )
        if math.dist(me.position, expected) > _MOVED:
            return True
        if self.script is None:
            return not world.kickoff
        _, routine = self.script
        due = world.kickoff or routine.is_following_through(world.time)
        return not due or routine.has_failed(before, me, world.time)


class TakeKickoff(Behaviour):
    label = "kickoff"
    urgent = True

    def __init__(self, patrol: Patrol) -> None:
        self._patrol = patrol
        self._book = KickoffBook()
        self._attempt: _Attempt | None = None

    def watch(self, situation: Situation, active: bool) -> None:
        world, attempt = situation.world, self._attempt
        self._book.watch(world)
        if attempt and attempt.is_over(world):
            reached = flat_distance(world.me.position, world.ball.position) < _REACHED
            if attempt.script and (reached or not world.kickoff):
                self._book.taken(attempt.script[0], world)
            attempt = None
        if world.kickoff and is_on_spawn(world.me):
            if attempt is None or world.is_lined_up:
                attempt = _Attempt(world, world.time, self._script(situation))
            attempt.set_off = world.time
        elif attempt and world.kickoff and situation.role is not Role.ATTACK:
            attempt.script = None  # It cannot be taken up again from anywhere but the spawn.
        if attempt:
            attempt.last = world
        self._attempt = attempt

    def applies(self, situation: Situation, active: bool) -> bool:
        return self._attempt is not None

    def decide(self, situation: Situation) -> Decision:
        decision = self._part(situation)
        if is_on_spawn(situation.world.me) and not isinstance(decision.mode, Perform):
            hurry = situation.role is Role.ATTACK
            return decision._replace(mode=Perform(SetOff(decision.target, hurry)))
        return decision

    def _part(self, situation: Situation) -> Decision:
        attempt, world = self._attempt, situation.world
        if attempt and world.kickoff and situation.role is not Role.ATTACK:
            if _is_left_to_another(world, attempt):
                return self._patrol.decide(self.label, situation)
        elif attempt and attempt.script:
            _, routine = attempt.script
            free_hit = _is_prompt(situation) and not _is_contested(world)
            if not (free_hit and routine.is_lined_up(world.me, world.time)):
                return Decision(self.label, world.ball.position, Perform(routine))
        return go_for_ball(self.label, situation)

    def _script(self, situation: Situation) -> tuple[Variant, Kickoff] | None:
        me, ball = situation.world.me, situation.world.ball.position
        if not is_made_for(me):
            return None
        variant = self._book.choose(spawn_of(me), situation.tuning.kickoff_finish)
        return variant, Kickoff(me, ball, RUN_UPS[variant.spawn // 2], variant.finish)


def _is_contested(world: World) -> bool:
    ball = world.ball.position
    within = flat_distance(world.me.position, ball) + _FAKE
    return any(flat_distance(car.position, ball) <= within for car in world.opponents)


def _is_prompt(situation: Situation) -> bool:
    """Whether the search has a shot that loses no time."""
    choice = situation.choice
    return choice is not None and choice.plan.time < situation.race.mine.time + _PROMPT


def _is_left_to_another(world: World, attempt: _Attempt) -> bool:
    """Whether a teammate who is nearer the ball is going for it, or may be about to."""
    ball = world.ball.position
    ours = flat_distance(world.me.position, ball)
    return world.time < attempt.set_off + _GRACE or any(
        flat_distance(mate.position, ball) < ours
        and mate.velocity.dot((ball - mate.position).flat().unit()) > _GOING
        for mate in world.teammates
    )
