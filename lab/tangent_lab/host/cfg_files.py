"""Reads cfg files with rlbot's own parser, and says why when RLBot would choke on one."""

import configparser
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tangent_lab.errors import LabError

_RESAVE = "which RLBot cannot read. Save it as UTF-8 without a BOM"


def spelt_as(text: str, names: Iterable[str]) -> str | None:
    """The name that `text` is, but for letter case, spaces and underscores."""

    def bare(name: str) -> str:
        return re.sub(r"[\s_]", "", name).lower()

    return next((name for name in names if bare(name) == bare(text)), None)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever rlbot raises while reading `path` into a `LabError`."""
    if not path.is_file():
        raise LabError(f"{path}: there is no such cfg file.")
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
