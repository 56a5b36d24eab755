"""The host's end of a bot's process, and a pool that keeps such processes between runs."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self, cast

import psutil

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.protocol import Refusal, Start

_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # the order of a set of strings must not change a match
    "PYTHONIOENCODING": "utf-8",
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")},
}
_LOAD_PATIENCE = 4  # times the tick timeout, since loading may compile code
_POLL = 0.1  # seconds between looks at whether the bot has hung


class RemoteBot:
    """One process. Any failure of it surfaces as a `LabError` that names the bot."""

    def __init__(self, bot: Bot, conditions: Conditions) -> None:
        self.launched_at = time.time()
        self.own_seconds = 0.0  # in the bot's own code: building agents, and get_output
        self._title = f"{bot.name} ({bot.cfg})"
        self._timeout = conditions.timeout
        self._loading = True
        self._requests_sent = 0
        self._answer_due = False
        self._hung_for = 0.0
        self._closed = threading.Event()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - closed with the process
        module = "tangent_lab.host.seat.bot_process"
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, str(bot.cfg), str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if conditions.bot_output else self._log,
            env=os.environ | _ENVIRONMENT,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        threading.Thread(target=self._watch, daemon=True).start()

    def send(self, request: tuple[Any, ...]) -> None:
        self._loading = isinstance(request, Start)
        self._requests_sent += 1
        self._answer_due = True
        try:
            self._requests.write(pickle.dumps(request))
            self._requests.flush()
        except OSError:
            pass  # `receive` finds out why

    def receive(self) -> Any:
        try:
            answer = pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise LabError(f"{self._title} {self._cause_of_death()}") from None
        self._answer_due = False
        if isinstance(answer, Refusal):
            failure = "failed to load" if self._loading else "died"
            raise LabError(f"{self._title} {failure}: {answer.reason}")
        return answer

    def close(self) -> None:
        """Let an idle bot retire; kill a busy one, and anything that either has started."""
        family = self._family()
        if not self._answer_due:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._requests.close()
                self._process.wait(timeout=5)
        _kill(family)
        self._process.wait()
        self._closed.set()
        for stream in (self._requests, self._answers, self._log):
            with suppress(OSError):
                stream.close()

    def _family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            if self._process.poll() is None:
                process = psutil.Process(self._process.pid)
                return [process, *process.children(recursive=True)]
        return []

    def _watch(self) -> None:
        """Kill a bot that has hung, which ends the blocked read. Pipes have no portable timeout."""
        watching, waited = 0, 0.0
        while not self._closed.wait(_POLL):
            same_request = self._answer_due and watching == self._requests_sent
            watching, waited = self._requests_sent, waited + _POLL if same_request else 0.0
            limit = self._timeout * (_LOAD_PATIENCE if self._loading else 1)
            if waited >= limit:
                self._hung_for = limit
                _kill(self._family())
                return

    def _cause_of_death(self) -> str:
        code = self._process.wait()
        when = "while loading" if self._loading else "in a tick"
        if self._hung_for:
            return f"hung {when}: no answer for {self._hung_for:g} s. --timeout allows longer."
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 500))
        last_words = self._log.read().decode(errors="replace").strip().splitlines()[-1:]
        return ". Its last output: ".join([f"died {when} with exit code {code}", *last_words])


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


class BotPool:
    """Processes by cfg. A run takes what it needs, and the next run finds them already loaded."""

    def __init__(self) -> None:
        self._processes: dict[Path, list[RemoteBot]] = {}

    def take(self, bots: Sequence[Bot], conditions: Conditions) -> list[RemoteBot]:
        taken = []
        for index, bot in enumerate(bots):
            copies = self._processes.setdefault(bot.cfg, [])
            copy = sum(earlier.cfg == bot.cfg for earlier in bots[:index])
            if copy == len(copies):
                copies.append(RemoteBot(bot, conditions))
            taken.append(copies[copy])
        return taken

    @property
    def bot_seconds(self) -> float:
        """Processor time that the loaded bots have spent in their own code."""
        return sum(bot.own_seconds for copies in self._processes.values() for bot in copies)

    def close(self) -> None:
        """End every process. The pool can be used again."""
        while self._processes:
            for process in self._processes.popitem()[1]:
                process.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
