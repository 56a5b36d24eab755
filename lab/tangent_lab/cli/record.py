"""What a measuring command writes. A command with no runs to log needs only:

with Record(json_file, force=force) as record:
    record.conclude(seeds=[0], median_error=0.02)
"""

import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import click
from filelock import Timeout

from tangent_lab.cli.usage import COMMAND_LINE
from tangent_lab.duels.duel import Duel
from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.locks import lock_named
from tangent_lab.reports.files import (
    Row,
    append_csv,
    check_folder,
    check_outputs,
    is_stream,
    numbered,
    write_csv,
    write_json,
)
from tangent_lab.reports.text import warn
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.saved import conditions_of
from tangent_lab.versions import describe

_REWRITE_EACH_ROW_UP_TO = 1000  # past this the JSON is slow to write, and may lag by 0.1%


class Record:
    """Files are claimed before play, and each run is on disk once it has finished.

    A file that cannot be written after all never stops the play or the report: the command
    warns at once, and fails at its end.
    """

    def __init__(
        self,
        json_file: Path | None,
        csv: Path | None = None,
        *,
        force: bool,
        bots: Sequence[Bot] = (),
        conditions: Conditions | None = None,
        contests: Sequence[Family | Duel] = (),
    ) -> None:
        self.bots = [bot for place, bot in enumerate(bots) if bot not in bots[:place]]
        self._json, self._csv, self._force = json_file, csv, force
        self._rows: list[Row] = []
        self._columns: dict[str, None] = {}
        self._figures: dict[str, object] = {}
        self._claimed: list[Path] = []
        self._pages: dict[Path, Path] = {}  # where each is being made, and where it belongs
        self._unwritten: dict[Path, None] = {}
        self._held = ExitStack()
        self._heading = {
            "command": ["tangent", *click.get_current_context().meta.get(COMMAND_LINE, ())],
            "lab_version": version("tangent"),
            **(_as_played(conditions, contests) if conditions else {"conditions": None}),
            "bots": [describe(bot) for bot in self.bots] if json_file else [],
        }
        click.get_current_context().call_on_close(self._held.close)
        self.claim(json_file, csv)

    def claim(self, *paths: Path | None) -> None:
        """Refuse a file that cannot or must not be written, and keep other commands off it."""
        wanted = list(filter(None, paths))
        check_outputs([*self._claimed, *wanted], force=True)
        for path in wanted:
            self.reserve(path)
        check_outputs(wanted, force=self._force)
        self._claimed += wanted

    def reserve(self, path: Path) -> None:
        try:
            self._held.enter_context(lock_named(str(path.resolve())).acquire(timeout=0))
        except Timeout:
            raise LabError(f"Another command is writing {path}. Choose another name.") from None

    def claim_for_goals(self, folder: Path) -> None:
        self.reserve(folder)
        check_folder(folder)
        if not self._force and any(folder.glob("seed*.json")):
            raise LabError(f"{folder} has saved goals. Name another folder, or add --force.")

    def pages(self, replay: Path | None, tags: Sequence[object]) -> Sequence[Path | None]:
        """Where each game is to write its replay: a scratch folder, out of which `add` moves it."""
        if replay is None:
            return [None] * len(tags)
        homes = numbered(replay, tags)
        self.claim(*homes)
        scratch = Path(self._held.enter_context(TemporaryDirectory()))
        self._pages = {scratch / f"{place}.html": home for place, home in enumerate(homes)}
        return list(self._pages)

    def add(self, row: Row, page: Path | None = None) -> None:
        self._rows.append(row)
        if row.keys() <= self._columns.keys():
            self.write(self._csv, lambda path: append_csv(path, {**self._columns, **row}))
        else:
            self._columns |= dict.fromkeys(row)
            self.write(self._csv, lambda path: write_csv(path, self._rows))
        if len(self._rows) % (
            1 + len(self._rows) // _REWRITE_EACH_ROW_UP_TO
        ) == 0 and not is_stream(self._json):
            self._write_json(complete=False)
        if page:
            self._deliver(page)

    def conclude(self, rows: Sequence[Row] = (), **figures: object) -> None:
        """`rows` are those that were added, in their final order. Call it before printing."""
        self._rows = list(rows) or self._rows
        self._figures |= figures

    def write(self, path: Path | None, writer: Callable[[Path], object]) -> None:
        if path is None:
            return
        try:
            writer(path)
        except OSError as error:
            if path not in self._unwritten:
                warn(f"{path} could not be written: {error.strerror or error}.")
            self._unwritten[path] = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._rows and not is_stream(self._csv):
            self.write(self._csv, lambda path: write_csv(path, self._rows))
        if self._rows or self._figures:
            self._write_json(complete=failure is None)
        for page in [page for page in self._pages if page.exists()]:  # of games cut short
            self._deliver(page)
        if self._unwritten and failure is None:
            raise LabError(f"Not written in full: {', '.join(map(str, self._unwritten))}.")

    def _deliver(self, page: Path) -> None:
        self.write(self._pages.pop(page), lambda home: shutil.copyfile(page, home))

    def _write_json(self, *, complete: bool) -> None:
        if self._json:
            seeds = sorted({seed for row in self._rows if isinstance(seed := row.get("seed"), int)})
            data: Mapping[str, object] = {
                **self._heading,
                "complete": complete,
                "seeds": seeds,
                **self._figures,
                "runs": self._rows,
            }
            self.write(self._json, lambda path: write_json(path, data))


def _as_played(asked: Conditions, contests: Sequence[Family | Duel]) -> dict[str, object]:
    """Saved goals bring their own conditions. One on which the contests differ has no value."""
    each = {contest.name: asdict(conditions_of(contest, asked)) for contest in contests}
    first, *others = each.values() or [asdict(asked)]
    shared = {k: v if all(other[k] == v for other in others) else None for k, v in first.items()}
    return {"conditions": shared} | ({} if shared == first else {"conditions_of": each})
