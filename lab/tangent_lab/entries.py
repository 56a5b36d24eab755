"""The files of a tournament entry, for either version of RLBot, from one copy of Tangent."""

import io
import tomllib
from collections.abc import Iterator
from configparser import RawConfigParser
from importlib import metadata
from pathlib import Path
from typing import Any

import tangent
from tangent_lab.errors import LabError

_SHARED = ("LICENSE", "logo.png")
_V4 = ("bot.cfg", "appearance.cfg", "requirements.txt", "src/bot.py")
_V5 = (
    *("bot.toml", "loadout.toml", "match.toml", "bob.toml"),
    *("requirements.txt", "main.py", "tangent.spec"),
)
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
    """By path within the entry. v5's files move from their folder to its root."""
    source = folder / "src" / "tangent"
    source = source if source.is_dir() else Path(tangent.__file__).parent  # as in a wheel
    paths = {name: folder / name for name in _SHARED} | dict(_package(source, "src/tangent"))
    if rlbot == 4:
        paths |= {name: folder / name for name in _V4}
    else:
        paths |= {name: folder / "v5" / name for name in _V5}
        paths |= _package(folder / "v5" / "tangent_v5", "tangent_v5")
    if missing := [path for path in paths.values() if not path.is_file()]:
        raise LabError(f"An entry for RLBot v{rlbot} needs {missing[0]}, which is missing.")
    files = {name: path.read_bytes() for name, path in paths.items()}
    if rlbot == 5:
        files["bot.toml"] = files["bot.toml"].replace(b"../logo.png", b"logo.png")
        files["bot.cfg"] = _settings_alone(folder / "bot.cfg")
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


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise LabError(f"{path} is not TOML in UTF-8: {error}") from None


def _package(folder: Path, name: str) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder)
        if path.is_file() and not any(p.startswith((".", "__pycache__")) for p in inner.parts):
            yield f"{name}/{inner.as_posix()}", path


def _settings_alone(cfg: Path) -> bytes:
    """Without v4's sections, so that RLBotGUI does not take the v5 entry for a bot of its own."""
    parser, text = RawConfigParser(), io.StringIO()
    parser.read(cfg, encoding="utf-8-sig")
    for section in set(parser.sections()) - {_SETTINGS}:
        parser.remove_section(section)
    parser.write(text)
    return text.getvalue().encode()
