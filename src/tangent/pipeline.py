"""One tick, from the world to the controller state, with no RLBot types in it."""

from typing import NamedTuple

from tangent.behaviours.base import Decision, Situation
from tangent.behaviours.roles import Role, Roles
from tangent.behaviours.selector import Selector
from tangent.control.controls import Controls
from tangent.control.driving import Pace
from tangent.control.pilot import Pilot
from tangent.control.route import Route
from tangent.physics.vectors import flat_distance
from tangent.reach import alignment, eta
from tangent.reach.race import Race, RaceTimer
from tangent.search.choice import Dropped
from tangent.search.chooser import Chooser
from tangent.tuning import Tuning
from tangent.world import World

_SHUFFLE = 600.0  # uu


class Thought(NamedTuple):
    """What each stage made of one tick."""

    situation: Situation
    decision: Decision
    route: Route
    controls: Controls
    dropped: Dropped | None  # why the last strike was given up


class Pipeline:
    def __init__(self, chooser: Chooser, tuning: Tuning) -> None:
        self._chooser = chooser
        self._tuning = tuning
        self._race = RaceTimer()
        self._roles = Roles()
        self._selector = Selector()
        self._pilot = Pilot()

    def tick(self, world: World, effort: float = 1.0) -> Thought:
        """`effort` is the share of the rehearsal budget that there is time for."""
        situation = self._assess(world, effort)
        world = situation.world
        decision = self._selector.select(situation)  # behaviour selector
        route = align(world, decision)  # shot alignment
        pace = plan_pace(world, decision, route)  # arc-then-line ETA planner
        controls = self._control(world, decision, route, pace)  # controller state
        self._chooser.record(controls)
        return Thought(situation, decision, route, controls, self._chooser.dropped)

    def _assess(self, seen: World, effort: float) -> Situation:
        """The race and roles come from the packet as it is, so that teammates agree on them."""
        race = self._race.update(seen)
        role = self._roles.update(seen, race)
        world = self._chooser.catch_up(seen)
        choice = self._chooser.choose(world, race, effort * attention(world, race, role))
        return Situation(world, race, choice, role, self._tuning)

    def _control(self, world: World, decision: Decision, route: Route, pace: Pace) -> Controls:
        if decision.routine:
            return decision.routine.controls(world.me, world.time)
        if decision.choice:
            return self._pilot.perform(world.me, world.ball, world.time, decision.choice.plan)
        self._pilot.evade(world.me, world.time, world.opponents)
        flips = decision.flips and self._tuning.flips
        return self._pilot.drive(world.me, world.time, route, pace, flips=flips)


def attention(world: World, race: Race, role: Role) -> float:
    """The share of the rehearsal budget that this moment deserves."""
    if not world.live or (world.kickoff and race.mine.time > world.time + 0.9):
        return 0.0
    if race.is_scoring(world, margin=0.2):
        return 0.1
    if race.heading_into(-world.me.attacks) and race.path.playable_until < world.time + 1.5:
        return 1.0  # A save gets everything, however unlikely it looks.
    if role is not Role.ATTACK or race.mine.time > race.their_time + 0.9:
        return 0.2
    if race.room > 0.5:
        return 1.3  # Swings behind a ball are long to rehearse, and the goal is there to be had.
    much_will_change = race.mine.time > world.time + 1.3
    return 0.5 if much_will_change else 1.0


def align(world: World, decision: Decision) -> Route:
    """A ball that is to be hit is met through its approach point; anything else directly."""
    if decision.choice:
        return decision.choice.plan.route
    if decision.aim:
        return alignment.route_through_ball(world.me, decision.target, decision.aim)
    return Route(decision.target.flat(), reach=0.0 if decision.arrive_in else 50.0)


def plan_pace(world: World, decision: Decision, route: Route) -> Pace:
    """The arc speed and gear that arrive soonest, and whether boost is worth its cost."""
    if decision.choice:
        return decision.choice.plan.pace
    if decision.routine or not world.me.on_wheels:
        return Pace()
    if decision.backwards:
        return Pace(decision.arrive_in, top_speed=decision.top_speed, boost=False, reverse=True)
    if decision.watch:
        return Pace(top_speed=decision.top_speed, boost=False, slide_angle=1.6)
    # Reversing ends slow and facing the wrong way, which only a short shuffle can afford.
    reverse = world.me.up.z > 0.9 and flat_distance(world.me.position, route.target) < _SHUFFLE
    plan = eta.plan(world.me, route, reverse=reverse)
    if decision.thrift and plan.boost_used:
        frugal = eta.plan(world.me, route, boost=False, reverse=reverse)
        plan = plan if eta.is_boost_worth_it(plan, frugal, decision.thrift) else frugal
    return plan.pace._replace(
        arrive_in=decision.arrive_in, surge=decision.surge, top_speed=decision.top_speed
    )
