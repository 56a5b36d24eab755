"""The process that serves one v5 bot for one game. Its last argument is the host's process id."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import Ready, Refusal, Tick
from tangent_lab.host.seat.life import Answer, live
from tangent_lab.host.seat.v5.server import Server


def serve(requests: Iterator[Any], answer: Answer) -> None:
    if (launch := next(requests, None)) is None:
        return
    try:
        with closing(Server(launch)) as server:
            answer(Ready(time.time(), 0.0))
            for ticks in requests:
                answer([tuple(server.tick(Tick._make(tick))) for tick in ticks])
    except LabError as error:
        answer(Refusal(str(error)))


def main() -> None:
    live(serve, host_pid=int(sys.argv[-1]))
