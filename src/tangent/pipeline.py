"""One tick, from the world to the controller state, with no RLBot types in it."""

from collections.abc import Sequence

from tangent.behaviours.attention import attention
from tangent.behaviours.avoidance import past_teammates
from tangent.behaviours.base import Decision, Situation
from tangent.behaviours.modes import Cruise, Drive, Perform, Strike
from tangent.behaviours.roles import Roles, duty_of
from tangent.behaviours.selector import Selector
from tangent.control.caution import minding_our_net
from tangent.control.controls import Controls
from tangent.control.driving import Pace
from tangent.control.pilot import Pilot
from tangent.control.route import Route
from tangent.physics.vectors import flat_distance
from tangent.reach import alignment, eta
from tangent.reach.race import RaceTimer
from tangent.search.choice import Choice
from tangent.search.chooser import Chooser
from tangent.search.plain import PlainChooser
from tangent.search.task import Task
from tangent.strikes.brief import Kind
from tangent.strikes.catalogue import KINDS
from tangent.thought import Thought
from tangent.tuning import Tuning
from tangent.value.catalogue import TERMS
from tangent.value.evaluator import Evaluator
from tangent.world import World

_SHUFFLE = 600.0  # uu: reversing ends slow and facing the wrong way, so it is only for this far


class Pipeline:
    def __init__(
        self,
        chooser: Chooser,
        tuning: Tuning,
        evaluator: Evaluator | None = None,
        kinds: Sequence[Kind] = KINDS,
    ) -> None:
        self._chooser, self._tuning, self._kinds = chooser, tuning, kinds
        self._choosers = chooser, PlainChooser()  # The second is for rules that are not modelled.
        self._evaluator = evaluator or Evaluator(TERMS, tuning)
        self._race = RaceTimer()
        self._roles = Roles()
        self._selector = Selector()
        self._pilot = Pilot()
        self._last: Thought | None = None

    def tick(self, world: World, effort: float = 1.0) -> Thought:
        """`effort` is the share of the rehearsal budget that there is time for.

        A goal's replay looks like play, and no stage may learn from it. So of the time that is not
        live they see only countdowns, which also bring them the new score.
        """
        if self._last and not (world.live or world.is_lined_up):
            return self._last
        self._chooser = self._choosers[bool(world.rules.unmodelled)]
        situation = self._assess(world)  # packet
        decision = self._selector.select(situation)  # behaviour selector
        route = align(situation, decision)  # shot alignment
        pace = plan_pace(situation, decision, route)  # arc-then-line ETA planner
        best = self._rehearse(situation, decision, effort)  # rehearsal
        controls = self._control(situation.world, decision, route, pace, best)  # controller state
        return self._conclude(situation, decision, route, best, controls)

    def _assess(self, seen: World) -> Situation:
        """The race and roles come from the packet as it is, so that teammates agree on them."""
        shot = self._chooser.read_shot(seen) if self._tuning.read_shots else None
        race = self._race.update(seen, shot)
        role = self._roles.update(seen, race)
        world = self._chooser.catch_up(seen)
        choice, duty = self._chooser.review(world, race), duty_of(role, world)
        return Situation(world, race, choice, role, duty, self._tuning)

    def _rehearse(self, situation: Situation, decision: Decision, effort: float) -> Choice | None:
        """Try more plans of the kinds that serve the behaviour's purpose."""
        kinds = [kind for kind in self._kinds if kind.purposes & decision.purpose]
        effort *= attention(situation, decision) * decision.spare
        world, race, driving = situation.world, situation.race, isinstance(decision.mode, Strike)
        task = Task(world, race, kinds, self._evaluator, self._tuning, driving, effort)
        return self._chooser.improve(task)

    def _control(
        self, world: World, decision: Decision, route: Route, pace: Pace, best: Choice | None
    ) -> Controls:
        mode = decision.mode
        if not world.live:
            self._pilot.stand_by()
        if isinstance(mode, Perform):
            return mode.routine.controls(world.me, world.time)
        if detour := past_teammates(world, route.target):
            route, pace = Route(detour), Pace(top_speed=pace.top_speed, boost=pace.boost)
        if isinstance(mode, Strike) and best and (best.plan.in_flight(world.time) or not detour):
            return self._pilot.perform(world.me, world.ball, world.time, best.plan)
        self._pilot.evade(world.me, world.time, world.opponents)
        flips = isinstance(mode, Drive | Cruise) and mode.flips and self._tuning.flips
        return self._pilot.drive(world.me, world.time, route, pace, flips=flips)

    def _conclude(
        self,
        situation: Situation,
        decision: Decision,
        route: Route,
        best: Choice | None,
        wanted: Controls,
    ) -> Thought:
        """The controls go out as `wanted`, unless they risk an own goal."""
        chooser, world = self._chooser, situation.world
        driven = best if isinstance(decision.mode, Strike) else None
        sure = driven and driven.is_sure_hit(world)
        controls = wanted if sure else minding_our_net(world, wanted)
        chooser.record(controls)
        swerved = controls != wanted
        reasons = chooser.dropped, best, chooser.challengers, self._selector
        self._last = Thought(situation, decision, route, driven, controls, *reasons, swerved)
        return self._last


def align(situation: Situation, decision: Decision) -> Route:
    """A ball that is to be hit is met through its approach point; anything else directly."""
    match decision.mode:
        case Strike() if situation.choice:
            return situation.choice.plan.route  # It was aligned when it was proposed.
        case Strike(aim):
            return alignment.route_through_ball(situation.world.me, decision.target, aim)
        case Drive(arrive_in) if arrive_in:
            return Route(decision.target.flat())
    return Route(decision.target.flat(), reach=50.0)


def plan_pace(situation: Situation, decision: Decision, route: Route) -> Pace:
    """The arc speed and gear that arrive soonest, or on time."""
    me = situation.world.me
    match decision.mode:
        case Strike() if situation.choice:
            return situation.choice.plan.pace  # It was timed when it was proposed.
        case Strike(_, arrive_in) | Drive(arrive_in) if me.on_wheels:
            reverse = me.up.z > 0.9 and flat_distance(me.position, route.target) < _SHUFFLE
            return eta.plan(me, route, reverse=reverse).pace._replace(arrive_in=arrive_in)
        case Cruise(speed, boost):
            return Pace(top_speed=speed, boost=boost)
    return Pace()
