"""A bot's process and whatever it has started, which must all end together."""

import os
import signal
import sys
from contextlib import suppress

import psutil


class ProcessTree:
    """The bot leads a process group, where there are any. That holds even its orphans."""

    def __init__(self, pid: int) -> None:
        self._head = psutil.Process(pid)
        self._descendants: set[psutil.Process] = set()
        self._ended = False

    def count(self) -> None:
        """Note the descendants while they can be traced, for those that are not in the group."""
        with suppress(psutil.Error):
            living = {process for process in self._descendants if process.is_running()}
            self._descendants = living.union(self._head.children(recursive=True))

    def kill(self) -> None:
        """Only once, since a group's number may be given out again."""
        if self._ended:
            return
        self._ended = True
        self.count()
        for process in self._descendants:
            with suppress(psutil.Error):
                process.kill()
        with suppress(OSError, psutil.Error):
            if sys.platform == "win32":
                self._head.kill()
            else:
                os.killpg(self._head.pid, signal.SIGKILL)
