"""Writes the pitch into rlbot's structures, in the game's conventions rather than RocketSim's."""

from ctypes import sizeof
from math import ceil, copysign, hypot, pi
from struct import Struct

import RocketSim
from rlbot.matchconfig.match_config import MatchConfig
from rlbot.utils.structures import game_data_struct as structs

from tangent_lab.host.bodies import REPORTED_SHRINK
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.game.pitch import BALL_RADIUS, Pitch
from tangent_lab.host.game.wheels import WheelFlag

_PHYSICS = Struct("12f")  # location, pitch-yaw-roll, velocity, angular velocity
_FLAGS = Struct("6?")  # from is_demolished to double_jumped
_CAR_SIZE = sizeof(structs.PlayerInfo)
_FLAGS_AT = structs.PlayerInfo.is_demolished.offset
_BALL_AT = structs.GameTickPacket.game_ball.offset
_AFTER_CARS = structs.GameTickPacket.num_cars.offset
_PAD_SECONDS = {True: 10.0, False: 4.0}  # by whether it is big


def field_info(pitch: Pitch) -> bytes:
    info = structs.FieldInfoPacket(num_boosts=len(pitch.pads), num_goals=2)
    for index, pad in enumerate(pitch.pads):
        location = structs.Vector3(*pad.get_pos().as_tuple())
        info.boost_pads[index] = structs.BoostPad(location, pad.is_big)
    for team, side in enumerate((-1, 1)):
        centre, inward = structs.Vector3(0, 5120 * side, 321.3875), structs.Vector3(0, -side, 0)
        info.goals[team] = structs.GoalInfo(team, centre, inward, 1785.51, 642.775)
    return bytes(info)


class PacketWriter:
    """Owns the one packet. The referee fills in its clock and flags, the scorekeeper its scores."""

    def __init__(self, pitch: Pitch, config: MatchConfig, gravity: float, debounce: int) -> None:
        self.packet = packet = structs.GameTickPacket(
            num_cars=len(pitch.cars), num_boost=len(pitch.pads), num_teams=2
        )
        self.touches: dict[int, structs.Touch] = {}  # each car's latest
        self._pitch = pitch
        self._bytes = memoryview(packet).cast("B")
        self._cars = packet.game_cars[: packet.num_cars]
        self._pads = packet.game_boosts[: packet.num_boost]
        self._info = packet.game_info
        self._wheels = [WheelFlag(debounce) for _ in pitch.cars] if debounce else None
        for info, car, player in zip(self._cars, pitch.cars, config.player_configs, strict=True):
            info.name, info.team, info.spawn_id = player.deduped_name, player.team, player.spawn_id
            body = car.get_config()
            info.hitbox = structs.BoxShape(
                *(s - REPORTED_SHRINK for s in body.hitbox_size.as_tuple())
            )
            info.hitbox_offset = structs.Vector3(*body.hitbox_pos_offset.as_tuple())
        for pad in self._pads:
            pad.is_active = True
        packet.teams[1].team_index = 1
        packet.game_ball.collision_shape.type = structs.ShapeType.sphere
        packet.game_ball.collision_shape.sphere.diameter = 2 * BALL_RADIUS
        packet.game_info.world_gravity_z = gravity
        packet.game_info.game_speed = 1.0

    def write(self, frame: int) -> None:
        self._info.frame_num = frame
        self._info.seconds_elapsed = frame / TICK_RATE
        self._write_physics(_BALL_AT, self._pitch.arena.ball.get_state())
        for index, car in enumerate(self._pitch.cars):
            state = car.get_state()
            self._write_physics(index * _CAR_SIZE, state)
            on_wheels = state.is_on_ground
            if self._wheels:
                on_wheels = self._wheels[index].update(on_wheels, state.is_jumping)
            _FLAGS.pack_into(
                self._bytes,
                index * _CAR_SIZE + _FLAGS_AT,
                *(state.is_demoed, on_wheels, state.is_supersonic, True),
                *(state.has_jumped, state.has_double_jumped or state.has_flipped),
            )
            self._cars[index].boost = ceil(state.boost - 1e-4)
        for index in list(self._pitch.empty_pads):
            self._write_pad(index)
        for index in self._pitch.touches:
            self._write_touch(index)

    def as_bytes(self) -> tuple[bytes, bytes]:
        """The packet without its unused car slots, which are nine tenths of it."""
        used = len(self._cars) * _CAR_SIZE
        return bytes(self._bytes[:used]), bytes(self._bytes[_AFTER_CARS:])

    def _write_physics(self, offset: int, body: RocketSim.CarState | RocketSim.BallState) -> None:
        yaw, pitch, roll = body.rot_mat.as_angle().as_tuple()
        x, y, z = body.pos.as_tuple()
        vx, vy, vz = body.vel.as_tuple()
        wx, wy, wz = body.ang_vel.as_tuple()
        if self._pitch.sign < 0:  # subtraction, so that a zero does not turn negative
            x, y, vx, vy, wx, wy = 0.0 - x, 0.0 - y, 0.0 - vx, 0.0 - vy, 0.0 - wx, 0.0 - wy
            yaw = yaw - copysign(pi, yaw) if offset != _BALL_AT else yaw
        _PHYSICS.pack_into(self._bytes, offset, x, y, z, pitch, yaw, roll, vx, vy, vz, wx, wy, wz)

    def _write_pad(self, index: int) -> None:
        pad, info = self._pitch.pads[index], self._pads[index]
        state = self._pitch.pad_state(index)
        info.is_active = state.is_active
        info.timer = 0.0 if state.is_active else _PAD_SECONDS[pad.is_big] - state.cooldown
        if state.is_active:
            self._pitch.empty_pads.discard(index)

    def _write_touch(self, index: int) -> None:
        hit = self._pitch.cars[index].get_state().ball_hit_info
        sign = self._pitch.sign
        centre, offset = (
            (sign * vector.x, sign * vector.y, vector.z)
            for vector in (hit.ball_pos, hit.relative_pos_on_ball)
        )
        length = hypot(*offset) or 1.0
        self.packet.game_ball.latest_touch = self.touches[index] = structs.Touch(
            player_name=self._cars[index].name,
            time_seconds=self._info.seconds_elapsed,
            hit_location=structs.Vector3(*(c + o for c, o in zip(centre, offset, strict=True))),
            hit_normal=structs.Vector3(*(-o / length for o in offset)),
            team=self._cars[index].team,
            player_index=index,
        )
