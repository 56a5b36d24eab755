"""Families from a user's own Python file, which uses `@family` as the built-in ones do."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from random import Random
from types import ModuleType

from tangent_lab.errors import LabError
from tangent_lab.scenarios.family import FAMILIES, Family
from tangent_lab.scenarios.graders import Judge
from tangent_lab.scenarios.layout import Layout


def load_families(path: Path) -> dict[str, Family]:
    """Each is named FILE:FUNCTION. Other processes get only that name, and read the file again."""
    found = {}
    for name, defined in _defined_in(path.resolve()).items():
        found[name] = replace(
            defined,
            name=f"{path}:{name}",
            draw=partial(_draw, path.resolve(), name),
            judge=partial(_judge, path.resolve(), name),
        )
    return found


@cache
def _defined_in(path: Path) -> dict[str, Family]:
    """A name that is also a built-in family's does not displace it."""
    module = sys.modules[str(path)] = ModuleType(str(path))
    module.__file__ = str(path)
    before = dict(FAMILIES)
    try:
        with _blamed_on(path):
            SourceFileLoader(str(path), str(path)).exec_module(module)
        return {name: f for name, f in FAMILIES.items() if f.draw.__module__ == module.__name__}
    finally:
        FAMILIES.clear()
        FAMILIES.update(before)


def _draw(path: Path, name: str, rng: Random) -> Layout | None:
    defined = _defined_in(path)[name]
    with _blamed_on(path):
        layout = defined.draw(rng)
    if layout is not None and not (isinstance(layout, Layout) and len(layout.cars) == defined.ours):
        raise LabError(f"{path}: {name} must return None or a Layout of {defined.ours} car(s).")
    return layout


def _judge(path: Path, name: str, team: int) -> Judge:
    defined = _defined_in(path)[name]
    with _blamed_on(path):
        return defined.judge(team)


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(path)]
        raise LabError(f"{path}{''.join(lines[-1:])}: {type(error).__name__}: {error}") from error
