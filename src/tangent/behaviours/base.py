"""What a behaviour is given, and what it answers."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from tangent.behaviours.roles import Role
from tangent.control.controls import Routine
from tangent.physics import field
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import Vec3
from tangent.reach.race import Race
from tangent.search.choice import Choice
from tangent.tuning import Tuning
from tangent.world import World


class Situation(NamedTuple):
    """The facts that behaviours share, worked out once a tick."""

    world: World
    race: Race
    choice: Choice | None  # the best strike on offer
    role: Role
    tuning: Tuning

    @property
    def own_goal(self) -> Vec3:
        return field.goal_centre(-self.world.me.attacks)

    @property
    def my_time(self) -> float:
        """The game time of our next touch, if we go for it."""
        return self.choice.plan.time if self.choice else self.race.mine.time + 0.15

    @property
    def committed(self) -> bool:
        return self.choice is not None and self.choice.plan.in_flight(self.world.time)


class Decision(NamedTuple):
    """A label and a target, and what the later stages need to know about getting there."""

    label: str
    target: Vec3
    aim: Vec3 | None = None  # the target is the ball, and it should be sent here
    choice: Choice | None = None  # the strike that does so
    routine: Routine | None = None  # a set piece that drives itself
    arrive_in: float = 0.0  # s; 0 is as soon as possible
    surge: float = 0.0  # uu/s^2 of steady acceleration on the way
    top_speed: float = TOP_SPEED
    thrift: float = 0.0  # s that a tank of boost must save to be spent
    backwards: bool = False  # get there in reverse, keeping the nose to the play
    watch: bool = False  # only turn to face the target
    flips: bool = True  # whether a second without steering is affordable


class Behaviour(ABC):
    """One thing to be doing. It presses no buttons, and names no team."""

    label: ClassVar[str]
    urgent: ClassVar[bool] = False  # it need not wait for the last label's minimum time

    @abstractmethod
    def applies(self, situation: Situation, active: bool) -> bool:
        """The entry rule, or the exit rule if it is `active`: the gap is its hysteresis."""

    @abstractmethod
    def decide(self, situation: Situation) -> Decision:
        """It must answer even if it no longer applies, until its minimum time is up."""
