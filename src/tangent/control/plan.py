"""A plan for the ball: a few numbers, and one stateless function that drives them.

The real car and the rehearsed one both get their controls from `Plan.controls`. The kinds of plan
are in `strikes/`; the search, the stage and the pilot know only what is here.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from tangent.control.controls import Controls
from tangent.control.driving import Pace
from tangent.control.route import Route
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import TICK, TICK_RATE
from tangent.physics.vectors import ZERO, Vec3
from tangent.world import Ball, Car, World

BEAT = 4  # ticks for which controls are held


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan(ABC):
    time: float  # of contact, in game seconds
    ball: Vec3  # where the ball will be then
    route: Route  # to beneath where the car should be then
    pace: Pace = Pace()  # noqa: RUF009 - a tuple
    lead: float = 0.0  # s from take-off to contact; 0 stays on the wheels
    aim: Vec3 = ZERO  # where the ball is meant to go

    # Whether it goes on touching the ball, and so must see it. Any other plan is over at a touch.
    handles_ball: ClassVar[bool] = False
    slip: ClassVar[float] = 8.0  # uu of error in the ball's place that it should survive
    leeway: ClassVar[float] = 130.0  # uu that the predicted ball may move before it is given up
    last_ditch: ClassVar[float] = 0.9  # s before a goal against us from which a near miss is tried

    @property
    @abstractmethod
    def name(self) -> str:
        """What to call it on screen."""

    @abstractmethod
    def controls(self, car: Car, ball: Ball, time: float) -> Controls: ...

    @abstractmethod
    def varied(self, world: World, path: BallPath, rng: Random) -> "Plan":
        """A small random change to what can still be changed."""

    def following(self, path: BallPath) -> Self:
        """The same plan, moved along with a ball whose prediction has shifted a little."""
        return self

    def touching_at(self, time: float, path: BallPath) -> Self:
        """The same plan, told when its rehearsal touched the ball, if it could not know."""
        return self

    def is_done(self, car: Car, ball: Ball) -> bool:
        """Whether one that handles the ball can be judged already, before its `end`."""
        return False

    def is_near_miss(self, struck: BallPath) -> bool:
        """Whether `corrected` is worth a rehearsal before this plan is judged."""
        return False

    def corrected(self, struck: BallPath, rng: Random) -> Self | None:
        """The plan, re-aimed for where its rehearsal sent the ball, if it knows how."""
        return None

    @property
    def keeps_ball(self) -> bool:
        """Whether it means to end with the ball still ours to handle."""
        return self.handles_ball and not self.lead

    @property
    def flicks_ball(self) -> bool:
        return self.handles_ball and self.lead > 0.0

    @property
    def take_off(self) -> float:
        return self.time - self.lead

    @property
    def end(self) -> float:
        """The game time after which it has nothing more to do."""
        return self.time + 0.1

    def in_flight(self, time: float) -> bool:
        """Whether the jump has begun, after which the car is committed."""
        return self.lead > 0.0 and time > self.take_off + TICK / 2

    @property
    def presses(self) -> tuple[float, ...]:
        """The game times at which jump goes down or up, which cannot wait for a beat."""
        return ()

    def ticks_to_next_look(self, time: float) -> int:
        """Until the next beat of the game's clock, or the next press.

        A rehearsal cannot afford new controls every tick. If the real car had them it would take
        a slightly different line, and a swing or a flight magnifies that, so both look as often.
        """
        ticks = BEAT - round(time * TICK_RATE) % BEAT
        for press in self.presses:
            if time + TICK / 2 < press < time + ticks * TICK:
                ticks = round((press - time) * TICK_RATE)
        return ticks

    def is_look(self, time: float) -> bool:
        """Whether the car gets new controls on this tick, or keeps those that it has."""
        return self.ticks_to_next_look(time - TICK) == 1
