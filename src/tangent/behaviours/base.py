"""What a behaviour is given, and what it answers."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from tangent.behaviours.modes import Drive, Mode, Strike
from tangent.behaviours.roles import Role
from tangent.behaviours.settings import BehaviourTuning
from tangent.physics import field
from tangent.physics.vectors import Vec3
from tangent.reach.race import Race
from tangent.search.choice import Choice
from tangent.strikes.brief import Purpose
from tangent.value.cover import Duty
from tangent.world import World


class Situation(NamedTuple):
    """The facts that behaviours share, worked out once a tick."""

    world: World
    race: Race
    choice: Choice | None  # the best plan so far
    role: Role
    duty: Duty
    tuning: BehaviourTuning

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
    """A label and a target, how to get there, and what to search for meanwhile."""

    label: str
    target: Vec3
    mode: Mode = Drive()
    purpose: Purpose = Purpose.HIT
    spare: float = 1.0  # share of this tick's rehearsal budget that deciding has left

    @property
    def aim(self) -> Vec3 | None:
        """Where the ball should be sent, if the target is the ball."""
        return self.mode.aim if isinstance(self.mode, Strike) else None


class Behaviour(ABC):
    """One thing to be doing. It presses no buttons, and names no team."""

    label: ClassVar[str]
    urgent: ClassVar[bool] = False  # it need not wait for the last label's minimum time

    def watch(self, situation: Situation, active: bool) -> None:  # noqa: B027 - optional
        """Called first on every tick, for a behaviour that remembers: `applies` only asks."""

    @abstractmethod
    def applies(self, situation: Situation, active: bool) -> bool:
        """The entry rule, or the exit rule if it is `active`: the gap is its hysteresis."""

    def reason(self, situation: Situation, active: bool) -> str:
        """Why it applies, if there is more to say than what it is for."""
        return ""

    @abstractmethod
    def decide(self, situation: Situation) -> Decision:
        """It must answer even if it no longer applies, until its minimum time is up."""
