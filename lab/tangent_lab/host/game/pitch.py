"""The physical game: cars, ball and pads in RocketSim, and what happened on the last step."""

from collections.abc import Sequence
from math import isfinite, pi
from random import Random
from typing import Any

import RocketSim

from tangent.sim.pressing import press
from tangent_lab.host.bots import Player
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.game import spawns
from tangent_lab.host.game.arena import game_arena
from tangent_lab.host.game.bumps import Bump, GameBumps, SimulatorBumps
from tangent_lab.host.protocol import Controls, PlainState
from tangent_lab.host.rules import Rules

BALL_RADIUS = 91.25  # uu
GOAL_LINE = 5124.25 + BALL_RADIUS  # |y| of the ball's centre once it is wholly in


class Pitch:
    """The simulator's x and y are the game's times `sign`, which is drawn at every kickoff.

    When two cars reach the ball on one tick, RocketSim solves their contacts in the order in which
    they entered a cell of its collision grid. That grid is off centre, so each kind of dead heat
    would go to the same colour every time. Half a turn of the whole game gives it to the other.
    """

    def __init__(self, players: Sequence[Player], rules: Rules, skew: float, rng: Random) -> None:
        self.arena, self.cars = game_arena(players, rules, skew, rng)
        self.sign = rng.choice((1, -1))
        self.pads = self.arena.get_boost_pads()  # for where they are; `pad_state` has the rest
        self.teams = [player.team for player in players]
        self.touches: list[int] = []  # cars that touched the ball on the last step
        self.bumps: list[Bump] = []
        self.empty_pads: set[int] = set()
        self._pickups: list[int] = []  # on the last step, by the simulator's index
        self._kickoffs = Random(rng.random())  # apart, so that demolitions do not reshuffle them
        self._rng = rng
        self._tank = rules.value("boost_amount")
        self._respawn_ticks = rules.value("respawn_time") * TICK_RATE
        self._respawn_at: dict[int, int] = {}
        self._rules = rules
        self._listen()
        self.follow_the_game(True)

    def follow_the_game(self, follow: bool) -> None:
        """Or else leave flips, boost and bumps to RocketSim, for a tape that was played so."""
        self._press = press if follow else _press_plainly
        bumps = GameBumps if follow else SimulatorBumps
        self._bumping = bumps(self.arena, self.cars, self._rules)

    def step(self, controls: Sequence[Controls]) -> None:
        self.touches.clear()
        for car, given in zip(self.cars, controls, strict=True):
            self._press(car, given)
        self.bumps[:] = self._bumping.step()
        now = self.arena.tick_count
        while self._pickups:
            self.empty_pads.add(self._across(self._pickups.pop()))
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
        self.sign = rng.choice((1, -1))
        order = rng.sample(spawns.KICKOFF_SPAWNS, len(spawns.KICKOFF_SPAWNS))
        for index, team in enumerate(self.teams):
            spawn = order[self.teams[:index].count(team)]
            self._spawn(index, spawns.jittered(spawn, rng), spawns.KICKOFF_HEIGHT)
        self.arena.ball.set_state(RocketSim.BallState())
        for pad in self.pads:
            pad.set_state(RocketSim.BoostPadState())

    def demolish(self, index: int) -> None:
        self.cars[index].demolish()
        self._respawn_at[index] = self.arena.tick_count + self._respawn_ticks

    def respawn_in(self, index: int) -> float:
        """Seconds, for a car that is demolished."""
        now: int = self.arena.tick_count
        return (self._respawn_at.get(index, now) - now) / TICK_RATE

    def pad_state(self, index: int) -> RocketSim.BoostPadState:
        return self.pads[self._across(index)].get_state()

    def set_state(self, state: PlainState) -> None:
        """Apply a `GameState`. As in the game, pads and jumps cannot be set; nor can the ball's
        rotation, which the simulator does not keep.
        """
        if "ball" in state:
            ball = self.arena.ball.get_state()
            _set_physics(ball, state["ball"].get("physics", {}), self.sign)
            if ball.pos.z > BALL_RADIUS + 3 and not any(ball.vel.as_tuple()):
                ball.vel = RocketSim.Vec(0, 0, -1e-3)  # at exactly zero it would sleep in mid-air
            self.arena.ball.set_state(ball)
        for key, wanted in state.get("cars", {}).items():
            if 0 <= int(key) < len(self.cars):
                car = self.cars[int(key)].get_state()
                _set_physics(car, wanted.get("physics", {}), self.sign)
                car.boost = min(100.0, max(0.0, wanted.get("boost_amount", car.boost)))
                self.cars[int(key)].set_state(car)

    def _across(self, pad: int) -> int:
        """A pad's index in the game from that in the simulator, or the other way round."""
        return pad if self.sign > 0 else len(self.pads) - 1 - pad

    def _spawn(self, index: int, spawn: spawns.Spawn, height: float) -> None:
        x, y, yaw = spawns.for_team(spawn, self.teams[index] ^ (self.sign < 0))
        state = RocketSim.CarState()
        state.pos = RocketSim.Vec(x, y, height)
        state.rot_mat = RocketSim.Angle(yaw, 0, 0).as_rot_mat()
        state.boost = spawns.SPAWN_BOOST if self._tank is None else self._tank
        self.cars[index].set_state(state)
        self._respawn_at.pop(index, None)

    def _listen(self) -> None:
        """The callbacks hold only plain containers: the arena must not keep itself alive."""
        touches, pickups = self.touches, self._pickups
        index_of = {car.id: index for index, car in enumerate(self.cars)}
        pad_at = {pad.get_pos().as_tuple(): index for index, pad in enumerate(self.pads)}

        def on_touch(car: Any, **_: Any) -> None:
            if index_of[car.id] not in touches:
                touches.append(index_of[car.id])

        def on_pickup(boost_pad: Any, **_: Any) -> None:
            pickups.append(pad_at[boost_pad.get_pos().as_tuple()])

        self.arena.set_ball_touch_callback(on_touch)
        self.arena.set_boost_pickup_callback(on_pickup)


def _press_plainly(car: RocketSim.Car, controls: Controls) -> None:
    car.set_controls(RocketSim.CarControls(*controls))


def _set_physics(body: Any, physics: PlainState, sign: int) -> None:
    def wanted(part: str) -> dict[str, float]:
        return {name: value for name, value in physics.get(part, {}).items() if isfinite(value)}

    def merged(part: str, now: RocketSim.Vec) -> RocketSim.Vec:
        given = {
            name: value if name == "z" else sign * value for name, value in wanted(part).items()
        }
        return RocketSim.Vec(*(given.get(name, getattr(now, name)) for name in "xyz"))

    body.pos = merged("location", body.pos)
    body.vel = merged("velocity", body.vel)
    body.ang_vel = merged("angular_velocity", body.ang_vel)
    if isinstance(body, RocketSim.CarState) and (angles := wanted("rotation")):
        if "yaw" in angles and sign < 0:
            angles["yaw"] += pi
        now = body.rot_mat.as_angle()
        turn = (angles.get(name, getattr(now, name)) for name in ("yaw", "pitch", "roll"))
        body.rot_mat = RocketSim.Angle(*turn).as_rot_mat()
