"""What the pipeline needs of a way to choose plans: by rehearsal, or on its own word alone."""

from collections.abc import Sequence
from typing import Protocol

from tangent.control.controls import Controls
from tangent.physics.ball_path import BallPath
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped
from tangent.search.task import Task
from tangent.world import World


class Chooser(Protocol):
    @property
    def dropped(self) -> Dropped | None:
        """Why the last plan was given up."""

    @property
    def challengers(self) -> Sequence[Choice]:
        """The plans that have lately lost to the best."""

    def read_shot(self, world: World) -> BallPath | None:
        """The path of the shot that an opponent is about to take, if that can be told."""

    def catch_up(self, world: World) -> World:
        """The world as it will be when the controls chosen now begin to act."""

    def review(self, world: World, race: Race) -> Choice | None:
        """The best plan so far, unless this tick's packet has outdated it."""

    def improve(self, task: Task) -> Choice | None:
        """The best plan, after one more tick's work."""

    def record(self, controls: Controls) -> None:
        """Note what was sent in answer to this tick's packet."""
