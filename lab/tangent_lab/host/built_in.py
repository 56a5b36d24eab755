"""From a bot's name to its cfg: a built-in bot, a path, or either as it was at a git revision."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tangent_lab.errors import LabError
from tangent_lab.notices import notice

_LAB = Path(__file__).resolve().parents[1]
_IN_A_WHEEL = _LAB / "entry"  # which carries the checkout's top-level bot files
INSTALLED = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _LAB.parents[1]
_MARKS_OF_A_CLONE = ("bot.cfg", "src/bot.py", "src/tangent/__init__.py")
_PARTNERS = {"sparring": _LAB / "sparring" / "partner.ini", "idle": _LAB / "sparring" / "idle.ini"}
BUILT_IN = ("tangent", *_PARTNERS)

_checked_out: dict[Path, str] = {}  # each cfg in a scratch checkout, and its lasting name


def clone() -> Path | None:
    """The copy of Tangent that the working directory is in."""
    here = Path.cwd()
    return next(filter(is_clone, (here, *here.parents)), None)


def is_clone(folder: Path) -> bool:
    return all((folder / mark).is_file() for mark in _MARKS_OF_A_CLONE)


def tangent_folder() -> Path:
    return clone() or INSTALLED


def use_clones_code() -> None:
    """Make `import tangent` find the clone's, here and in workers, unless it is too late."""
    if (folder := clone()) and "tangent" not in sys.modules:
        sys.path.insert(0, str(folder / "src"))


def cfg_of(name: str) -> Path:
    """For BOT@REVISION it is in a checkout that lasts as long as this process."""
    if cut := _cut(name):
        return _at_revision(*cut)
    if name.lower() != "tangent":
        return _PARTNERS.get(name.lower(), Path(name))
    if (folder := tangent_folder()) != INSTALLED:
        notice(f'"tangent" is the bot in {folder}, not the installed one.')
    return folder / "bot.cfg"


def name_of(cfg: Path) -> str:
    """The name that finds this bot on any machine if there is one, or else its path."""
    known = {**_PARTNERS, "tangent": tangent_folder() / "bot.cfg"}
    built_in = (name for name, path in known.items() if path == cfg)
    return _checked_out.get(cfg) or next(built_in, str(cfg))


def is_bot(name: str) -> bool:
    if cut := _cut(name):
        return bool(_commit(cfg_of(cut[0]), cut[1]))
    return _is_plain(name)


def without_revision(name: str) -> str:
    return cut[0] if (cut := _cut(name)) else name


def repository(folder: Path) -> Path | None:
    top = git(folder, "rev-parse", "--show-toplevel")
    return Path(top).resolve() if top else None


def git(folder: Path, *arguments: str) -> str | None:
    """What git prints, or None if it fails or is not installed."""
    # In a commit hook these point at the repository being committed, whatever `folder` is.
    outer = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
    environment = {name: value for name, value in os.environ.items() if name not in outer}
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, env=environment, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return os.fsdecode(done.stdout).strip()


def _is_plain(name: str) -> bool:
    return name.lower() in BUILT_IN or Path(name).is_file()


def _cut(name: str) -> tuple[str, str] | None:
    """The bot and the revision. Both a path and a revision may hold an @."""
    cuts = [(name[:at], name[at + 1 :]) for at, char in enumerate(name) if char == "@"]
    return None if _is_plain(name) else next((cut for cut in cuts if _is_plain(cut[0])), None)


def _commit(cfg: Path, revision: str) -> str | None:
    folder = cfg.resolve().parent
    return git(folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")


def _at_revision(bot: str, revision: str) -> Path:
    """The user's repository is only read."""
    cfg = cfg_of(bot).resolve()
    commit, top = _commit(cfg, revision), repository(cfg.parent)
    if not (commit and top):
        raise LabError(f"{revision} is neither a cfg file nor a git revision in {cfg.parent}.")
    checkout = _scratch() / commit[:12]
    if not checkout.exists():
        git(_scratch(), "clone", "--shared", "--no-checkout", str(top), str(checkout))
        git(checkout, "checkout", "--detach", commit)
    copy = checkout / cfg.relative_to(top)
    if not copy.is_file():
        raise LabError(f"{cfg} could not be checked out at revision {revision}.")
    _checked_out[copy] = f"{name_of(cfg)}@{commit}"
    return copy


@cache
def _scratch() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="tangent-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
