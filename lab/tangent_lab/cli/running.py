"""Runs a command's jobs behind a progress bar, and keeps what finished if it is interrupted."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from tangent_lab.errors import LabError
from tangent_lab.reports.text import console, say
from tangent_lab.workers import Job, Result, Worker, Workers

INTERRUPTED = 130  # the shell's exit code for Ctrl+C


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


def run_and_report(
    task: Callable[[Job, Worker], Result],
    work: Sequence[Job],
    jobs: int,
    report: Callable[[list[Result]], None],
    on_result: Callable[[Result], None] = lambda _: None,
) -> None:
    """`report` gets whatever finished, even when Ctrl+C or a dead bot ends the command early."""
    results: list[Result] = []
    try:
        with Workers(min(jobs, len(work))) as workers, progress_bar(len(work)) as advance:
            for result in workers.run(task, work, advance):
                results.append(result)
                on_result(result)
    except (KeyboardInterrupt, LabError) as stop:
        if results:
            say(f"\nStopped after {len(results)} of {len(work)}.")
            report(results)
        if isinstance(stop, LabError):
            raise
        raise SystemExit(INTERRUPTED) from None
    report(results)
