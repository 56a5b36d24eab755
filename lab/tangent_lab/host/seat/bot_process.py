"""The process in which one bot runs: `python -m tangent_lab.host.seat.bot_process CFG HOST_PID`.

It imports nothing of `tangent`, so that a copy of the bot in another folder loads its own code,
and little else, so that its start-up time and memory are the bot's.
"""

import gc
import itertools
import random
import sys
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

import psutil
from rlbot.agents import base_agent

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import Ready, Refusal, Start, Tick
from tangent_lab.host.seat.interface import Mailbox
from tangent_lab.host.seat.life import Answer, live
from tangent_lab.host.seat.loading import configure, describe_failure, import_bot
from tangent_lab.host.seat.manager import HostedManager, clock

_MEMORY_EVERY = 120  # ticks


def serve(cfg: str, requests: Iterator[Any], answer: Answer) -> None:
    """Answer the host until it closes the pipe."""
    base_agent.MatchcommsClient = Mailbox
    process = psutil.Process()
    wrapper: Any = None
    manager: Any = None
    ticks = itertools.count()
    try:
        for request in requests:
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


def _seed_everything(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


if __name__ == "__main__":
    live(partial(serve, sys.argv[1]), host_pid=int(sys.argv[2]))
