"""Which version of a bot played, and names that tell two versions of one bot apart."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rlbot.agents.base_agent import BOT_CONFIG_AGENT_HEADER
from rlbot.parsing.bot_config_bundle import get_bot_config_bundle

from tangent_lab.host.bots import Bot, read_bot
from tangent_lab.host.built_in import git, is_clone

Team = tuple[Bot, ...]

_CODE_AND_WEIGHTS = (".py", ".pyd", ".so", ".pt", ".onnx", ".npy", ".npz")
_PROGRAMS_AND_SETTINGS = (".exe", ".dll", ".jar", ".js", ".lt", ".toml", ".cfg")


def revision(bot: Bot) -> str | None:
    """The commit that its cfg is checked out at, with "-dirty" if anything has been edited."""
    if not git(bot.cfg.parent, "ls-files", "--", bot.cfg.name):
        return None
    return git(bot.cfg.parent, "describe", "--always", "--dirty", "--exclude=*")


def digest(bot: Bot) -> str:
    """Of its code, cars and cfg's parameters: the same for any copy, on any machine."""
    if bot.program:
        home = bot.cfg.parent
        shared = digest(read_bot(home.parent / "bot.cfg")) if is_clone(home.parent) else ""
        return _digest((bot.cfg.name, bot.car_ids, shared), home, _of_a_program)
    bundle = get_bot_config_bundle(str(bot.cfg))
    parameters = dict(bundle.config_obj).get(BOT_CONFIG_AGENT_HEADER, {})
    entry = Path(bundle.python_file)
    facts = entry.name, sorted(parameters.items()), bot.tick_rate, bot.car_ids
    return _digest(facts, entry.parent, lambda path: path.suffix in _CODE_AND_WEIGHTS)


def describe(bot: Bot) -> dict[str, object]:
    other = bot.stand_in
    stand_in = {"stand_in": describe(other.bot) | {"during": other.during}} if other else {}
    return {
        "name": bot.name,
        "cfg": str(bot.cfg),
        "settings": dict(bot.settings),
        "revision": revision(bot),
        "version": digest(bot),
        **stand_in,
    }


def tell_apart(teams: Sequence[Team]) -> list[Team]:
    """Unlike bots that share a name gain what differs: revision or folder, and settings."""
    everyone = [bot for team in teams for bot in team]

    def renamed(bot: Bot) -> Bot:
        namesakes = [other for other in everyone if other.name == bot.name]
        tags = [_place(bot, namesakes)] if any(b.cfg != bot.cfg for b in namesakes) else []
        for key, value in bot.settings.items():
            if any(other.settings.get(key) != value for other in namesakes):
                tags.append(f"{key}={value}")
        return replace(bot, name=f"{bot.name} ({', '.join(tags)})") if tags else bot

    return [tuple(map(renamed, team)) for team in teams]


def _place(bot: Bot, namesakes: Sequence[Bot]) -> str:
    """The first of these that no namesake in another cfg shares."""
    others = [other for other in namesakes if other.cfg != bot.cfg]
    for tag in (revision, lambda b: b.cfg.parent.name, lambda b: b.cfg.name):
        if (own := tag(bot)) and own not in map(tag, others):
            return own
    return str(bot.cfg)


def _digest(facts: object, top: Path, counts: Callable[[Path], bool]) -> str:
    total = hashlib.sha256(repr(facts).encode())
    for name in sorted(_sources(top, counts)):
        total.update(name.encode(errors="replace"))
        total.update((top / name).read_bytes().replace(b"\r\n", b"\n"))
    return total.hexdigest()[:12]


def _of_a_program(path: Path) -> bool:
    """A v5 bot may be in any language. An executable for Linux has no suffix."""
    return path.suffix in ("", *_CODE_AND_WEIGHTS, *_PROGRAMS_AND_SETTINGS)


def _sources(top: Path, counts: Callable[[Path], bool]) -> Iterator[str]:
    """The files that count anywhere under `top`, and every file of its packages."""
    for folder, folders, files in os.walk(top):
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__pycache__"))
            and not Path(folder, name, "pyvenv.cfg").exists()
        ]
        package = Path(folder) != top and "__init__.py" in files
        for name in files:
            path = Path(folder, name)
            if (package or counts(path)) and name[0] != "." and path.is_file():
                yield path.relative_to(top).as_posix()
