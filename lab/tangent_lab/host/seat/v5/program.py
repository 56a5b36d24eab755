"""A v5 bot's own processes, started as RLBot starts them: what they print, and what they use."""

import os
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import psutil

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import Launch
from tangent_lab.host.seat.v5.wire import LOOPBACK

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LINES_KEPT = 12
_LONGEST_LINE = 1000  # characters
_PARTING = 2.0  # s that a bot has to end by itself


class RunningProgram:
    """It stays in the seat's process group, and so ends with the seat."""

    def __init__(self, launch: Launch, port: int) -> None:
        told = {
            "RLBOT_AGENT_ID": launch.program.agent_id,
            "RLBOT_SERVER_IP": LOOPBACK,
            "RLBOT_SERVER_PORT": str(port),
            "TANGENT_HOST_SEED": str(launch.seed),
            "TANGENT_HOST_LOCKSTEP": str(int(launch.lockstep)),
        }
        try:
            self._shell = subprocess.Popen(
                launch.program.command,
                shell=True,
                cwd=launch.program.folder,
                env={**os.environ, "PYTHONUNBUFFERED": "1", **launch.program.environment, **told},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
        except (OSError, ValueError) as error:
            raise LabError(f"its command could not be run: {error}") from None
        self._lines: deque[str] = deque(maxlen=_LINES_KEPT)
        self._reader = threading.Thread(target=self._read_output, daemon=True)
        self._reader.start()
        self._processor_seconds = 0.0

    @property
    def ended(self) -> bool:
        return self._shell.poll() is not None

    @property
    def last_words(self) -> str:
        """To end a message with."""
        return "\n".join([" Its last output:", *self._lines]) if self._lines else ""

    def memory(self) -> int:
        return sum(self._each(lambda process: process.memory_info().rss))

    def has_worked(self) -> bool:
        """Whether it has used a processor since the last call, or is waiting for one."""
        before = self._processor_seconds
        self._processor_seconds = sum(self._each(lambda process: sum(process.cpu_times()[:2])))
        # Windows calls a process running even while it sleeps.
        states = () if sys.platform == "win32" else self._each(psutil.Process.status)
        busy = {psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP}
        return self._processor_seconds != before or not busy.isdisjoint(states)

    def wait(self) -> int | None:
        """Its exit code, if it ends soon."""
        with suppress(subprocess.TimeoutExpired):
            self._shell.wait(_PARTING)
            self._reader.join(_PARTING / 4)  # a child may still hold the pipe
        return self._shell.returncode

    def _each(self, ask: Callable[[psutil.Process], Any]) -> Iterator[Any]:
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                yield ask(process)

    def _read_output(self) -> None:
        assert self._shell.stdout
        while line := self._shell.stdout.readline(_LONGEST_LINE):
            sys.stderr.write(line)
            if text := _COLOUR.sub("", line).rstrip():
                self._lines.append(text)
