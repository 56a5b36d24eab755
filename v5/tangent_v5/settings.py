"""v5 describes a bot in `bot.toml`, where a user may well put a setting by mistake."""

import tomllib
from pathlib import Path

from tangent.frontends.settings import misplaced


def strays(toml: Path) -> list[str]:
    """A message for each setting in that file."""
    try:
        tables = tomllib.loads(toml.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError):
        return []  # A bot that is started by hand needs no such file.
    return [
        problem
        for name, table in tables.items()
        for problem in (
            misplaced(name, table) if isinstance(table, dict) else misplaced("", [name])
        )
    ]
