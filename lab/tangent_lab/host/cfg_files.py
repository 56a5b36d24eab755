"""Reads cfg files with rlbot's own parser, and says why when RLBot would choke on one."""

import configparser
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from zipfile import is_zipfile

from charset_normalizer import is_binary

from tangent_lab.errors import LabError

_RESAVE = "which RLBot cannot read. Save it as UTF-8 without a BOM"
_BY_SUFFIX = {
    ".py": "Python source. Name the cfg that has it as its python_file",
    ".toml": "a file for RLBot v5. Name the bots on the command line instead",
}


def spelt_as(text: str, names: Iterable[str]) -> str | None:
    """The name that `text` is, but for letter case, spaces and underscores."""
    return next((name for name in names if _bare(name) == _bare(text)), None)


@lru_cache
def _bare(name: str) -> str:
    return re.sub(r"[\s_]", "", name).lower()


def _other_kind(path: Path) -> str | None:
    """What a file is, if it is one that people take for the bot itself."""
    if is_zipfile(path):
        return "a zip archive. Unpack it, and name the cfg or bot.toml in it"
    if kind := _BY_SUFFIX.get(path.suffix.lower()):
        return kind
    with path.open("rb") as file:
        start = file.read(4096)
    return "binary data" if b"\0" in start and is_binary(start) else None


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever rlbot raises while reading `path` into a `LabError`."""
    if path.is_dir():
        files = (*path.glob("*.cfg"), *path.glob("*bot.toml"))
        inside = ", ".join(sorted(file.name for file in files)) or "none"
        raise LabError(f"{path} is a folder. Name a cfg file or a bot.toml; it has {inside}.")
    if not path.is_file():
        raise LabError(f"{path}: there is no such cfg file.")
    if kind := _other_kind(path):
        raise LabError(f"{path} is not a cfg file, but {kind}.")
    try:
        yield
    except UnicodeDecodeError as error:
        raise LabError(f"{path} is not UTF-8, {_RESAVE}.") from error
    except configparser.MissingSectionHeaderError as error:
        if error.line.startswith("\ufeff"):
            raise LabError(f"{error.source} starts with a byte-order mark, {_RESAVE}.") from error
        raise LabError(
            f"{error.source}, line {error.lineno}: text before any [Section]."
        ) from error
    except ValueError as error:
        hint = "It takes a value as written: no quotes, and no comment on the same line"
        raise LabError(f"{path}: RLBot cannot read a value ({error}). {hint}.") from error
    except (configparser.Error, AttributeError, TypeError, OSError) as error:
        raise LabError(f"{path}: RLBot cannot read this cfg: {error}") from error
