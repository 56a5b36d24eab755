"""Reads an opponent's shot before it is taken, since a good one arrives before a car can react.

From a carrier's jump, the shot is the one that its habits make likely. Once it dodges or the ball
pops off its roof, and in the wind-up of an ordinary strike, its car is played on in the simulator
until the ball is free.
"""

import math

import numpy as np
import RocketSim

from tangent.control.controls import Controls
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import TICK, Physics
from tangent.physics.vectors import UP, Vec3, nearest_in
from tangent.reach.race import above_roof, is_beneath_ball, is_carrying
from tangent.sim import sandbox
from tangent.sim.habits import Habits, WindUp
from tangent.sim.pressing import drive
from tangent.sim.simulator import private_arena
from tangent.sim.sky import Row, Sky, row_of
from tangent.world import Ball, Car, Dodge, World

_STEP = 4  # ticks between two rows of a predicted shot, and between two readings
_SPACING = _STEP * TICK
_RISING = 120.0  # uu/s upwards, which only a jump gives a car on the floor
_LONGEST_WIND_UP = 1.0  # s from the jump
_POPPED = 12.0  # uu above the roof, from where a dodge seldom adds much pace
_FLICK_TIME = 0.3  # s from the dodge in which the car may still be striking the ball
_STRIKE_TIME = 0.35  # s before an ordinary strike from which its line is plain
_CONTACT = 220.0  # uu between a car's origin and the ball, within which they may touch
_FREE = 270.0  # uu
_STRUCK = 350.0  # uu/s of change that makes a shot of a touch


