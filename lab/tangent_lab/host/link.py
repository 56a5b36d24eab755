"""The line between one bot and its car: which packets get through, and when controls act."""

from array import array
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from random import Random

from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.protocol import NO_CONTROLS, Chat, Controls, Reply, Tick
from tangent_lab.host.remote import RemoteBot

_DELAY_CHANGES = 4 / TICK_RATE  # chance a tick that a varying delay is drawn again


@dataclass
class Health:
    """How a bot's process behaved. Ticks are counted only while the cars can move."""

    startup: float = 0.0  # seconds from launch to first controls
    tick_seconds: "array[float]" = field(default_factory=lambda: array("f"))
    memory: list[int] = field(default_factory=list)  # resident bytes, about once a second
    missed_frames: int = 0  # in real time: packets that came while it was still thinking
    errors: int = 0
    first_error: str = ""


class Link:
    def __init__(self, remote: RemoteBot, tick_rate: int, conditions: Conditions, rng: Random):
        self.health = Health()
        self.mail: list[str | Chat] = []  # waiting for the next packet
        self._remote, self._conditions, self._rng = remote, conditions, rng
        self._rate = min(tick_rate, conditions.tick_rate)
        self._turn = -1  # which of the bot's turns, `_rate` a second, last had a packet
        self._delay = rng.randint(*conditions.delay)
        self._in_flight: list[tuple[int, Controls]] = []  # with the frame on which each acts
        self._controls = NO_CONTROLS
        self._path: bytes | None = None
        self._asked_on: int | None = None  # the frame whose packet is not answered yet
        self._asked_live = False
        self._answered = False
        self._thread = ThreadPoolExecutor(1) if conditions.real_time else None
        self._future: Future[Reply] | None = None

    def offer(self, frame: int, tick: Tick, *, live: bool) -> None:
        """Send this frame's packet, unless it is skipped, lost, or the bot is still busy."""
        turn, last_turn = frame * self._rate // TICK_RATE, self._turn
        self._turn = turn
        if turn == last_turn:
            return
        if self._conditions.loss and self._rng.random() < self._conditions.loss:
            return
        if self._asked_on is not None:
            self.health.missed_frames += live
            return
        path = None if tick.path is self._path else tick.path
        request = (tick.cars, tick.rest, path, tick.first_slice, self.mail)
        self._path, self.mail = tick.path, []
        self._asked_on, self._asked_live = frame, live
        if self._thread:
            self._future = self._thread.submit(self._exchange, request)
        else:
            self._remote.send(request)

    def collect(self) -> Reply | None:
        """The answer to the last packet. Lockstep waits for it; real time does not."""
        if self._asked_on is None or (self._future and not self._future.done()):
            return None
        reply = self._future.result() if self._future else Reply(*self._remote.receive())
        low, high = self._conditions.delay
        if low != high and self._rng.random() < _DELAY_CHANGES:
            self._delay = self._rng.randint(low, high)
        if reply.controls is not None:
            self._in_flight.append((self._asked_on + self._delay, reply.controls))
        self._asked_on = None
        self._note_health(reply)
        return reply

    def controls(self, frame: int) -> Controls:
        """The newest controls to have arrived by the step that starts at `frame`."""
        for position in range(len(self._in_flight) - 1, -1, -1):
            if self._in_flight[position][0] <= frame:
                self._controls = self._in_flight[position][1]
                del self._in_flight[: position + 1]
                break
        return self._controls

    def finish(self) -> None:
        """Wait for an answer still due, so that the process is ready for another run."""
        if self._thread:
            self._thread.shutdown()
            self.collect()

    def _exchange(self, request: tuple[object, ...]) -> Reply:
        self._remote.send(request)
        return Reply(*self._remote.receive())

    def _note_health(self, reply: Reply) -> None:
        health = self.health
        if not self._answered:
            self._answered = True
            health.startup += reply.seconds
        self._remote.own_seconds += reply.seconds
        if self._asked_live:
            health.tick_seconds.append(reply.seconds)
        if reply.memory:
            health.memory.append(reply.memory)
        if reply.errors:
            health.errors += len(reply.errors)
            health.first_error = health.first_error or reply.errors[0]
