"""Runs what `Workers` runs on a Dask cluster, whose machines hold the bots at the same paths."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Self
from uuid import uuid4

from distributed import Client, KilledWorker, as_completed, get_worker

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot, read_bot
from tangent_lab.host.remote import BotPool
from tangent_lab.versions import digest
from tangent_lab.workers import Job, Result, Worker

_PATIENCE = 10  # seconds, for the scheduler to answer and then for it to have a worker
_LINGER = 3.0  # seconds for which a worker keeps its bots loaded for the command's next job


class Cluster:
    """A job whose worker dies is played again by another, and is still reported once."""

    def __init__(self, address: str, bots: Sequence[Bot]) -> None:
        self._command = uuid4().hex
        self._versions = {str(bot.cfg): digest(read_bot(bot.cfg)) for bot in bots}
        try:
            self._client = Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise LabError(f"There is no Dask scheduler at {address}: {error}") from error
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            self._client.close()
            raise LabError(f"{address} has no workers. `dask worker {address}` adds one.") from None

    def run(
        self,
        task: Callable[[Job, Worker], Result],
        jobs: Sequence[Job],
        advance: Callable[[float], None] = lambda _: None,
    ) -> Iterator[Result]:
        """Results as they finish, in any order. Earlier jobs start first."""
        shared = self._command, self._versions, task
        futures = [
            self._client.submit(_run_job, *shared, job, pure=False, priority=-place)
            for place, job in enumerate(jobs)
        ]
        for future in as_completed(futures, loop=self._client.loop):
            try:
                result = future.result()
            except (KilledWorker, CancelledError) as error:
                raise LabError(f"The cluster lost a job: {error}") from error
            advance(1)
            yield result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()


def _run_job(
    command: str, versions: dict[str, str], task: Callable[[Job, Worker], Result], job: Job
) -> Result:
    worker = get_worker()
    state = worker.state.tasks[worker.get_current_task()]

    def stop_if_unwanted(_: float) -> None:
        if state.state == "cancelled":
            raise CancelledError

    with _borrowed_pool(command, versions) as pool:
        return task(job, Worker(pool, stop_if_unwanted))


# In a worker: each command's loaded bots. Commands share none, as a bot may be edited in between.
_idle: dict[BotPool, tuple[str, threading.Timer]] = {}
_idle_lock = threading.Lock()


@contextmanager
def _borrowed_pool(command: str, versions: dict[str, str]) -> Iterator[BotPool]:
    with _idle_lock:
        pool = next((pool for pool, (owner, _) in _idle.items() if owner == command), None)
        if pool:
            _idle.pop(pool)[1].cancel()
    if pool is None:
        for cfg, version in versions.items():
            if digest(read_bot(cfg)) != version:
                raise LabError(f"Worker {get_worker().address} has another version of {cfg}.")
        pool = BotPool()
    try:
        yield pool
    except BaseException:
        pool.close()
        raise
    timer = threading.Timer(_LINGER, _retire, [pool])
    timer.daemon = True
    with _idle_lock:
        _idle[pool] = command, timer
    timer.start()


def _retire(pool: BotPool) -> None:
    with _idle_lock:
        still_idle = _idle.pop(pool, None)
    if still_idle:
        pool.close()
