"""The process in which one bot runs: `python -m tangent_lab.host.seat.bot_process CFG HOST_PID`.

It imports nothing of `tangent`, so that a copy of the bot in another folder loads its own code,
and little else, so that its start-up time and memory are the bot's.
"""

import gc
import itertools
import os
import pickle
import random
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import Any, BinaryIO

import psutil
from rlbot.agents import base_agent

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import Ready, Refusal, Start, Tick
from tangent_lab.host.seat.interface import Mailbox
from tangent_lab.host.seat.loading import configure, describe_failure, import_bot
from tangent_lab.host.seat.manager import HostedManager, clock
from tangent_lab.host.seat.process_tree import ProcessTree

_MEMORY_EVERY = 120  # ticks


def serve(cfg: str, requests: BinaryIO, answers: BinaryIO) -> None:
    """Answer the host until it closes the pipe."""

    def answer(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    process = psutil.Process()
    wrapper: Any = None
    manager: Any = None
    ticks = itertools.count()
    try:
        while (request := _next_request(requests)) is not None:
            if isinstance(request, Start):
                retiring = 0.0
                if manager is None:
                    wrapper = import_bot(cfg)
                else:
                    began = clock()
                    manager.retire()
                    manager = None
                    gc.collect()  # an agent may hold a large simulator in a reference cycle
                    retiring = clock() - began
                gc.freeze()  # what is left is the bot's libraries, which need no sweeping again
                _seed_everything(request.seed)
                manager = HostedManager(request, wrapper, configure(cfg, wrapper, request.settings))
                ticks = itertools.count()
                answer(Ready(time.time(), retiring + manager.build_seconds))
            else:
                replies = []
                for tick in request:
                    memory = 0 if next(ticks) % _MEMORY_EVERY else process.memory_info().rss
                    replies.append(tuple(manager.tick(Tick._make(tick), memory)))
                answer(replies)
        if manager is not None:
            manager.retire()
    except LabError as error:
        answer(Refusal(str(error)))
    except Exception as error:
        answer(Refusal(describe_failure(error, cfg)))


def _next_request(requests: BinaryIO) -> Any:
    try:
        return pickle.load(requests)
    except EOFError:
        return None


def _seed_everything(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def _exit_with(host_pid: int) -> None:
    """A bot stuck in a loop would never notice the pipe closing, if the host were killed."""
    with suppress(psutil.NoSuchProcess):
        host = psutil.Process(host_pid)
        while host.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    ProcessTree(os.getpid()).kill()


def main(cfg: str, host_pid: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the host's to handle
    threading.Thread(target=_exit_with, args=(int(host_pid),), daemon=True).start()
    # Keep the pipes for ourselves: the bot prints to standard error, and reads nothing.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    base_agent.MatchcommsClient = Mailbox
    with suppress(BrokenPipeError):  # the host has gone
        serve(cfg, requests, answers)
        sys.stdout.flush()
    ProcessTree(os.getpid()).kill()  # with any thread or process that the bot left running


if __name__ == "__main__":
    main(*sys.argv[1:])
