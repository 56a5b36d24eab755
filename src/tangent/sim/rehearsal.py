"""Plays one plan out in RocketSim, driven by the controller that drives the real car."""

import math
from collections.abc import Generator, Sequence

import RocketSim

from tangent.control.controls import Controls
from tangent.control.plan import Plan
from tangent.control.route import flat_pose
from tangent.physics.ball_path import BallPath
from tangent.physics.field import CORNER, HALF_LENGTH, HALF_WIDTH
from tangent.physics.kinematics import drive_line
from tangent.physics.rules import TICK, Physics
from tangent.physics.scalars import clamp
from tangent.physics.vectors import nearest_in
from tangent.reach.race import Race
from tangent.sim import sandbox
from tangent.sim.pressing import press
from tangent.sim.rival import RivalTuning, rival_for
from tangent.sim.simulator import private_arena
from tangent.sim.sky import Sky, path_of
from tangent.sim.touch import Slip, Touch
from tangent.sim.twin import Twin
from tangent.world import Ball, Car, Hitbox, World

_OVERRUN = 0.15  # s after the planned contact at which a miss is a miss
_HOPELESS = 1000.0  # uu
_FOLLOW_THROUGH = 0.1  # s after a touch in which the car may touch again
_LIFTED = 0.25  # share of a jump from under the ball for which it is already out of easy reach
_BY = 450.0  # uu from a wall
_CLASH = 130.0  # uu between the centres of two cars
_GRAZE, _MAKING_WAY = 0.15, 0.8  # s within which a teammate cannot be missed, and will be there
_ROLLING = Controls(throttle=0.02)
_GLANCE = 0.4  # s between two checks that the car is still in time
_TOO_LATE, _REACH = 0.2, 150.0  # s after the planned contact, to get within this many uu of it
_SECOND_WIND = 500.0  # uu/s at which a ball that has gone by might yet be caught up
_STEP_COST, _LOOK_COST = 0.5, 2.8  # in budget: of a tick of physics, and of steering the car
_HANDLING_COST, _POSING_COST = 1.5, 2.5  # more for each look: to steer by the ball, and for a rival
_SETTING_COST, _RIVAL_COST = 5, 14  # of setting the stage, and of working out the rival
_FLIGHT_COST = 1.4  # of each look at the struck ball


