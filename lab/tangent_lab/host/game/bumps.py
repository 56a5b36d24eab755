"""Who bumps or demolishes whom when two cars meet.

RocketSim 2.2.1 goes by the point of contact. The game goes by where the other car lies in a cone
ahead of the nose; the figures here are those of RocketSim 3, which was matched to it.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import RocketSim
from numpy.typing import NDArray

from tangent.physics.kinematics import TOP_SPEED
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.rules import Rules

_BUMP_YAW, _DEMOLITION_YAW, _PITCH = map(math.radians, (70.0, 45.573, 36.87))
_DEMOLITION_SPEED = 2100.0  # uu/s along the nose, for a car that is supersonic
_COOLDOWN = TICK_RATE // 4  # ticks before one car can bump the same car again
_SPEEDS = (0.0, 1400.0, 2200.0)  # of the bumper; the next three are the uu/s that it gives
_PUSH_ON_WHEELS = (5 / 6, 1100.0, 1530.0)
_LIFT_ON_WHEELS = (2 / 6, 278.0, 417.0)
_PUSH_IN_THE_AIR = (5 / 6, 1390.0, 1945.0)
_APART = 210.0  # uu between two cars' origins, beyond which no bodies can touch
_HEAD_ON = 0.7  # cosine of the widest angle off its nose at which a car demolishes back

Array = NDArray[np.float64]


class Bump(NamedTuple):
    bumper: int
    victim: int
    demolition: bool


class _Body(NamedTuple):
    state: RocketSim.CarState
    centre: Array  # of the hitbox
    axes: Array  # rows: forward, right and up
    halves: Array  # of the hitbox's length, width and height
    velocity: Array

    @classmethod
    def of(cls, car: RocketSim.Car) -> "_Body":
        state, config = car.get_state(), car.get_config()
        axes = state.rot_mat.as_numpy()
        centre = state.pos.as_numpy() + config.hitbox_pos_offset.as_numpy() @ axes
        return cls(state, centre, axes, config.hitbox_size.as_numpy() / 2, state.vel.as_numpy())

    def touches(self, other: "_Body") -> bool:
        """Two boxes do unless one of fifteen directions separates them."""
        edges = np.cross(self.axes[:, None], other.axes).reshape(-1, 3)
        lines = np.vstack((self.axes, other.axes, edges))
        reach = sum(np.abs(lines @ body.axes.T) @ body.halves for body in (self, other))
        return bool(np.all(np.abs(lines @ (other.centre - self.centre)) <= reach + 1e-3))

    def is_gaining_on(self, other: "_Body") -> bool:
        way = other.state.pos.as_numpy() - self.state.pos.as_numpy()
        closing = self.velocity @ _unit(way)
        return bool(closing >= 0.0 and closing > other.velocity @ _unit(self.velocity))

    def has_in_cone(self, other: "_Body", yaw: float, gear: float = 1.0) -> bool:
        ahead, aside, above = np.abs(local := self.axes @ (other.centre - self.centre))
        in_cone = math.atan2(aside, ahead) <= yaw and math.atan2(above, ahead) <= _PITCH
        return in_cone and bool(local[0] * gear > 0.0)

    def rams(self, other: "_Body") -> bool:
        speed = self.velocity @ self.axes[0]
        fast = self.state.is_supersonic and abs(speed) >= _DEMOLITION_SPEED
        return bool(fast) and self.has_in_cone(other, _DEMOLITION_YAW, speed)

    def push_on(self, other: "_Body") -> Array:
        speed, way = np.linalg.norm(self.velocity), _unit(self.velocity)
        if not other.state.is_on_ground:
            return way * np.interp(speed, _SPEEDS, _PUSH_IN_THE_AIR)
        lift: Array = other.axes[2] * np.interp(speed, _SPEEDS, _LIFT_ON_WHEELS)
        return way * np.interp(speed, _SPEEDS, _PUSH_ON_WHEELS) + lift


class GameBumps:
    """RocketSim still keeps the bodies apart, but its own bumps and demolitions are turned off."""

    def __init__(self, arena: RocketSim.Arena, cars: Sequence[RocketSim.Car], rules: Rules) -> None:
        self._arena, self._cars = arena, cars
        self._mode, self._friendly_fire = rules.value("demolish")
        self._pairs = list(combinations(range(len(cars)), 2))
        self._last: dict[int, tuple[int, int]] = {}  # by bumper: its victim, and the tick
        _allow_demolitions(arena, "DISABLED", friendly_fire=False)
        # Setting a car's state clears the push that RocketSim has just stored for it.
        arena.set_car_bump_callback(lambda victim, **_: victim.set_state(victim.get_state()))

    def step(self) -> list[Bump]:
        """One tick of the arena. Cars that touch at its start bump at its end."""
        places = [car.get_state().pos.as_tuple() for car in self._cars]
        found: list[tuple[Bump, Array]] = []
        for one, other in self._pairs:
            if math.dist(places[one], places[other]) < _APART:
                found += self._between(one, other)
        self._arena.step(1)
        for bump, push in found:
            victim = self._cars[bump.victim]
            if bump.demolition:
                victim.demolish()
            else:
                state = victim.get_state()
                velocity = state.vel.as_numpy() + push
                velocity *= TOP_SPEED / max(TOP_SPEED, math.hypot(*velocity))
                state.vel = RocketSim.Vec(*velocity.tolist())
                victim.set_state(state)
        return [bump for bump, _ in found]

    def _between(self, *two: int) -> list[tuple[Bump, Array]]:
        bodies = {index: _Body.of(self._cars[index]) for index in two}
        if any(body.state.is_demoed for body in bodies.values()):
            return []
        if not bodies[two[0]].touches(bodies[two[1]]):
            return []
        rammings = [(a, b) for a, b in (two, two[::-1]) if bodies[a].is_gaining_on(bodies[b])]
        allowed = self._friendly_fire or self._cars[two[0]].team != self._cars[two[1]].team
        demolitions = [
            (Bump(a, b, True), np.zeros(3))
            for a, b in rammings
            if self._mode == "ON_CONTACT" or (self._mode == "NORMAL" and bodies[a].rams(bodies[b]))
        ]
        if allowed and demolitions:
            return demolitions
        return [
            (Bump(a, b, False), bodies[a].push_on(bodies[b]))
            for a, b in rammings
            if self._starts_cooldown(a, b) and bodies[a].has_in_cone(bodies[b], _BUMP_YAW)
        ]

    def _starts_cooldown(self, bumper: int, victim: int) -> bool:
        """Any contact does that is not within the last one, whether or not it bumps."""
        last_victim, since = self._last.get(bumper, (-1, 0))
        if last_victim == victim and self._arena.tick_count <= since + _COOLDOWN:
            return False
        self._last[bumper] = victim, self._arena.tick_count
        return True


class SimulatorBumps:
    """RocketSim's own, but that both cars of a head-on demolition explode. The tapes of goals that
    were saved in format 2 were played so.
    """

    def __init__(self, arena: RocketSim.Arena, cars: Sequence[RocketSim.Car], rules: Rules) -> None:
        mode, friendly_fire = rules.value("demolish")
        index_of = {car.id: index for index, car in enumerate(cars)}
        found: list[Bump] = []  # not through `self`: the arena must not keep itself alive

        def on_bump(bumper: Any, victim: Any, is_demo: bool, **_: Any) -> None:
            found.append(Bump(index_of[bumper.id], index_of[victim.id], is_demo))
            struck = victim.get_state()
            way = _unit(bumper.get_state().pos.as_numpy() - struck.pos.as_numpy())
            head_on = way @ struck.rot_mat.forward.as_numpy() > _HEAD_ON
            fast = mode == "ON_CONTACT" or struck.is_supersonic
            if is_demo and fast and head_on and way @ struck.vel.as_numpy() > 0:
                found.append(Bump(index_of[victim.id], index_of[bumper.id], True))

        self._arena, self._cars, self._found = arena, cars, found
        _allow_demolitions(arena, mode, friendly_fire=friendly_fire)
        arena.set_car_bump_callback(on_bump)

    def step(self) -> list[Bump]:
        self._found.clear()
        self._arena.step(1)
        for bump in self._found:
            if bump.demolition:
                self._cars[bump.victim].demolish()
        return self._found


def _allow_demolitions(arena: RocketSim.Arena, mode: str, *, friendly_fire: bool) -> None:
    config = arena.get_mutator_config()
    config.demo_mode, config.enable_team_demos = getattr(RocketSim.DemoMode, mode), friendly_fire
    arena.set_mutator_config(config)


def _unit(vector: Array) -> Array:
    return vector / (math.hypot(*vector) or 1.0)
