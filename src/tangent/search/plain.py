"""Choosing without rehearsal: the first sound proposal, kept until a named reason ends it."""

from tangent.control.controls import Controls
from tangent.control.plan import Plan
from tangent.reach import eta
from tangent.reach.race import Race
from tangent.search.choice import Choice, Dropped, outdated
from tangent.search.task import Task
from tangent.world import World

_LATE = 0.15  # s behind a plan at which it is given up


class PlainChooser:
    challengers = ()

    def __init__(self) -> None:
        self.dropped: Dropped | None = None
        self._choice: Choice | None = None

    def read_shot(self, world: World) -> None:
        return None

    def catch_up(self, world: World) -> World:
        return world

    def record(self, controls: Controls) -> None:
        pass

    def review(self, world: World, race: Race) -> Choice | None:
        if self._choice and (reason := _reason_to_drop(self._choice.plan, world, race)):
            self._choice, self.dropped = None, reason
        return self._choice

    def improve(self, task: Task) -> Choice | None:
        if self._choice is None and task.effort:
            plans = (k.sound(task.world, task.race, task.tuning) for k in task.kinds if k.sound)
            plan = next(filter(None, plans), None)
            self._choice = Choice.of(plan, {}) if plan else None
        return self._choice


def _reason_to_drop(plan: Plan, world: World, race: Race) -> Dropped | None:
    if not world.live or plan.time > race.path.end:
        return Dropped.RESET
    if reason := outdated(plan, world, race.path):
        return reason
    if world.me.on_wheels and not plan.in_flight(world.time):
        arrival = world.time + eta.plan(world.me, plan.route._replace(reach=60.0)).time
        return Dropped.MISSES if arrival > plan.time + _LATE else None
    return None