class Stage:
    """Runs one rehearsal at a time. Each yields the ticks it has used, so that it can be paused."""

    def __init__(self, hitbox: Hitbox, rules: Physics, twin: Twin, tuning: RivalTuning) -> None:
        self._twin, self._tuning = twin, tuning
        self._alone, self._contested = private_arena(rules), private_arena(rules)
        self._sky = Sky(rules)
        self.refit(hitbox, rules)

    def refit(self, hitbox: Hitbox, rules: Physics) -> None:
        """No rehearsal that was paused may go on after this."""
        self._sky.refit(rules)
        self._alone = private_arena(rules, self._alone)
        self._contested = private_arena(rules, self._contested)
        self._car = self._alone.add_car(0, sandbox.body_for(hitbox))
        self._contender = self._contested.add_car(0, sandbox.body_for(hitbox))
        self._rival = self._contested.add_car(1)

    def rehearse(
        self, plan: Plan, world: World, race: Race, slip: Slip, until: float = math.inf
    ) -> Generator[float, None, Touch | float]:
        """The touch that the plan makes, or how near it comes in uu. It must be over by `until`."""
        rival = rival_for(plan, world, race, self._tuning, slip.rival)
        arena, car = (self._contested, self._contender) if rival else (self._alone, self._car)
        me, ball = world.me, world.ball._replace(position=world.ball.position + slip.ball)
        sandbox.place(arena, car, self._twin.state)
        arena.ball.set_state(sandbox.ball_state(ball))
        first_tick, nearest, held = arena.tick_count, math.inf, race.path.release > world.time
        time, end, touched = world.time, plan.time + _OVERRUN, None
        glance, in_a_net = time + _GLANCE, HALF_LENGTH + me.rules.ball_radius
        look_cost = _LOOK_COST + _HANDLING_COST * plan.keeps_ball + _POSING_COST * bool(rival)
        pose = sandbox.fresh_state(rival.car) if rival else None
        if plan.handles_ball:
            end, touched = plan.end, time if plan.flicks_ball and time > plan.time else None
        controls, look = self._twin.sent, time if plan.is_look(time - slip.late) else math.inf
        yield _SETTING_COST + _RIVAL_COST * bool(rival)
        while time < end and time <= until:
            if time > look - TICK / 2:
                controls = plan.controls(me, ball, time - slip.late)
            ticks = plan.ticks_to_next_look(time - slip.late)
            look, ticks = time + ticks * TICK, min(ticks, press(car, controls))
            if rival and pose and (touched is None or (plan.handles_ball and time < rival.time)):
                start, pace = rival.car[:2]
                pose.pos = RocketSim.Vec(*start + pace * (time - rival.time))
                self._rival.set_state(pose)
                press(self._rival, _ROLLING)
                pose = pose if time + ticks * TICK < rival.free else None
            if held and touched is None:
                arena.ball.set_state(_on_rails(race.path, time, slip))
                held = time < race.path.release
            arena.step(ticks)
            time += ticks * TICK
            state = car.get_state()
            me = sandbox.read_car(state, me)
            if touched is None and world.teammates and _runs_into_teammate(me, time, world):
                return _HOPELESS
            if state.is_demoed:
                return _HOPELESS
            if plan.handles_ball:
                ball = sandbox.read_ball(arena.ball.get_state())
            if touched is None and state.ball_hit_info.is_valid:
                touched = world.time + (state.ball_hit_info.tick_count_when_hit - first_tick) * TICK
                if not plan.handles_ball:
                    meant = touched > plan.take_off - _OVERRUN
                    end = max(time, plan.time) if meant else time
                    end += _FOLLOW_THROUGH * (2 if rival else 1)
            elif touched is None and time > plan.time - _OVERRUN:
                gap = _gap(me, sandbox.read_ball(arena.ball.get_state()), ticks * TICK)
                nearest = min(nearest, gap)
                if not plan.handles_ball and gap > nearest + _SECOND_WIND * (end - time):
                    end = time
            elif touched is None and time > glance:
                glance, end = time + _GLANCE, time if _is_late(plan, me, time) else end
            yield _STEP_COST * ticks * _toil(me.position) + look_cost
            if plan.handles_ball and (abs(ball.position.y) > in_a_net or plan.is_done(me, ball)):
                break
        if touched is None or time > until:
            return min(nearest, _HOPELESS)
        if plan.flicks_ball:
            touched = max(plan.time - _LIFTED * plan.lead, world.time)
        other = sandbox.read_car(self._rival.get_state(), rival.car) if rival else None
        rows = []
        for row in self._sky.rows(arena.ball.get_state()):
            rows.append(row)
            yield _FLIGHT_COST * _toil(row)
        kept = plan.keeps_ball and not me.on_wall and plan.is_done(me, ball)
        return Touch(touched, me, path_of(rows, time), other, time if kept else math.inf)


def _runs_into_teammate(car: Car, time: float, world: World) -> bool:
    """A teammate is taken to hold its course for a while, and then to have made way."""
    ahead = time - world.time
    return _GRAZE < ahead < _MAKING_WAY and any(
        math.dist(car.position, mate.position + mate.velocity * ahead) < _CLASH
        for mate in world.teammates
    )


def _toil(place: Sequence[float]) -> float:
    """Physics takes twice as long by a wall, where it must test the arena's mesh."""
    x, y = abs(place[0]), abs(place[1])
    return 2.0 if x > HALF_WIDTH - _BY or y > HALF_LENGTH - _BY or x + y > CORNER - _BY else 1.0


def _is_late(plan: Plan, car: Car, time: float) -> bool:
    """Whether a car that is still driving up to the ball would be late even in a straight line."""
    if plan.handles_ball or not car.on_wheels or time > plan.take_off - _OVERRUN:
        return False
    distance = math.dist(flat_pose(car)[:2], plan.route.target[:2]) - _REACH
    soonest = drive_line(distance, abs(car.speed), car.boost, car.rules).time
    return time + soonest > plan.time + _TOO_LATE


def _gap(car: Car, ball: Ball, passed: float) -> float:
    """Between the car's body and the ball, at their nearest in the last `passed` seconds."""
    offset, parting = ball.position - car.position, ball.velocity - car.velocity
    ago = clamp(nearest_in(offset, parting), 0.0, passed)
    outside = car.hitbox.outside(car.local(offset - parting * ago))
    return max(outside.length() - car.rules.ball_radius, 0.0)


def _on_rails(path: BallPath, time: float, slip: Slip) -> RocketSim.BallState:
    """A ball that an opponent has goes as predicted, until it is free or we touch it."""
    return sandbox.ball_state(Ball(path.position(time) + slip.ball, path.velocity(time), path.spin))
