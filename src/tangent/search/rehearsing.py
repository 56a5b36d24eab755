"""Ties our car's twin to the search. Only this branch of the bot needs RocketSim."""

from collections.abc import Sequence

from tangent.control.controls import Controls
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped
from tangent.search.search import Search
from tangent.search.task import SearchTuning, Task
from tangent.sim.reading import ShotReader
from tangent.sim.rehearsal import Stage
from tangent.sim.twin import Twin
from tangent.world import OCTANE, Car, World

_CAR_SHARE = 0.04  # of the budget, that reading and racing one more car takes
_READING_SHARE = 0.45  # that playing out an opponent's shot takes


class RehearsingChooser:
    """Built before play for a standard match, and then fitted to whatever the packets show."""

    def __init__(self, tuning: SearchTuning) -> None:
        self._fitted_to = OCTANE, STANDARD
        self._twin = Twin(*self._fitted_to)
        self._reader = ShotReader(STANDARD)
        self._stage = Stage(*self._fitted_to, self._twin, tuning)
        self._search = Search(self._stage, tuning.seed)

    @property
    def dropped(self) -> Dropped | None:
        return self._search.incumbent.dropped

    @property
    def challengers(self) -> Sequence[Choice]:
        return self._search.incumbent.challengers

    def read_shot(self, world: World) -> BallPath | None:
        self._refit(world.me)
        return self._reader.read(world)

    def catch_up(self, world: World) -> World:
        self._refit(world.me)
        world = self._twin.catch_up(world)
        if self._twin.lost_track:
            self._search.drop(Dropped.RESET)
        return world

    def review(self, world: World, race: Race) -> Choice | None:
        return self._search.review(world, race)

    def improve(self, task: Task) -> Choice | None:
        """Whatever else has made this tick long is taken out of the search's share."""
        crowd = max(len(task.race.teammates + task.race.opponents) - 1, 0)
        left = 1.0 - _CAR_SHARE * crowd - _READING_SHARE * self._reader.simulated
        return self._search.improve(task._replace(effort=task.effort * left))

    def record(self, controls: Controls) -> None:
        self._twin.record(controls)

    def _refit(self, me: Car) -> None:
        if self._fitted_to != (me.hitbox, me.rules):
            self._fitted_to = me.hitbox, me.rules
            self._search.drop(Dropped.RESET)
            self._twin.refit(me.hitbox, me.rules)
            self._stage.refit(me.hitbox, me.rules)
            self._reader.refit(me.rules)
