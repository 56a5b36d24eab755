"""Ties the shadow car to the search. Only this branch of the bot needs RocketSim."""

from tangent.control.controls import Controls
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped
from tangent.search.search import Search
from tangent.sim.rehearsal import Stage
from tangent.sim.twin import Twin
from tangent.tuning import Tuning
from tangent.world import Car, World


class RehearsingChooser:
    def __init__(self, me: Car, tuning: Tuning) -> None:
        self.twin = Twin(me.hitbox, me.rules)
        self.dropped: Dropped | None = None
        self._search = Search(Stage(me.hitbox, me.rules), tuning)
        self._budget = tuning.rehearsal_ticks

    def catch_up(self, world: World) -> World:
        world = self.twin.catch_up(world)
        if self.twin.lost_track:
            self._search.drop(Dropped.RESET)
        return world

    def record(self, controls: Controls) -> None:
        self.twin.record(controls)

    def choose(self, world: World, race: Race, effort: float) -> Choice | None:
        choice = self._search.update(world, race, self.twin.state, round(self._budget * effort))
        self.dropped = self._search.dropped
        return choice
