"""From RLBot v5's packet to a `World`.

The library is only named in types, so this can be tested where it cannot be installed.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from tangent.control.controls import Controls, legal
from tangent.control.flips import FLIP_SPIN
from tangent.frontends import reading
from tangent.frontends.mutators import Seen, match_physics
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import Physics
from tangent.physics.vectors import Vec3
from tangent.world import Car, Dodge, World

if TYPE_CHECKING:
    from rlbot import flat

_KICKOFF, _ACTIVE, _PAUSED = 2, 3, 6  # of `flat.MatchPhase`
_ON_GROUND, _JUMPING, _DODGING = 0, 1, 3  # of `flat.AirState`
_NO_TIMER = -1.0
_STRIDE = 2  # Every second slice makes the 60 a second that the bot is used to.
_KEPT_FOR = 0.25  # s, after which a converted prediction is renewed for the sake of its far end
_MOVED = 1.0  # uu


def is_paused(packet: flat.GamePacket) -> bool:
    return int(packet.match_info.match_phase) == _PAUSED


class PacketReader:
    def __init__(self, field: flat.FieldInfo, match: flat.MatchConfiguration) -> None:
        names = match.mutators.__match_args__ if match.mutators else ()
        mutators = {name: int(getattr(match.mutators, name)) for name in names}
        self._rules = match_physics(int(match.game_mode), match.game_map_upk, mutators)
        self._seen = Seen()
        self._pads = reading.place_pads(field.boost_pads)
        self._path: BallPath | None = None

    def read(
        self, packet: flat.GamePacket, prediction: flat.BallPrediction, index: int, jump_held: bool
    ) -> World | None:
        """The world, or None if our car or the ball is absent or makes no sense.

        Of several balls it shows the first, which is the one that RLBot predicts.
        """
        if not packet.balls:
            return None
        info, ball = packet.match_info, packet.balls[0]
        diameter = getattr(ball.shape, "diameter", 0.0)
        rules = self._seen.rules(self._rules, info.world_gravity_z, diameter)
        cars = [
            # Our own last answer is newer than the input that the packet shows.
            _read_car(player, slot, rules, jump_held if slot == index else player.last_input.jump)
            for slot, player in enumerate(packet.players)
            if player.demolished_timeout == _NO_TIMER
        ]
        self._path = _read_path(prediction.slices, self._path)
        return reading.read_world(
            info,
            packet.teams,
            index,
            [car for car in cars if car],
            reading.read_ball(ball.physics),
            self._path,
            reading.time_pads(self._pads, packet.boost_pads),
            live=int(info.match_phase) in (_KICKOFF, _ACTIVE),
        )


def _read_car(player: flat.PlayerInfo, slot: int, rules: Physics, jump_held: bool) -> Car | None:
    """Unlike v4, v5 says when the time for a flip has run out. A fall with no jump has no limit."""
    air_state = int(player.air_state)
    expired = (
        player.has_jumped
        and air_state not in (_ON_GROUND, _JUMPING)
        and player.dodge_timeout == _NO_TIMER
    )
    car = reading.read_car(
        player,
        slot,
        rules,
        on_wheels=air_state == _ON_GROUND,
        can_dodge=not (expired or player.has_double_jumped or player.has_dodged),
        jump_held=jump_held,
    )
    dodge = _read_dodge(player) if air_state == _DODGING else None
    return car and car._replace(inputs=_read_inputs(player.last_input), dodge=dodge)


def _read_inputs(last: flat.ControllerState) -> Controls:
    return legal(Controls._make(getattr(last, name) for name in Controls._fields))


def _read_dodge(player: flat.PlayerInfo) -> Dodge | None:
    since, way = player.dodge_elapsed, Vec3(player.dodge_dir.x, player.dodge_dir.y)
    spinning = 0.0 <= since < FLIP_SPIN and 0.1 < way.length() < 2.0  # A stall has no direction.
    return Dodge(since, way.unit()) if spinning else None


def _read_path(slices: Sequence[flat.PredictionSlice], last: BallPath | None) -> BallPath | None:
    """Each slice is a nest of objects, so they are converted only when the path has changed."""
    if len(slices) <= _STRIDE:
        return None
    samples = slices[:: len(slices) // 3][:3]
    if (
        last
        and 0.0 <= slices[0].game_seconds - last.start < _KEPT_FOR
        and all(_lies_on(last, sample) for sample in samples)
    ):
        return last
    kept = slices[::_STRIDE]
    motions = ((piece.physics.location, piece.physics.velocity) for piece in kept)
    rows = np.array([(at.x, at.y, at.z, pace.x, pace.y, pace.z) for at, pace in motions])
    start, end = kept[0].game_seconds, kept[-1].game_seconds
    return BallPath(start, rows, (end - start) / (len(kept) - 1)) if end > start else None


def _lies_on(path: BallPath, piece: flat.PredictionSlice) -> bool:
    at = piece.physics.location
    return (path.position(piece.game_seconds) - Vec3(at.x, at.y, at.z)).length() < _MOVED