class ShotReader:
    def __init__(self, rules: Physics) -> None:
        self.habits = Habits()
        self._arena, self._sky = private_arena(rules), Sky(rules)
        self.refit(rules)
        self._jump: WindUp | None = None  # a carrier's, as last seen before its dodge
        self._dodges: dict[int, tuple[float, Vec3]] = {}  # by slot: when, and the spin before
        self._last: dict[int, Car] = {}
        self._shot: BallPath | None = None
        self._read_at = -math.inf
        self.simulated = False  # in the last reading, which then took much of its tick

    def refit(self, rules: Physics) -> None:
        self._sky.refit(rules)
        self._arena = private_arena(rules, self._arena)
        self._car = self._arena.add_car(1)

    def read(self, world: World) -> BallPath | None:
        """The path of the shot that is coming, or None if the ball's own prediction will do."""
        news, self.simulated = self._watch(world), False
        if news or not 0.0 <= world.time - self._read_at < _SPACING - TICK / 2:
            self._read_at, self._shot = world.time, self._predict(world)
        return self._shot

    def _watch(self, world: World) -> bool:
        """Follow the opponents' jumps and dodges, and say whether one has just begun or ended."""
        news = False
        for car in world.opponents:
            last = self._last.get(car.slot, car)
            if car.can_dodge:
                self._dodges.pop(car.slot, None)
            elif last.can_dodge:
                self._dodges[car.slot], news = (world.time - TICK, last.spin), True
            rising = car.velocity.z > _RISING >= last.velocity.z
            if rising and not self._jump and is_beneath_ball(car, world.ball, slack=1.0):
                self._jump, news = WindUp(world.time, world.time, car, world.ball), True
            elif self._jump and self._jump.car.slot == car.slot and car.can_dodge:
                self._jump = WindUp(self._jump.jumped_at, world.time, car, world.ball)
        self._last = {car.slot: car for car in world.opponents}
        if self._jump and self._is_over(self._jump, world):
            self._jump, news = None, True
        return news

    def _is_over(self, jump: WindUp, world: World) -> bool:
        car, since = self._last.get(jump.car.slot), world.time - jump.jumped_at
        if car is None or not 0.0 <= since < _LONGEST_WIND_UP or (since > 0.2 and car.on_wheels):
            return True
        free = math.dist(car.position, world.ball.position) > _FREE
        dodge = self._dodges.get(car.slot)
        if dodge and (free or world.time > dodge[0] + _FLICK_TIME):
            fallen = UP * (world.rules.gravity * (world.time - dodge[0]))
            self.habits.learn(jump, world.ball.velocity + fallen)
            return True
        return free

    def _predict(self, world: World) -> BallPath | None:
        if jump := self._jump:
            car = self._last[jump.car.slot]
            poised = car.can_dodge and above_roof(car, world.ball) < _POPPED
            return self._likely(jump, world) if poised else self._played_on(car, world)
        striker = next((car for car in world.opponents if _is_about_to_strike(car, world)), None)
        shot = self._played_on(striker, world) if striker else None
        # Any other touch may as well keep the ball, and is best waited for.
        return shot if shot and shot.ends_in(-world.me.attacks) else None

    def _likely(self, jump: WindUp, world: World) -> BallPath:
        release, shot = self.habits.likely_shot(jump)
        steps = round((release - world.time) / _SPACING)
        start = world.ball.position
        velocity = (shot.position - start) * (1.0 / (steps * _SPACING))
        held: list[Row] = [(*start + velocity * (n * _SPACING), *velocity) for n in range(steps)]
        return self._joined(world.time, held, sandbox.ball_state(shot))

    def _played_on(self, car: Car, world: World) -> BallPath | None:
        """The car holds its dodge, and its inputs if they are known, or else its course."""
        if not car.inputs and (dodge := self._dodges.get(car.slot)):
            car = car._replace(dodge=_guessed_dodge(car, world.time - dodge[0], dodge[1]))
        inputs = Controls(*car.inputs)._replace(jump=False) if car.inputs else Controls(1.0)
        arena, ball = self._arena, self._arena.ball
        self._car.set_state(sandbox.fresh_state(car))
        ball.set_state(sandbox.ball_state(world.ball))
        held: list[Row] = []
        free, struck = 0, ball.get_state()  # rows before the ball is on its way, and its state then
        for count in range(1, round(_STRIKE_TIME / _SPACING) + 2):
            held.append(row_of(ball.get_state()))
            drive(arena, self._car, inputs, _STEP)
            hit = self._car.get_state().ball_hit_info
            if hit.is_valid and hit.tick_count_when_hit >= arena.tick_count - _STEP:
                free, struck = count, ball.get_state()
        expected = world.path.velocity(world.time + free * _SPACING)
        if not self._jump and math.dist(struck.vel.as_tuple(), expected) < _STRUCK:
            return None
        return self._joined(world.time, held[:free], struck)

    def _joined(self, time: float, held: list[Row], free: RocketSim.BallState) -> BallPath:
        rows, self.simulated = np.array([*held, *self._sky.rows(free, _STEP)]), True
        release = time + len(held) * _SPACING
        return BallPath(time, rows, _SPACING, release, Vec3(*free.ang_vel.as_tuple()))


def _is_about_to_strike(car: Car, world: World) -> bool:
    """Whether it will run into the ball very soon, and well before any of us."""

    def meets_in(car: Car, ball: Ball, reach: float) -> float:
        offset, closing = ball.position - car.position, car.velocity - ball.velocity
        time = max(0.0, nearest_in(offset, closing))
        near = (offset - closing * time).length() < reach
        return max(0.0, time - _CONTACT / max(closing.length(), 1.0)) if near else math.inf

    time = meets_in(car, world.ball, _CONTACT)
    if time > _STRIKE_TIME or is_carrying(car, world, slack=1.0):
        return False
    ours = (world.me, *world.teammates)
    return all(meets_in(mate, world.ball, 3.0 * _CONTACT) > time + 0.25 for mate in ours)


def _guessed_dodge(car: Car, since: float, spin_before: Vec3) -> Dodge | None:
    """v4 does not say which way a car dodged, but the spin that it has gained does."""
    roll, pitch, _ = car.local(car.spin - spin_before if since < 2.5 * TICK else car.spin)
    way = Vec3(pitch, -roll)
    return Dodge(since, way.unit()) if way.length() > 1.0 else None  # Or it was a second jump.
