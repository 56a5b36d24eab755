"""Keeping the ball: catch it when there is time, carry it at the goal, flick it when pressed."""

from dataclasses import dataclass
from typing import NamedTuple

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.chase import go_for_ball
from tangent.behaviours.modes import Drive, Perform
from tangent.behaviours.roles import Role
from tangent.control.carry import carry_controls
from tangent.control.controls import Controls
from tangent.physics import field
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach.race import is_carrying
from tangent.strikes.brief import Purpose
from tangent.tunable import tuned
from tangent.world import Ball, Car

_FASTEST_DROP = 950.0  # uu/s; any faster bounces off the roof
_FASTEST_DRIFT = 1400.0  # uu/s
_OWN_THIRD = 3200.0  # uu from our goal, where a fumble is too costly
_LONGEST_WAIT = 2.5  # s


@dataclass(frozen=True)
class CarryTuning:
    carry: bool = tuned(True, 0, 1, "", "catch, carry and flick")
    catch_room: float = tuned(0.7, 0.2, 2.0, "s", "lead over the opponent that a catch needs")
    catch_worth: float = tuned(0.42, -0.5, 1.0, "goals", "worth of the ball on our roof")
    flick_worth: float = tuned(0.5, 0.0, 1.0, "goals", "flick worth taking unpressed")
    flick_pressure: float = tuned(0.55, 0.1, 1.2, "s", "opponent's ETA that forces a flick")


class _Balance(NamedTuple):
    ball: Ball
    target: Vec3

    def controls(self, car: Car, time: float) -> Controls:
        return carry_controls(car, self.ball, self.target)


class Carry(Behaviour):
    label = "carry"

    def applies(self, situation: Situation, active: bool) -> bool:
        world = situation.world
        return situation.tuning.carry and is_carrying(world.me, world, slack=float(active))

    def decide(self, situation: Situation) -> Decision:
        world, choice, tuning = situation.world, situation.choice, situation.tuning
        pressed = situation.race.their_time < world.time + tuning.flick_pressure
        if choice and (pressed or choice.score > tuning.flick_worth):
            return go_for_ball(self.label, situation, Purpose.RELEASE)
        if not is_carrying(world.me, world, slack=1.0) and not (
            choice and choice.plan.handles_ball
        ):
            return go_for_ball(self.label, situation, Purpose.RELEASE)
        goal = field.goal_centre(world.me.attacks)
        return Decision(self.label, goal, Perform(_Balance(world.ball, goal)), Purpose.RELEASE)


class Catch(Behaviour):
    """Be under a dropping ball and moving with it, when no shot is worth more."""

    label = "catch"

    def __init__(self) -> None:
        self._drop = (0.0, Vec3())

    def watch(self, situation: Situation, active: bool) -> None:
        self._on = self._look(situation, active)

    def applies(self, situation: Situation, active: bool) -> bool:
        return self._on

    def _look(self, situation: Situation, active: bool) -> bool:
        world, race, tuning = situation.world, situation.race, situation.tuning
        me, choice = world.me, situation.choice
        if not tuning.carry or situation.role is not Role.ATTACK or not me.on_wheels:
            return False
        if not world.opponents or race.their_time < world.time + tuning.catch_room:
            return False
        time = race.path.drops_to(me.hitbox.roof + me.rules.ball_radius + 20.0, world.time)
        if time is None or time > min(
            world.time + _LONGEST_WAIT, race.their_time - tuning.catch_room + 0.2 * active
        ):
            return False
        # The strike's score is charged for its wait, and so must the catch be.
        if choice and choice.score > tuning.catch_worth + 0.1 * active - tuning.time_cost * (
            time - world.time
        ):
            return False
        spot, velocity = race.path.position(time), race.path.velocity(time)
        heading = spot - me.position if (spot - me.position).flat().length() > 200.0 else me.forward
        gentle = velocity.z > -_FASTEST_DROP and velocity.flat().length() < _FASTEST_DRIFT
        with_it = velocity.flat().length() < 300.0 or angle_between(heading, velocity) < 0.6
        upfield = angle_between(heading, field.goal_centre(me.attacks) - spot) < 1.5
        clear = (
            field.nearest_wall(spot)[0] > 500.0
            and (spot - situation.own_goal).length() > _OWN_THIRD
        )
        runner = race.mine.runner
        in_time = runner.ready + runner.drive_time(spot.x, spot.y, 40.0) < time + (
            0.1 if active else -0.15
        )
        if gentle and with_it and upfield and clear and in_time:
            self._drop = time, spot
            return True
        return False

    def decide(self, situation: Situation) -> Decision:
        world, (time, spot) = situation.world, self._drop
        me, left = world.me, time - world.time
        goal = field.goal_centre(me.attacks)
        if left < 0.15:
            return Decision(self.label, goal, Perform(_Balance(world.ball, goal)))
        behind = spot.flat() - (goal - spot).flat().unit() * 15.0
        return Decision(self.label, behind, Drive(left, flips=False))
