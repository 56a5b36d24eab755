"""The bots that Tangent is measured against: those in a folder, and its own lower levels."""

import os
from collections.abc import Iterator, Sequence
from configparser import RawConfigParser
from pathlib import Path

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot, read_bot

_REFERENCE = "Nexto"


def find_opponents(names: Sequence[str]) -> list[Bot]:
    """Each name is a bot, or a folder to search. Nexto comes first, if it is there."""
    bots: dict[Path, Bot] = {}
    for name in names:
        found = sorted(_bot_files(Path(name))) if Path(name).is_dir() else [name]
        if not found:
            raise LabError(f"{name} has no bot's cfg or bot.toml in it.")
        bots |= {bot.cfg: bot for bot in map(read_bot, found)}
    return sorted(bots.values(), key=lambda bot: bot.name != _REFERENCE)


def copy_at_level(tangent: Bot, level: int, folder: Path) -> Bot:
    """A cfg in `folder` for the same code, since `--set` reaches only the first-named bot."""
    parser = RawConfigParser()
    parser.read(tangent.cfg, encoding="utf-8")
    locations = parser["Locations"]
    for key in locations:
        if key.endswith(("_file", "_config")):
            locations[key] = str(tangent.cfg.parent / locations[key])
    parser.read_dict({"Locations": {"name": f"Level {level}"}, "Bot Parameters": {"level": level}})
    with (cfg := folder / f"level-{level}.ini").open("w", encoding="utf-8") as file:
        parser.write(file)
    return read_bot(cfg)


def _bot_files(top: Path) -> Iterator[str]:
    for folder, folders, files in os.walk(top):
        if "pyvenv.cfg" in files:
            folders.clear()
        folders[:] = [name for name in folders if not name.startswith(".")]
        for path in (Path(folder, name) for name in files):
            v4 = path.suffix == ".cfg" and b"python_file" in path.read_bytes()
            if v4 or path.name == "bot.toml" or path.name.endswith(".bot.toml"):
                yield str(path)
