"""Ties our car's twin to the search. Only this branch of the bot needs RocketSim."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tangent.control.controls import Controls
from tangent.physics.ball_path import BallPath
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped
from tangent.search.search import Search
from tangent.search.task import Task
from tangent.sim.reading import ShotReader
from tangent.sim.rehearsal import Stage
from tangent.sim.twin import Twin
from tangent.world import Car, World

if TYPE_CHECKING:
    from tangent.tuning import Tuning


class RehearsingChooser:
    def __init__(self, me: Car, tuning: "Tuning") -> None:
        self._twin = Twin(me.hitbox, me.rules)
        self._reader = ShotReader(me.rules)
        self._search = Search(Stage(me.hitbox, me.rules, self._twin, tuning), tuning.seed)

    @property
    def dropped(self) -> Dropped | None:
        return self._search.incumbent.dropped

    @property
    def challengers(self) -> Sequence[Choice]:
        return self._search.incumbent.challengers

    def read_shot(self, world: World) -> BallPath | None:
        return self._reader.read(world)

    def catch_up(self, world: World) -> World:
        world = self._twin.catch_up(world)
        if self._twin.lost_track:
            self._search.drop(Dropped.RESET)
        return world

    def review(self, world: World, race: Race) -> Choice | None:
        return self._search.review(world, race)

    def improve(self, task: Task) -> Choice | None:
        return self._search.improve(task)

    def record(self, controls: Controls) -> None:
        self._twin.record(controls)
