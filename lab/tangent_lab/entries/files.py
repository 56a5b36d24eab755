"""The files of a tournament entry, for either version of RLBot, from one copy of Tangent."""

import io
import os
from collections.abc import Iterable, Iterator
from configparser import RawConfigParser
from importlib import metadata
from pathlib import Path

from rlbot.parsing.bot_config_bundle import get_config_obj_and_directory

import tangent
from tangent_lab.errors import LabError
from tangent_lab.host.toml_files import read_toml

_NAMED_IN_THE_CFG = (
    *("python_file", "looks_config", "requirements_file"),
    *("logo_file", "loadout_generator"),
)
_V5 = ("bot.toml", "match.toml", "bob.toml", "requirements.txt", "main.py", "tangent.spec")
_SETTINGS = "Bot Parameters"
_START = {
    4: """In RLBotGUI choose Add > Load Folder, pick this folder, and accept the offer to install
requirements.txt. It needs RLBot v4 on Python 3.11.""",
    5: """It needs RLBot v5, and Python 3.11 or 3.12. In this folder, run:

    python -m venv .venv
    .venv\\Scripts\\pip install -r requirements.txt

On Linux the second is `.venv/bin/pip`. Then add this folder to RLBot's bots. `bob.toml` builds it
as one executable instead.""",
}
_README = """\
# Tangent {version}

A scripted Rocket League bot that plays each shot out in a private simulator before it commits.

{start}

`level` in bot.cfg sets its strength, from 1 to 4. It uses one core and no GPU, talks only to RLBot,
and never sets state. It has been tested in simulation, and not in the real game.

Tangent's code is its own, under the MIT licence in LICENSE. It simulates with RocketSim (MIT), on
the arena meshes that the rlgym-rocket-league package installs. This folder holds neither.
"""


def entry_files(folder: Path, rlbot: int) -> dict[str, bytes]:
    """By path within the entry: all of `src`, and whatever the bot's own description names."""
    paths = {"LICENSE": folder / "LICENSE", **dict(_tree(folder / "src", "src"))}
    if not (folder / "src" / "tangent").is_dir():  # as in a wheel
        paths |= _tree(Path(tangent.__file__).parent, "src/tangent")
    cfg, _ = get_config_obj_and_directory(str(folder / "bot.cfg"))
    named = {key: cfg.get("Locations", key, fallback=None) for key in _NAMED_IN_THE_CFG}
    files = _read(paths, rlbot)
    if rlbot == 4:
        files |= _read(_within(folder, ["bot.cfg", *filter(None, named.values())]), rlbot)
    else:
        files.pop(Path(named["python_file"] or "").as_posix(), None)
        files |= _for_v5(folder)
    version = version_of(folder)
    files["VERSION"] = f"{version}\n".encode()
    files["README.md"] = _README.format(version=version, start=_START[rlbot]).encode()
    return files


def version_of(folder: Path) -> str:
    """A clone and an unpacked entry each state their own. An installed copy has its metadata."""
    if (project := folder / "pyproject.toml").is_file():
        return str(read_toml(project)["project"]["version"])
    if (stated := folder / "VERSION").is_file():
        return stated.read_text(encoding="utf-8-sig").strip()
    return metadata.version("tangent")


def _for_v5(folder: Path) -> dict[str, bytes]:
    """v5's files move from their folder to the entry's root, and so do those named above it."""
    home = folder / "v5"
    files = _read(_within(home, [*_V5, *(path.name for path in home.glob("*.py"))]), 5)
    for package in home.glob("*/__init__.py"):
        files |= _read(dict(_tree(package.parent, package.parent.name)), 5)
    for key, name in read_toml(home / "bot.toml").get("settings", {}).items():
        if key.endswith("_file") and name:
            moved = name.removeprefix("../")
            files |= _read(_within(home if moved == name else folder, [moved]), 5)
            files["bot.toml"] = files["bot.toml"].replace(name.encode(), moved.encode())
    return files | {"bot.cfg": _settings_alone(folder / "bot.cfg")}


def _within(folder: Path, names: Iterable[str]) -> dict[str, Path]:
    paths = [Path(os.path.normpath(name.replace("\\", "/"))) for name in names]
    if outside := [path for path in paths if path.is_absolute() or ".." in path.parts]:
        raise LabError(f"An entry cannot hold {outside[0]}. Name it by a path within {folder}.")
    return {path.as_posix(): folder / path for path in paths}


def _read(paths: dict[str, Path], rlbot: int) -> dict[str, bytes]:
    if missing := [path for path in paths.values() if not path.is_file()]:
        raise LabError(f"An entry for RLBot v{rlbot} needs {missing[0]}, which is missing.")
    return {name: path.read_bytes() for name, path in paths.items()}


def _tree(folder: Path, name: str) -> Iterator[tuple[str, Path]]:
    """Without what is hidden or compiled, or an entry that was packed there."""
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder)
        hidden = any(part.startswith((".", "__pycache__")) for part in inner.parts)
        if path.is_file() and not hidden and not path.match("Tangent*.zip"):
            yield f"{name}/{inner.as_posix()}", path


def _settings_alone(cfg: Path) -> bytes:
    """Without v4's sections, so that RLBotGUI does not take the v5 entry for a bot of its own."""
    parser, text = RawConfigParser(), io.StringIO()
    parser.read(cfg, encoding="utf-8-sig")
    for section in set(parser.sections()) - {_SETTINGS}:
        parser.remove_section(section)
    parser.write(text)
    return text.getvalue().encode()
