"""Output files: checked before the work starts, never overwritten unasked, never half written."""

import csv
import io
import json
import os
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from tangent_lab.errors import LabError

Row = Mapping[str, object]

MOST_REPLAYS = 100
_PICTURES = (".png", ".svg", ".pdf")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def check_outputs(paths: Iterable[Path | None], *, force: bool) -> None:
    """Refuse now what would fail, or destroy something, after a long run."""
    seen = set()
    for path in filter(None, paths):
        try:
            _check_output(path, force=force)
        except OSError as error:
            raise LabError(f"{path} cannot be written: {error.strerror}.") from error
        if path.resolve() in seen:
            raise LabError(f"{path} is named for two outputs.")
        seen.add(path.resolve())


def check_picture(path: Path) -> None:
    if path.suffix.lower() not in _PICTURES:
        raise LabError(f"{path} must end in one of {', '.join(_PICTURES)}.")


def check_folder(folder: Path) -> None:
    """Make it if need be, and refuse it if it takes no files."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise LabError(f"{folder} cannot be written in: {error.strerror}.") from error


def _check_output(path: Path, *, force: bool) -> None:
    """By trying, since permissions are only one of the reasons that a write fails."""
    if path.is_dir():
        raise LabError(f"{path} is a folder. Name a file.")
    if path.exists() and not force:
        raise LabError(f"{path} exists. Choose another name, or add --force.")
    if not path.parent.is_dir():
        raise LabError(f"{path} cannot be written: there is no folder {path.parent}.")
    if path.is_file():
        path.open("a").close()
    if not is_stream(path):
        spare = _spare(path)
        spare.touch()
        spare.unlink()


def is_stream(path: Path | None) -> bool:
    """A device or a pipe, where what has been written cannot be replaced."""
    return path is not None and path.exists() and not path.is_file()


def numbered(path: Path, tags: Sequence[object]) -> list[Path]:
    """A file for each game: `path` itself for one, and with the game's tag added for several."""
    if len(tags) == 1:
        return [path]
    if len(tags) > MOST_REPLAYS:
        raise LabError(f"That is {len(tags)} replays, and the limit is {MOST_REPLAYS}.")
    return [path.parent / f"{path.stem}-{tag}{path.suffix}" for tag in tags]


def write_csv(path: Path, rows: Sequence[Row]) -> None:
    """For a spreadsheet: with the BOM that Excel needs, and no text that it would run."""
    columns = list(dict.fromkeys(key for row in rows for key in row))
    lines: list[Iterable[object]] = [columns, *(map(row.get, columns) for row in rows)]
    write_whole(path, _csv_text(lines).encode("utf-8-sig", errors="replace"))


def append_csv(path: Path, row: Row) -> None:
    with path.open("ab") as file:
        file.write(_csv_text([row.values()]).encode(errors="replace"))


def write_json(path: Path, data: Mapping[str, object]) -> None:
    write_whole(path, json.dumps(data, indent=1).encode() + b"\n")


def write_whole(path: Path, data: bytes) -> None:
    """In one step, so that a kill leaves either the old contents or the new."""
    if is_stream(path):
        path.write_bytes(data)
        return
    spare = _spare(path)
    try:
        spare.write_bytes(data)
        if path.exists():
            shutil.copymode(path, spare)
        spare.replace(path.resolve())
    finally:
        spare.unlink(missing_ok=True)


def _spare(path: Path) -> Path:
    real = path.resolve()
    return real.with_name(f".{real.name}.{os.getpid()}")


def _csv_text(lines: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, line) for line in lines)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return round(value, 4)
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
