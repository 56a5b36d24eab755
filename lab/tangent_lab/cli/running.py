"""Runs a command's jobs behind a progress bar, and keeps what finished if it is interrupted."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from importlib.util import find_spec

from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from tangent_lab.errors import LabError
from tangent_lab.faults import refuse_broken_bots
from tangent_lab.host.bots import Bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.reports.fault_report import show_faults
from tangent_lab.reports.stand_in_report import show_stand_in
from tangent_lab.reports.text import console, say
from tangent_lab.tasks import load_task, numbered_task
from tangent_lab.workers import Job, Result, Runner, Worker, Workers

INTERRUPTED = 130  # the shell's exit code for Ctrl+C
Venue = int | str  # how many jobs to play at once here, or the address of a Dask scheduler


@contextmanager
def progress_bar(total: float) -> Iterator[Callable[[float], None]]:
    """Gives a function that advances the bar. Nothing is drawn unless on a terminal."""
    screen = console(stderr=True)
    with Progress(
        *(BarColumn(), TaskProgressColumn(), TimeRemainingColumn()),
        console=screen,
        transient=True,
        disable=not screen.is_terminal,
        redirect_stdout=console().is_terminal,
        refresh_per_second=4,
    ) as progress:
        yield partial(progress.advance, progress.add_task("", total=total))


def open_workers(venue: Venue, jobs: int, bots: Sequence[Bot]) -> AbstractContextManager[Runner]:
    """For up to `jobs` at a time. A cluster's copies of `bots` must match ours."""
    if isinstance(venue, int):
        return Workers(min(venue, jobs))
    if find_spec("distributed") is None:
        raise LabError('--scheduler needs Dask. In a checkout: pip install ".[cluster]"')
    from tangent_lab.cluster import Cluster

    return Cluster(venue, [*bots, *(bot.stand_in.bot for bot in bots if bot.stand_in)])


def load_failures(bots: Sequence[Bot], venue: Venue, conditions: Conditions) -> dict[int, str]:
    """Why each bot that does not load fails to, by its place in `bots`."""
    task = partial(numbered_task, partial(load_task, conditions))
    with open_workers(venue, 1, bots) as workers:
        return {place: why for place, why in workers.run(task, list(enumerate(bots))) if why}


def run_and_report(
    task: Callable[[Job, Worker], Result],
    work: Sequence[Job],
    venue: Venue,
    report: Callable[[list[Result]], None],
    on_result: Callable[[Result], None] = lambda _: None,
    *,
    bots: Sequence[Bot] = (),
    play_on: bool = False,
) -> list[Result]:
    """`report` gets whatever finished, even when Ctrl+C or a dead bot ends the command early.

    So does a bot that raises on most ticks, unless the others' results are worth it to `play_on`.
    """
    results: list[Result] = []
    stop: BaseException | None = None
    try:
        with open_workers(venue, len(work), bots) as workers, progress_bar(len(work)) as advance:
            for result in workers.run(task, work, advance):
                results.append(result)
                on_result(result)
                if not play_on:
                    refuse_broken_bots([result])
    except KeyboardInterrupt:
        stop = SystemExit(INTERRUPTED)
    except Exception as error:
        stop = error
    if results:
        report(results)
        show_stand_in(results)
        show_faults(results)
        if len(results) < len(work):
            say(f"\nStopped after {len(results)} of {len(work)}.")
    if stop:
        raise stop
    refuse_broken_bots(results)
    return results
