"""From RLBot's packet to a `World`. RLBot overwrites its structures in place, so all is copied."""

import math
from collections.abc import Callable

import numpy as np
from rlbot.messages.flat.MatchSettings import MatchSettings
from rlbot.utils.structures.ball_prediction_struct import MAX_SLICES, BallPrediction
from rlbot.utils.structures.game_data_struct import (
    FieldInfoPacket,
    GameTickPacket,
    PlayerInfo,
    Vector3,
)

from tangent.frontends.v4.match_rules import read_rules
from tangent.physics.ball_path import BallPath
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.rules import Physics
from tangent.physics.scalars import clamp
from tangent.physics.vectors import ZERO, Vec3, axes
from tangent.world import OCTANE, Ball, Car, Hitbox, Pad, World

_FURTHEST = 12_000.0  # uu from the centre spot; no map is larger
_FASTEST_BALL = 20_000.0  # uu/s
_FASTEST_SPIN = 100.0  # rad/s
_LATEST = 1e6  # s; a float32 clock is too coarse to drive by long before this
_BIG_RESPAWN, _SMALL_RESPAWN = 10.0, 4.0  # s
_SLICE_FLOATS = 13  # location, rotation, velocity, spin, time
_SLICE_COLUMNS = [0, 1, 2, 6, 7, 8]
_OFF_PATH = 300.0  # uu between the ball and its prediction, which is then someone else's


class PacketReader:
    def __init__(
        self,
        field_info: Callable[[], FieldInfoPacket | None],
        match_settings: Callable[[], MatchSettings | None],
        prediction: Callable[[], BallPrediction | None],
    ) -> None:
        self._field_info = field_info
        self._match_settings = match_settings
        self._prediction = prediction
        self._settings: MatchSettings | None = None
        self._pads: list[Pad] = []
        self._rules = (0.0, 0.0, 0, False), Physics()

    def read(self, packet: GameTickPacket, index: int, jump_held: bool) -> World | None:
        """The world, or None if our car or the ball is absent or makes no sense."""
        info, rules = packet.game_info, self._read_rules(packet)
        slots = range(min(packet.num_cars, len(packet.game_cars)))
        cars = [car for i in slots if (car := _read_car(packet.game_cars[i], i, rules))]
        me = next((car for car in cars if car.slot == index), None)
        ball, time = _read_ball(packet), info.seconds_elapsed
        if me is None or ball is None or not abs(time) < _LATEST:
            return None
        on_spot = ball.position.flat().length() < 1.0 and ball.velocity.flat().length() < 1.0
        goals = [team.score for team in packet.teams]
        timed = not (info.is_overtime or info.is_unlimited_time)
        return World(
            time,
            me._replace(jump_held=jump_held),
            ball,
            self._read_path(time, ball, rules),
            tuple(car for car in cars if car.team == me.team and car is not me),
            tuple(car for car in cars if car.team != me.team),
            self._read_pads(packet),
            live=info.is_round_active,
            # Sources disagree on the flags in a countdown, and the pause can end before the touch.
            kickoff=on_spot and ball.position.z < rules.ball_radius + 20.0,
            score=(goals[me.team], goals[1 - me.team]),
            clock=max(0.0, info.game_time_remaining) if timed else math.inf,
        )

    def _read_rules(self, packet: GameTickPacket) -> Physics:
        self._settings = self._settings or self._match_settings()
        shape = packet.game_ball.collision_shape
        key = (
            packet.game_info.world_gravity_z,
            shape.sphere.diameter,
            shape.type,
            self._settings is not None,
        )
        if key != self._rules[0]:
            self._rules = key, read_rules(packet, self._settings)
        return self._rules[1]

    def _read_pads(self, packet: GameTickPacket) -> tuple[Pad, ...]:
        if not self._pads and (field := self._field_info()):
            for i, pad in enumerate(field.boost_pads[: max(field.num_boosts, 0)]):
                if position := _vector(pad.location, _FURTHEST):
                    self._pads.append(Pad(position, pad.is_full_boost, 0.0, i))
        states, count = packet.game_boosts, packet.num_boost
        pads = []
        for pad in self._pads:
            if pad.slot < count and not (state := states[pad.slot]).is_active:
                respawn = _BIG_RESPAWN if pad.big else _SMALL_RESPAWN
                pad = pad._replace(wait=min(respawn, max(0.1, respawn - state.timer)))
            pads.append(pad)
        return tuple(pads)

    def _read_path(self, time: float, ball: Ball, rules: Physics) -> BallPath:
        """The framework's prediction, unless it is missing, stale or about another ball."""
        prediction = self._prediction()
        count = min(prediction.num_slices, MAX_SLICES) if prediction else 0
        if prediction and count > 1:
            slices = np.frombuffer(prediction, np.float32, count * _SLICE_FLOATS).reshape(count, -1)
            first, last = float(slices[0, -1]), float(slices[-1, -1])
            rows = slices[:, _SLICE_COLUMNS]
            if time - 6.0 < first < time + 0.1 < last - 1.0 < time + 10.0 and (
                np.abs(rows).max() < _FASTEST_BALL
            ):
                path = BallPath(first, rows, (last - first) / (count - 1))
                if (path.position(time) - ball.position).length() < _OFF_PATH:
                    return path
        return BallPath.guessed(time, ball.position, ball.velocity, rules)


def _vector(vector: Vector3, longest: float) -> Vec3 | None:
    """None for one that is too long to be true, or not a number."""
    copy = Vec3(vector.x, vector.y, vector.z)
    return copy if copy.length() < longest else None


def _read_ball(packet: GameTickPacket) -> Ball | None:
    physics = packet.game_ball.physics
    position = _vector(physics.location, _FURTHEST)
    velocity = _vector(physics.velocity, _FASTEST_BALL)
    spin = _vector(physics.angular_velocity, _FASTEST_SPIN)
    return Ball(position, velocity, spin or ZERO) if position and velocity else None


def _read_car(player: PlayerInfo, slot: int, rules: Physics) -> Car | None:
    physics = player.physics
    rotation = physics.rotation
    angles = rotation.pitch, rotation.yaw, rotation.roll
    position = _vector(physics.location, _FURTHEST)
    velocity = _vector(physics.velocity, 2.0 * TOP_SPEED)
    if player.is_demolished or not (position and velocity and math.isfinite(sum(angles))):
        return None
    return Car(
        position,
        velocity,
        _vector(physics.angular_velocity, _FASTEST_SPIN) or ZERO,
        *axes(*angles),
        boost=clamp(player.boost, 0.0, 100.0),
        on_wheels=player.has_wheel_contact,
        can_dodge=not player.double_jumped,
        hitbox=_read_hitbox(player),
        rules=rules,
        slot=slot,
        team=min(player.team, 1),
    )


def _read_hitbox(player: PlayerInfo) -> Hitbox:
    box, offset = player.hitbox, _vector(player.hitbox_offset, 50.0)
    if (
        offset
        and 50.0 < box.length < 200.0
        and 50.0 < box.width < 150.0
        and 20.0 < box.height < 80.0
    ):
        return Hitbox(box.length, box.width, box.height, offset)
    return OCTANE
