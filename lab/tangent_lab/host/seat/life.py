"""The life of a seat's process: it talks to the host over its pipes, and ends when they close."""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, BinaryIO

import psutil

from tangent_lab.host.seat.process_tree import ProcessTree

Answer = Callable[[object], None]


def live(serve: Callable[[Iterator[Any], Answer], None], host_pid: int) -> None:
    """Give `serve` the host's requests, and a way to answer them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the host's to handle
    threading.Thread(target=_exit_with, args=(host_pid,), daemon=True).start()
    # Keep the pipes for ourselves: the bot prints to standard error, and reads nothing.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def answer(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    with suppress(BrokenPipeError):  # the host has gone
        serve(_each(requests), answer)
        sys.stdout.flush()
    ProcessTree(os.getpid()).kill()  # with any thread or process that the bot left running


def _each(requests: BinaryIO) -> Iterator[Any]:
    with suppress(EOFError):
        while True:
            yield pickle.load(requests)


def _exit_with(host_pid: int) -> None:
    """A bot stuck in a loop would never notice the pipe closing, if the host were killed."""
    with suppress(psutil.NoSuchProcess):
        host = psutil.Process(host_pid)
        while host.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    ProcessTree(os.getpid()).kill()
