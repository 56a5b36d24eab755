"""Runs matches or scenarios on several cores, and stops them all when one fails or on Ctrl+C."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, Queue
from typing import Any, Protocol, Self, TypeVar

from tangent_lab.errors import LabError
from tangent_lab.host.remote import BotPool

Job = TypeVar("Job")
Result = TypeVar("Result")
_TERMINAL_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGHUP")]


@dataclass
class Worker:
    """What a task is lent: bot processes that outlive it, and a way to report jobs' worth done."""

    pool: BotPool
    advance: Callable[[float], None]


class Runner(Protocol):
    """Local `Workers`, or a `Cluster`."""

    def run(
        self,
        task: Callable[[Job, Worker], Result],
        jobs: Sequence[Job],
        advance: Callable[[float], None] = ...,
    ) -> Iterator[Result]: ...


class Workers:
    """With one job at a time, tasks run in this process, where a debugger can follow them."""

    def __init__(self, jobs: int) -> None:
        self._pool = BotPool()
        self._executor: ProcessPoolExecutor | None = None
        if jobs > 1:
            context = multiprocessing.get_context("spawn")
            self._done, self._stop = context.Value("d", 0.0), context.Event()
            self._executor = ProcessPoolExecutor(
                jobs, context, _start_worker, (self._done, self._stop)
            )

    def run(
        self,
        task: Callable[[Job, Worker], Result],
        jobs: Sequence[Job],
        advance: Callable[[float], None] = lambda _: None,
    ) -> Iterator[Result]:
        """Results as they finish, in any order. `task` must be a module-level function."""
        if self._executor is None:
            for job in jobs:
                yield task(job, Worker(self._pool, advance))
            return
        reported = self._done.value
        finished: Queue[Future[Result]] = Queue()
        for job in jobs:
            self._executor.submit(_run_in_worker, task, job).add_done_callback(finished.put)
        for _ in jobs:
            future = None
            while future is None:
                with suppress(Empty):
                    future = finished.get(timeout=0.2)
                done = self._done.value
                advance(done - reported)
                reported = done
            try:
                result = future.result()
            except BrokenExecutor as error:
                raise LabError(
                    "A worker process was killed, perhaps for lack of memory."
                ) from error
            yield result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()
        if self._executor is not None:
            self._stop.set()
            self._executor.shutdown(cancel_futures=True)


_worker: Worker  # in a worker process, its own


def _start_worker(done: Any, stop: Any) -> None:
    global _worker

    def advance(amount: float) -> None:
        if stop.is_set():
            raise CancelledError
        with done.get_lock():
            done.value += amount

    for number in _TERMINAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)  # the parent hears it, and sets `stop`
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _worker = Worker(BotPool(), advance)
    atexit.register(_worker.pool.close)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_in_worker(task: Callable[[Job, Worker], Result], job: Job) -> Result:
    _worker.advance(0.0)
    return task(job, _worker)
