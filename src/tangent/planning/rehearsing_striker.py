"""Ties the shadow car to the search. Only this branch of the bot needs RocketSim."""

from tangent.control.controls import Controls
from tangent.planning.race import Race
from tangent.planning.rehearsal import Stage
from tangent.planning.search import Search
from tangent.planning.shadow import Shadow
from tangent.planning.strikes import Choice, Dropped
from tangent.tuning import Tuning
from tangent.world import Car, World


class RehearsingStriker:
    def __init__(self, me: Car, tuning: Tuning) -> None:
        self.shadow = Shadow(me.hitbox, me.rules)
        self.dropped: Dropped | None = None
        self._search = Search(Stage(me.hitbox, me.rules), tuning)
        self._budget = tuning.rehearsal_ticks

    def catch_up(self, world: World) -> World:
        world = self.shadow.catch_up(world)
        if self.shadow.lost_track:
            self._search.drop(Dropped.RESET)
        return world

    def record(self, controls: Controls) -> None:
        self.shadow.record(controls)

    def choose(self, world: World, race: Race, effort: float) -> Choice | None:
        choice = self._search.update(world, race, self.shadow.state, round(self._budget * effort))
        self.dropped = self._search.dropped
        return choice
