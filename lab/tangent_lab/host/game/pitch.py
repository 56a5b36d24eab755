"""The physical game: cars, ball and pads in RocketSim, and what happened on the last step."""

from collections.abc import Sequence
from math import isfinite
from random import Random
from typing import Any, NamedTuple

import RocketSim

from tangent_lab.host.bots import Player
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.game import spawns
from tangent_lab.host.game.arena import game_arena
from tangent_lab.host.protocol import Controls, PlainState
from tangent_lab.host.rules import Rules

BALL_RADIUS = 91.25  # uu
GOAL_LINE = 5124.25 + BALL_RADIUS  # |y| of the ball's centre once it is wholly in


class Bump(NamedTuple):
    bumper: int
    victim: int
    demolition: bool


class Pitch:
    def __init__(self, players: Sequence[Player], rules: Rules, skew: float, rng: Random) -> None:
        self.arena, self.cars = game_arena(players, rules, skew, rng)
        self.pads = self.arena.get_boost_pads()
        self.teams = [player.team for player in players]
        self.touches: list[int] = []  # cars that touched the ball on the last step
        self.bumps: list[Bump] = []
        self.empty_pads: set[int] = set()
        self._kickoffs = Random(rng.random())  # apart, so that demolitions do not reshuffle them
        self._rng = rng
        self._tank = rules.value("boost_amount")
        self._respawn_ticks = rules.value("respawn_time") * TICK_RATE
        self._respawn_at: dict[int, int] = {}
        self._listen()

    def step(self, controls: Sequence[Controls]) -> None:
        self.touches.clear()
        self.bumps.clear()
        for car, given in zip(self.cars, controls, strict=True):
            car.set_controls(RocketSim.CarControls(*given))
        self.arena.step(1)
        now = self.arena.tick_count
        for bump in self.bumps:
            if bump.demolition:
                self._respawn_at[bump.victim] = now + self._respawn_ticks
        for index, due in list(self._respawn_at.items()):
            if due <= now:
                self._spawn(index, self._rng.choice(spawns.RESPAWNS), spawns.RESPAWN_HEIGHT)
        if self._tank is not None:
            for car in self.cars:
                state = car.get_state()
                if state.boost != self._tank:
                    state.boost = self._tank
                    car.set_state(state)

    def set_kickoff(self) -> None:
        """Both teams on the same random spawns, the ball on the spot and every pad full."""
        rng = self._kickoffs
        order = rng.sample(spawns.KICKOFF_SPAWNS, len(spawns.KICKOFF_SPAWNS))
        for index, team in enumerate(self.teams):
            spawn = order[self.teams[:index].count(team)]
            self._spawn(index, spawns.jittered(spawn, rng), spawns.KICKOFF_HEIGHT)
        self.arena.ball.set_state(RocketSim.BallState())
        for pad in self.pads:
            pad.set_state(RocketSim.BoostPadState())

    def set_state(self, state: PlainState) -> None:
        """Apply a `GameState`. As in the game, pads and jumps cannot be set."""
        if "ball" in state:
            ball = self.arena.ball.get_state()
            _set_physics(ball, state["ball"].get("physics", {}))
            if ball.pos.z > BALL_RADIUS + 3 and not any(ball.vel.as_tuple()):
                ball.vel = RocketSim.Vec(0, 0, -1e-3)  # at exactly zero it would sleep in mid-air
            self.arena.ball.set_state(ball)
        for key, wanted in state.get("cars", {}).items():
            if 0 <= int(key) < len(self.cars):
                car = self.cars[int(key)].get_state()
                _set_physics(car, wanted.get("physics", {}))
                car.boost = min(100.0, max(0.0, wanted.get("boost_amount", car.boost)))
                self.cars[int(key)].set_state(car)

    def _spawn(self, index: int, spawn: spawns.Spawn, height: float) -> None:
        x, y, yaw = spawns.for_team(spawn, self.teams[index])
        state = RocketSim.CarState()
        state.pos = RocketSim.Vec(x, y, height)
        state.rot_mat = RocketSim.Angle(yaw, 0, 0).as_rot_mat()
        state.boost = spawns.SPAWN_BOOST if self._tank is None else self._tank
        self.cars[index].set_state(state)
        self._respawn_at.pop(index, None)

    def _listen(self) -> None:
        """The callbacks hold only plain containers: the arena must not keep itself alive."""
        touches, bumps, empty_pads = self.touches, self.bumps, self.empty_pads
        index_of = {car.id: index for index, car in enumerate(self.cars)}
        pad_at = {pad.get_pos().as_tuple(): index for index, pad in enumerate(self.pads)}

        def on_touch(car: Any, **_: Any) -> None:
            if index_of[car.id] not in touches:
                touches.append(index_of[car.id])

        def on_bump(bumper: Any, victim: Any, is_demo: bool, **_: Any) -> None:
            bumps.append(Bump(index_of[bumper.id], index_of[victim.id], is_demo))

        def on_pickup(boost_pad: Any, **_: Any) -> None:
            empty_pads.add(pad_at[boost_pad.get_pos().as_tuple()])

        self.arena.set_ball_touch_callback(on_touch)
        self.arena.set_car_bump_callback(on_bump)
        self.arena.set_boost_pickup_callback(on_pickup)


def _set_physics(body: Any, physics: PlainState) -> None:
    def merged(part: str, names: Sequence[str], now: Any) -> list[float]:
        wanted = {k: v for k, v in physics.get(part, {}).items() if isfinite(v)}
        return [wanted.get(name, getattr(now, name)) for name in names]

    body.pos = RocketSim.Vec(*merged("location", "xyz", body.pos))
    body.vel = RocketSim.Vec(*merged("velocity", "xyz", body.vel))
    body.ang_vel = RocketSim.Vec(*merged("angular_velocity", "xyz", body.ang_vel))
    if "rotation" in physics:
        angles = merged("rotation", ("yaw", "pitch", "roll"), body.rot_mat.as_angle())
        body.rot_mat = RocketSim.Angle(*angles).as_rot_mat()
