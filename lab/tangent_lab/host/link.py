"""The line between one bot and its car: which packets get through, and when controls act."""

from array import array
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Any

from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.protocol import NO_CONTROLS, Controls, Letter, Reply, Tick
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
        self.mail: list[Letter] = []  # waiting for the next packet
        self._remote, self._conditions, self._rng = remote, conditions, rng
        self._rate = min(tick_rate, conditions.tick_rate)
        self._turn = -1  # which of the bot's turns, `_rate` a second, last had a packet
        self._delay = rng.randint(*conditions.delay)
        self._in_flight: list[tuple[int, Controls]] = []  # with the frame on which each acts
        self._controls = NO_CONTROLS
        self._path: bytes | None = None
        self._unsent: list[tuple[object, ...]] = []
        self._asked: list[tuple[int, bool]] = []  # unanswered: when each acts, and if it was live
        self._answered = False
        self._held_until = 0  # a frame
        self._thread = ThreadPoolExecutor(1) if conditions.real_time else None
        self._future: Future[Any] | None = None

    def offer(self, frame: int, tick: Tick, *, live: bool) -> None:
        """Take this frame's packet, unless it is skipped, lost, or the bot is still busy."""
        turn, last_turn = frame * self._rate // TICK_RATE, self._turn
        self._turn = turn
        if turn == last_turn or frame < self._held_until:
            return
        if self._conditions.loss and self._rng.random() < self._conditions.loss:
            return
        if self._future:
            self.health.missed_frames += live
            return
        low, high = self._conditions.delay
        if low != high and self._rng.random() < _DELAY_CHANGES:
            self._delay = self._rng.randint(low, high)
        path = None if tick.path is self._path else tick.path
        self._unsent.append((tick.packet, path, tick.first_slice, self.mail))
        self._asked.append((frame + self._delay, live))
        self._path, self.mail = tick.path, []

    def send(self, by: float) -> None:
        """Send the packets in hand, if an answer to one acts by this frame.

        Waking a process costs more than a packet does, so those that can wait go together.
        """
        if self._unsent and min(self._asked)[0] <= by:
            requests, self._unsent = self._unsent, []
            if self._thread:
                self._future = self._thread.submit(self._exchange, requests)
            else:
                self._remote.send(requests)

    def collect(self) -> list[tuple[int, Reply]]:
        """The answers to what was sent, each with the frame on which it acts.

        Lockstep waits for them; real time does not.
        """
        if self._unsent or not self._asked or (self._future and not self._future.done()):
            return []
        answers = self._future.result() if self._future else self._remote.receive()
        replies = []
        for (due, live), answer in zip(self._asked, answers, strict=True):
            replies.append((due, reply := Reply._make(answer)))
            if reply.controls is not None:
                self._in_flight.append((due, reply.controls))
            self._note_health(reply, live=live)
        self._asked, self._future = [], None
        return replies

    def controls(self, frame: int) -> Controls:
        """The newest controls to have arrived by the step that starts at `frame`."""
        for position in range(len(self._in_flight) - 1, -1, -1):
            if self._in_flight[position][0] <= frame:
                self._controls = self._in_flight[position][1]
                del self._in_flight[: position + 1]
                break
        return self._controls if frame >= self._held_until else NO_CONTROLS

    def hold_back(self, until: int) -> None:
        """Until this frame the bot gets no packets and its car no input, as in a late start."""
        self._held_until = until

    def finish(self) -> None:
        """Wait for the answers still due, so that the process is ready for another run."""
        self.send(by=inf)
        if self._thread:
            self._thread.shutdown()
        self.collect()

    def _exchange(self, requests: list[tuple[object, ...]]) -> Any:
        self._remote.send(requests)
        return self._remote.receive()

    def _note_health(self, reply: Reply, *, live: bool) -> None:
        health = self.health
        if not self._answered:
            self._answered = True
            health.startup += reply.seconds
        self._remote.own_seconds += reply.seconds
        if live:
            health.tick_seconds.append(reply.seconds)
        if reply.memory:
            health.memory.append(reply.memory)
        if reply.errors:
            health.errors += len(reply.errors)
            health.first_error = health.first_error or reply.errors[0]
