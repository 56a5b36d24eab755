"""RLBot v5's server as one bot meets it, but in step with the host.

v5 has no lockstep, and a bot need not answer a packet. So the server waits for an answer while the
bot is working, and takes one that has gone to sleep to have none.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import rlbot_flatbuffers as flat

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import Launch, Message, Reply, Tick
from tangent_lab.host.seat.v5.codec import Prediction, packed, unpacked
from tangent_lab.host.seat.v5.inbox import Inbox
from tangent_lab.host.seat.v5.program import RunningProgram
from tangent_lab.host.seat.v5.wire import Wire

_ASLEEP = 0.25  # s without work, after which no answer is coming
_STILL_ASLEEP = 0.03  # the same, for a bot that did not answer the last packet either
_MEMORY_EVERY = 120  # packets
_LIVE = (int(flat.MatchPhase.Kickoff), int(flat.MatchPhase.Active))


class Server:
    """Starts the bot, and returns once it is ready to play."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._wire = Wire()
        self._program = RunningProgram(launch, self._wire.port)
        self._inbox = Inbox(launch)
        self._prediction = Prediction()
        self._packets = 0
        self._silence = 0.0  # s that it has slept since it last answered
        with self._explained():
            self._wants = self._insist(flat.ConnectionSettings, "connect to RLBOT_SERVER_PORT")
            self._check(self._wants)
            self._wire.send(*map(packed, launch.greeting))
            self._insist(flat.InitComplete, "send InitComplete")

    def tick(self, tick: Tick) -> Reply:
        with self._explained():
            while (data := self._wire.receive(0.0)) is not None:
                self._take(unpacked(data))  # It came late, so it is no answer to this packet.
            self._wire.send(*self._messages(tick))
            began = time.perf_counter()
            answer = self._await(flat.PlayerInput, _STILL_ASLEEP if self._silence else _ASLEEP)
            seconds = time.perf_counter() - began if answer else 0.0
            if tick.packet.match_info.match_phase not in _LIVE:
                self._silence = min(self._silence, _STILL_ASLEEP)  # It may rest in dead time.
            elif not answer:
                self._inbox.errors.append(f"It sent no controls.{self._program.last_words}")
                self._check_silence("send controls")
        memory = 0 if self._packets % _MEMORY_EVERY else self._program.memory()
        self._packets += 1
        return self._inbox.reply(seconds, memory)

    def close(self) -> None:
        with suppress(EOFError):
            self._wire.send(packed(Message("DisconnectSignal")))
        self._program.wait()
        self._wire.close()

    def _check(self, settings: Any) -> None:
        agent_id = self._launch.program.agent_id
        if settings.agent_id.strip() != agent_id:
            raise LabError(
                f"it connected as {settings.agent_id!r}, not as its agent_id {agent_id!r}"
            )
        if not settings.close_between_matches:
            raise LabError("it did not set close_between_matches, so RLBot would hang up on it")

    def _messages(self, tick: Tick) -> Iterator[bytes]:
        self._inbox.packet = tick.packet
        if self._wants.wants_comms:
            yield from (packed(letter) for letter in tick.mail if isinstance(letter, Message))
        if self._wants.wants_ball_predictions:
            if tick.path is not None:
                self._prediction.follow(tick.path)
            if prediction := self._prediction.packed(tick.first_slice):
                yield prediction
        yield packed(tick.packet)

    def _insist(self, kind: type, deed: str) -> Any:
        while (message := self._await(kind, _ASLEEP)) is None:
            self._check_silence(deed)
        return message

    def _check_silence(self, deed: str) -> None:
        if self._silence >= self._launch.timeout:
            raise LabError(f"it was silent for {self._launch.timeout:g} s, and did not {deed}")

    def _await(self, kind: type, patience: float) -> Any:
        """Its next message of this kind, or None if it does nothing for `patience` seconds."""
        while True:
            if (data := self._wire.receive(patience)) is None:
                if self._program.ended:
                    raise EOFError
                if self._program.has_worked():
                    continue
                if (data := self._wire.receive(0.0)) is None:
                    self._silence += patience
                    return None
            self._take(message := unpacked(data))
            index = getattr(message, "player_index", self._launch.index)
            if isinstance(message, kind) and index == self._launch.index:
                self._silence = 0.0
                return message

    def _take(self, message: Any) -> None:
        match message:
            case flat.DisconnectSignal():
                raise EOFError
            case flat.PingRequest():
                self._wire.send(packed(Message("PingResponse", cookie=message.cookie)))
            case flat.RenderingStatus(index, True, status):
                if self._launch.rendering and index == self._launch.index:
                    self._inbox.screen.shown = status
                    told = Message("RenderingStatus", index=index, is_bot=True, status=status)
                    self._wire.send(packed(told))
            case _:
                self._inbox.take(message)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Only the bot's own output can say why it failed."""
        try:
            yield
        except EOFError:
            code = self._program.wait()
            fate = "it hung up" if code is None else f"it ended with exit code {code}"
            raise LabError(f"{fate}.{self._program.last_words}") from None
        except LabError as error:
            raise LabError(f"{str(error).rstrip('.')}.{self._program.last_words}") from None
