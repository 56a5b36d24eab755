"""What every `tangent fit` command does with the table that it finds."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from tangent_lab.cli.options import Command
from tangent_lab.cli.running import INTERRUPTED
from tangent_lab.cli.usage import refuse
from tangent_lab.errors import LabError
from tangent_lab.fitting.sources import merged
from tangent_lab.host.built_in import INSTALLED, clone
from tangent_lab.reports.files import check_outputs, write_whole
from tangent_lab.reports.text import warn

Search = Callable[..., Iterable[str]]  # the table's source, again whenever it has improved


def table(name: str) -> Callable[[Search], Command]:
    """Makes a search into a command with --write. `name` is the file within `src/tangent`."""

    def decorate(search: Search) -> Command:
        @click.option("--write", is_flag=True, help=f"Put the table in this clone's {name}.")
        @functools.wraps(search)
        def command(write: bool, **given: Any) -> None:
            if clone() not in (None, INSTALLED):
                refuse(
                    "scheduler", because="its workers have the installed tables, not this clone's"
                )
            path, best = _home(name) if write else None, None
            try:
                for source in search(**given):
                    best = source
            except KeyboardInterrupt:
                warn("Stopped, with the best so far." if best else "Stopped before any result.")
                if best:
                    _deliver(best, path)
                raise SystemExit(INTERRUPTED) from None
            if best:
                _deliver(best, path)

        return command

    return decorate


def _home(name: str) -> Path:
    if (folder := clone()) is None:
        raise LabError("--write changes the clone of Tangent that you are in, and this is in none.")
    check_outputs([path := folder / "src" / "tangent" / name], force=True)
    return path


def _deliver(source: str, path: Path | None) -> None:
    """A table that cannot be written is printed, so that the search is not lost."""
    if path is None:
        click.echo(source.rstrip())
        return
    try:
        write_whole(path, merged(source, path.read_bytes()))
    except (OSError, SyntaxError, ValueError) as error:
        _deliver(source, None)
        raise LabError(f"{path} is as it was, since it could not be written: {error}") from error
    warn(f"Wrote {path}.")
