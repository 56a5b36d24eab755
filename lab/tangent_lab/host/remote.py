"""The host's end of a bot's process, and a pool that keeps such processes between runs."""

import itertools
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Hashable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any, Self, cast

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.protocol import Launch, Refusal, Start
from tangent_lab.host.seat.process_tree import ProcessTree

_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # the order of a set of strings must not change a match
    "PYTHONIOENCODING": "utf-8",
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")},
}
_V5_PYTHON = "TANGENT_V5_PYTHON"  # for a v5 bot's seat, where the lab's own will not do
# That Python has no lab installed, and must find its own packages before the lab's.
_V5_SEAT = (
    f"import sys; sys.path.append({str(Path(__file__).parents[2])!r}); "
    "from tangent_lab.host.seat.v5 import bot_process; bot_process.main()"
)
_LOAD_PATIENCE = 4  # times the tick timeout, since loading may compile code
_POLL = 0.1  # seconds between looks at whether the bot has hung or died
_POLLS_A_COUNT = 50  # between looks for processes that it has started


class BotError(LabError):
    """The bot of `cfg` did not load, died or hung. Other bots may play on without it."""

    def __init__(self, message: str, cfg: Path) -> None:
        super().__init__(message, cfg)  # both, so that it survives pickling
        self.cfg = cfg

    def __str__(self) -> str:
        return str(self.args[0])


class RemoteBot:
    """One process. Any failure of it surfaces as a `BotError` that names the bot."""

    def __init__(self, bot: Bot, conditions: Conditions) -> None:
        self.launched_at = time.time()
        self.own_seconds = 0.0  # in the bot's own code: get_output, and making and freeing agents
        self.timeout = conditions.timeout
        self._bot = bot
        self._spent = False
        self._loading = True
        self._requests_sent = 0
        self._answer_due = False
        self._hung_for = 0.0
        self._closed = threading.Event()
        command = self._command()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - closed with the process
        self._process = subprocess.Popen(
            [*command, str(bot.cfg), str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if conditions.bot_output else self._log,
            env=os.environ | _ENVIRONMENT,
            start_new_session=True,
        )
        self._tree = ProcessTree(self._process.pid)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def idle(self) -> bool:
        """Whether it is alive and owes no answer, so that it can start another run."""
        return not (self._answer_due or self._spent) and self._process.poll() is None

    def send(self, request: Start | Launch | list[Any]) -> None:
        self._loading = isinstance(request, Start | Launch)
        self._spent |= isinstance(request, Launch)  # RLBot v5 runs a bot afresh for each match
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
            raise self._error(self._cause_of_death()) from None
        self._answer_due = False
        if isinstance(answer, Refusal):
            self._spent = True
            failure = "failed to load" if self._loading else "failed"
            raise self._error(f"{failure}: {answer.reason}")
        return answer

    def close(self) -> None:
        """Let an idle bot retire; kill a busy one, and anything that either has started."""
        if not self._answer_due:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._requests.close()
                self._process.wait(timeout=5)
        self._tree.kill()
        self._process.wait()
        self._closed.set()
        for stream in (self._requests, self._answers, self._log):
            with suppress(OSError):
                stream.close()

    def _command(self) -> list[str]:
        if not self._bot.program:
            return [sys.executable, "-P", "-m", "tangent_lab.host.seat.bot_process"]
        python: str | None = sys.executable
        if named := os.environ.get(_V5_PYTHON):
            if not (python := shutil.which(named)):
                raise self._error(f"cannot play: {_V5_PYTHON} is {named}, which is no program.")
        elif not find_spec("rlbot_flatbuffers"):
            raise self._error(
                "is for RLBot v5, which needs the package rlbot-flatbuffers. Its wheels are all "
                f"for x86-64 Windows and Linux. Elsewhere, set {_V5_PYTHON} to a Python that has "
                "RLBot v5's library. On Debian, .ci/v5-environment in Tangent's source makes an "
                "emulated one, v5/.venv/bin/python."
            )
        return [str(python), "-P", "-c", _V5_SEAT]

    def _error(self, what: str) -> BotError:
        return BotError(f"{self._bot.name} ({self._bot.cfg}) {what}", self._bot.cfg)

    def _watch(self) -> None:
        """End a blocked read by killing a bot that has hung, or a dead one's children, which may
        hold its pipe open. Pipes have no portable timeout.
        """
        watching, waited = 0, 0.0
        for polls in itertools.count():
            if self._closed.wait(_POLL) or self._process.poll() is not None:
                break
            if polls % _POLLS_A_COUNT == 0 or self._loading:
                self._tree.count()
            same_request = self._answer_due and watching == self._requests_sent
            watching, waited = self._requests_sent, waited + _POLL if same_request else 0.0
            limit = self.timeout * (_LOAD_PATIENCE if self._loading else 1)
            if waited >= limit:
                self._hung_for = limit
                break
        self._tree.kill()

    def _cause_of_death(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=5)
        self._tree.kill()
        code = self._process.wait()
        when = "while loading" if self._loading else "in a tick"
        if self._hung_for:
            return f"hung {when}: no answer for {self._hung_for:g} s. --timeout allows longer."
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 500))
        last_words = self._log.read().decode(errors="replace").strip().splitlines()[-1:]
        return ". Its last output: ".join([f"died {when} with exit code {code}", *last_words])


class BotPool:
    """Processes by cfg. A run takes what it needs, and the next run finds them already loaded."""

    def __init__(self) -> None:
        self._processes: dict[Path, list[RemoteBot]] = {}
        self.findings: dict[Hashable, Any] = {}  # about the bots' code, forgotten along with it

    def take(self, bots: Sequence[Bot], conditions: Conditions) -> list[RemoteBot]:
        taken = []
        for index, bot in enumerate(bots):
            copies = self._processes.setdefault(bot.cfg, [])
            copy = sum(earlier.cfg == bot.cfg for earlier in bots[:index])
            if copy == len(copies):
                copies.append(RemoteBot(bot, conditions))
            elif not copies[copy].idle:  # it is spent, or a run failed part of the way through
                copies[copy].close()
                copies[copy] = RemoteBot(bot, conditions)
            copies[copy].timeout = conditions.timeout
            taken.append(copies[copy])
        return taken

    @property
    def bot_seconds(self) -> float:
        """Processor time that the loaded bots have spent in their own code."""
        return sum(bot.own_seconds for copies in self._processes.values() for bot in copies)

    def close(self) -> None:
        """End every process. The pool can be used again."""
        self.findings.clear()
        while self._processes:
            for process in self._processes.popitem()[1]:
                process.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
