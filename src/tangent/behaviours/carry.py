"""Keeping the ball: take it under control, carry it at the goal, and flick it when that is best."""

from typing import NamedTuple

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.chase import go_for_ball
from tangent.behaviours.modes import Perform
from tangent.control.carry import balance, place_for
from tangent.control.controls import Controls
from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3, flat_distance
from tangent.reach.alignment import last_man
from tangent.reach.pads import pad_on_the_way, pickup_point
from tangent.reach.race import is_carrying
from tangent.strikes.brief import Purpose
from tangent.world import Ball, Car, World

_COAST = 1130.0  # uu/s: any faster, and the engine alone cannot catch a ball that creeps ahead
_SPRINT_BOOST = 25.0  # that a full-speed run-up and its flick take
_RANGE_A_BOOST = 60.0  # uu sooner that the run-up starts, for each boost more than that
_SETTLED = 80.0  # uu/s between ball and car
_KEEPER_LEAD = 0.3  # s of a keeper's course that count towards its side
_CENTRAL = 300.0  # uu from the carry's lane, within which a keeper has not chosen a side
_TURNING_TIME = 1.8  # s
_FULL_PACE = 1950.0  # uu/s: a slower carry flicks less hard, so it goes nearer first
_LEAST_RANGE = 0.6  # share of the usual
_RUINOUS = -0.6  # goals: worse than being tackled
_NEAREST_PAD = 500.0  # uu: a carry cannot turn for one that is nearer


class _Balance(NamedTuple):
    ball: Ball
    target: Vec3
    speed: float
    saving: bool  # all of the tank is needed for the run-up

    def controls(self, car: Car, time: float) -> Controls:
        car = car._replace(boost=0.0) if self.saving else car
        controls = balance(car, self.ball, place_for(car, self.ball, self.target, self.speed))
        return controls._replace(boost=False) if self.saving else controls


class Carry(Behaviour):
    label = "carry"
    urgent = True

    def __init__(self) -> None:
        self._releasing = False

    def watch(self, situation: Situation, active: bool) -> None:
        """Once a flick is begun, it is seen through unless it falls apart."""
        self._releasing = active and _should_release(situation, self._releasing)

    def applies(self, situation: Situation, active: bool) -> bool:
        world, choice, tuning = situation.world, situation.choice, situation.tuning
        ours = tuning.carry and is_carrying(world.me, world, slack=0.5 * active)
        if not ours or _is_running_in(world):
            return False
        if active or situation.race.their_time < world.time + tuning.flick_pressure:
            return True
        # A catch was rehearsed, and the carry would be rougher with a ball that has yet to settle.
        return not (choice and choice.plan.handles_ball) or choice.plan.is_done(
            world.me, world.ball
        )

    def reason(self, situation: Situation, active: bool) -> str:
        if self._releasing or not situation.choice:
            return ""
        worth = situation.tuning.flick_worth
        return f"It carries on until pressed, near their goal, or with a flick worth {worth} goals."

    def decide(self, situation: Situation) -> Decision:
        world, tuning = situation.world, situation.tuning
        if self._releasing:
            return go_for_ball(self.label, situation, Purpose.RELEASE)
        goal = field.goal_centre(world.me.attacks)
        spare = _RANGE_A_BOOST * (world.me.boost - _SPRINT_BOOST)
        sprint = flat_distance(world.ball.position, goal) < tuning.sprint_range + spare
        target = _way_to_goal(situation, goal)
        settled = flat_distance(world.ball.velocity, world.me.velocity) < _SETTLED
        saving = settled and not sprint and world.me.boost < _SPRINT_BOOST
        routine = _Balance(world.ball, target, tuning.carry_speed if sprint else _COAST, saving)
        return Decision(self.label, target, Perform(routine), Purpose.RELEASE)


def _is_running_in(world: World) -> bool:
    """Whether the ball is going at our goal too fast to be brought round."""
    return (
        world.ball.position + world.ball.velocity * _TURNING_TIME
    ).y * world.me.attacks < -field.HALF_LENGTH


def _should_release(situation: Situation, begun: bool) -> bool:
    world, choice, tuning = situation.world, situation.choice, situation.tuning
    if choice is None or choice.score < _RUINOUS:
        return False
    pressed = situation.race.their_time < world.time + tuning.flick_pressure + 0.15 * begun
    distance = flat_distance(world.ball.position, field.goal_centre(world.me.attacks))
    near = distance < tuning.flick_range * clamp(world.me.speed / _FULL_PACE, _LEAST_RANGE)
    good = choice.plan.flicks_ball and choice.score > tuning.flick_worth - 0.2 * begun
    return pressed or near or good


def _way_to_goal(situation: Situation, goal: Vec3) -> Vec3:
    """At the post that is further from the keeper, and over a pad if one is near the line.

    A line wider than that leaves no flick on target.
    """
    world = situation.world
    ball = world.ball.position
    lane = (goal - ball).flat()
    if car := last_man(world.opponents):
        defender = (car.position + car.velocity * _KEEPER_LEAD - ball).flat()
        keeper_side = clamp((defender.x - lane.x * defender.y / (lane.y or 1.0)) / _CENTRAL)
        lane = lane - Vec3(keeper_side * situation.tuning.far_post)
    target = ball.flat() + lane
    tuning = situation.tuning
    detour = tuning.pad_detour * (2.5 if world.me.boost < _SPRINT_BOOST else 0.6)
    if world.me.boost < 90.0 and (pad := pad_on_the_way(world, target, detour, tuning.flick_range)):
        point = pickup_point(pad, ball, target)
        return point if flat_distance(point, ball) > _NEAREST_PAD else ball + world.ball.velocity
    return target


class Catch(Behaviour):
    """The evaluator prefers a touch that keeps the ball to any shot or clear."""

    label = "catch"

    def applies(self, situation: Situation, active: bool) -> bool:
        return situation.choice is not None and situation.choice.plan.handles_ball

    def decide(self, situation: Situation) -> Decision:
        return go_for_ball(self.label, situation)
