"""Reads cfg files with rlbot's own parser, and says why when RLBot would choke on one."""

import configparser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tangent_lab.errors import LabError

_RESAVE = "which RLBot cannot read. Save it as UTF-8 without a BOM"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever rlbot raises while reading `path`, or a file it names, into a `LabError`."""
    if not path.is_file():
        raise LabError(f"{path}: there is no such cfg file.")
    try:
        yield
    except UnicodeDecodeError as error:
        raise LabError(f"{path}, or a cfg that it names, is not UTF-8, {_RESAVE}.") from error
    except configparser.MissingSectionHeaderError as error:
        if error.line.startswith("\ufeff"):
            raise LabError(f"{error.source} starts with a byte-order mark, {_RESAVE}.") from error
        raise LabError(
            f"{error.source}, line {error.lineno}: text before any [Section]."
        ) from error
    except FileNotFoundError as error:
        raise LabError(f"{path} names a file that is missing: {error}") from error
    except ValueError as error:
        hint = "It takes a value as written: no quotes, and no comment on the same line"
        raise LabError(f"{path}: RLBot cannot read a value ({error}). {hint}.") from error
    except (configparser.Error, AttributeError, TypeError, OSError) as error:
        raise LabError(f"{path}: RLBot cannot read this cfg: {error}") from error
