"""Output files: checked before the work starts, and never overwritten unasked."""

import csv
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tangent_lab.errors import LabError

MOST_REPLAYS = 100
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def check_outputs(paths: Iterable[Path | None], *, force: bool) -> None:
    """Refuse now what would fail, or destroy something, after a long run."""
    seen = set()
    for path in filter(None, paths):
        if path.is_dir():
            raise LabError(f"{path} is a folder. Name a file.")
        if path.exists() and not force:
            raise LabError(f"{path} exists. Choose another name, or add --force.")
        if not path.parent.is_dir():
            raise LabError(f"{path} cannot be written: there is no folder {path.parent}.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise LabError(f"{path} cannot be written: permission denied.")
        if path.resolve() in seen:
            raise LabError(f"{path} is named for two outputs.")
        seen.add(path.resolve())


def numbered(path: Path | None, tags: Sequence[object]) -> list[Path | None]:
    """A file for each game: `path` itself for one, and with the game's tag added for several."""
    if path is None or len(tags) == 1:
        return [path] * len(tags)
    if len(tags) > MOST_REPLAYS:
        raise LabError(f"That is {len(tags)} replays, and the limit is {MOST_REPLAYS}.")
    return [path.parent / f"{path.stem}-{tag}{path.suffix}" for tag in tags]


def write_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    """For a spreadsheet: with the BOM that Excel needs, and no text that it would run."""
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows({key: _cell(value) for key, value in row.items()} for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, float):
        return round(value, 4)
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
