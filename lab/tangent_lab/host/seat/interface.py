"""What a bot's process has in place of the game: rlbot's `GameInterface` and team messages."""

import json
from ctypes import sizeof
from math import isfinite
from queue import Queue
from typing import Any

from rlbot.messages.flat.MatchSettings import MatchSettings
from rlbot.utils.structures.ball_prediction_struct import MAX_SLICES, BallPrediction, Slice
from rlbot.utils.structures.bot_input_struct import PlayerInput
from rlbot.utils.structures.game_data_struct import FieldInfoPacket, GameTickPacket
from rlbot.utils.structures.rigid_body_struct import RigidBodyTick

from tangent_lab.host.protocol import Controls, PlainState, Start, Tick, plain_state
from tangent_lab.host.seat import old_getters
from tangent_lab.host.seat.renderer import Recorder
from tangent_lab.host.seat.screen import Screen

_SLICE = sizeof(Slice)


class HostedGame:
    """The methods of `GameInterface` that a bot manager calls, fed by the host's ticks."""

    def __init__(self, start: Start) -> None:
        shown = start.match_config.enable_rendering
        self.screen = Screen(shown=shown, record=start.watched)
        self.recorder = Recorder(self.screen)
        self.renderer = self.recorder.renderer
        self.packet = GameTickPacket()
        self.controls: Controls | None = None
        self.states: list[PlainState] = []
        self._packet_bytes = memoryview(self.packet).cast("B")
        self._field_info = start.field_info
        self._settings = bytes(start.match_config.create_flatbuffer().Output())
        self._path = memoryview(b"")
        self._first_slice = 0

    def receive(self, tick: Tick) -> None:
        """Overwrite the one packet in place, as the framework does."""
        cars, rest = tick.packet
        self._packet_bytes[: len(cars)] = cars
        self._packet_bytes[-len(rest) :] = rest
        if tick.path is not None:
            self._path = memoryview(tick.path)
        self._first_slice = tick.first_slice
        self.controls = None
        self.states = []

    def update_player_input(self, given: PlayerInput, index: int) -> None:
        axes = (given.throttle, given.steer, given.pitch, given.yaw, given.roll)
        if not isfinite(sum(axes)):
            raise ValueError(f"throttle, steer, pitch, yaw and roll must be finite: {axes}")
        self.controls = (*axes, given.boost, given.jump, given.handbrake)

    def update_ball_prediction(self, prediction: BallPrediction) -> BallPrediction:
        window = self._path[self._first_slice * _SLICE :][: MAX_SLICES * _SLICE]
        memoryview(prediction).cast("B")[: len(window)] = window
        prediction.num_slices = len(window) // _SLICE
        return prediction

    def update_field_info_packet(self, field_info: FieldInfoPacket) -> FieldInfoPacket:
        memoryview(field_info).cast("B")[:] = self._field_info
        return field_info

    def get_match_settings(self) -> MatchSettings:
        return MatchSettings.GetRootAsMatchSettings(self._settings, 0)

    def set_game_state(self, state: Any) -> None:
        self.states.append(plain_state(state))

    def get_ball_prediction(self) -> Any:
        return old_getters.flat_prediction(self.update_ball_prediction(BallPrediction()))

    def update_rigid_body_tick(self, tick: RigidBodyTick) -> RigidBodyTick:
        return old_getters.fill_rigid_bodies(tick, self.packet)


class Mailbox:
    """A `MatchcommsClient` with the same two queues, which the host empties and fills."""

    def __init__(self, root: object) -> None:
        self.incoming_broadcast: Queue[Any] = Queue()
        self.outgoing_broadcast: Queue[Any] = Queue()

    def deliver(self, message: str) -> None:
        self.incoming_broadcast.put(json.loads(message))

    def collect(self) -> list[str]:
        waiting = self.outgoing_broadcast.qsize()
        return [json.dumps(self.outgoing_broadcast.get()) for _ in range(waiting)]

    def close(self) -> None:
        """There is no socket to close."""
