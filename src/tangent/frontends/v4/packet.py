"""From RLBot v4's packet to a `World`."""

from collections.abc import Callable

import numpy as np
from rlbot.messages.flat.MatchSettings import MatchSettings
from rlbot.utils.structures.ball_prediction_struct import MAX_SLICES, BallPrediction
from rlbot.utils.structures.game_data_struct import FieldInfoPacket, GameTickPacket, ShapeType

from tangent.frontends import reading
from tangent.frontends.mutators import Seen
from tangent.frontends.v4.match_rules import read_rules
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD, Physics
from tangent.world import Pad, World

_SLICE_FLOATS = 13  # location, rotation, velocity, spin, time
_SLICE_COLUMNS = np.array([0, 1, 2, 6, 7, 8])


class PacketReader:
    """The field and the match's settings may come late, so each is asked for until it has."""

    def __init__(
        self,
        field_info: Callable[[], FieldInfoPacket | None],
        match_settings: Callable[[], MatchSettings | None],
        prediction: Callable[[], BallPrediction | None],
    ) -> None:
        self._field_info = field_info
        self._match_settings = match_settings
        self._prediction = prediction
        self._rules: Physics | None = None
        self._seen = Seen()
        self._pads: list[Pad] = []
        self._slices = b""
        self._path: BallPath | None = None  # that was made of them

    def read(self, packet: GameTickPacket, index: int, jump_held: bool) -> World | None:
        """The world, or None if our car or the ball is absent or makes no sense."""
        info, rules = packet.game_info, self._read_rules(packet)
        cars = [
            reading.read_car(
                player,
                slot,
                rules,
                on_wheels=player.has_wheel_contact,
                can_dodge=not player.double_jumped,
                jump_held=jump_held and slot == index,
            )
            for slot, player in enumerate(packet.game_cars[: max(packet.num_cars, 0)])
            if not player.is_demolished
        ]
        if not self._pads and (field := self._field_info()):
            self._pads = reading.place_pads(field.boost_pads[: max(field.num_boosts, 0)])
        world = reading.read_world(
            info,
            packet.teams,
            index,
            [car for car in cars if car],
            reading.read_ball(packet.game_ball.physics),
            self._read_path(),
            reading.time_pads(self._pads, packet.game_boosts[: max(packet.num_boost, 0)]),
            live=info.is_round_active,
        )
        if world and world.is_lined_up and info.is_overtime and not info.is_kickoff_pause:
            return world._replace(live=False)  # The game calls overtime's countdown active.
        return world

    def _read_rules(self, packet: GameTickPacket) -> Physics:
        if self._rules is None and (settings := self._match_settings()):
            self._rules = read_rules(settings)
        shape = packet.game_ball.collision_shape
        diameter = shape.sphere.diameter if shape.type == ShapeType.sphere else 0.0
        return self._seen.rules(self._rules or STANDARD, packet.game_info.world_gravity_z, diameter)

    def _read_path(self) -> BallPath | None:
        """The prediction changes less often than the packet."""
        prediction = self._prediction()
        if prediction is None or (count := min(prediction.num_slices, MAX_SLICES)) < 2:
            return None
        if (slices := bytes(prediction)) != self._slices:
            rows = np.frombuffer(slices, np.float32, count * _SLICE_FLOATS).reshape(count, -1)
            first, last = rows.item(0, -1), rows.item(-1, -1)
            self._slices = slices
            self._path = BallPath(first, rows[:, _SLICE_COLUMNS], (last - first) / (count - 1))
        return self._path
