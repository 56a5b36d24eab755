"""The bots that can be named without a path."""

from pathlib import Path

from tangent_lab.notices import notice

_LAB = Path(__file__).resolve().parents[1]
_IN_A_WHEEL = _LAB / "entry"  # which carries the checkout's top-level bot files
INSTALLED = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _LAB.parents[1]
_MARKS_OF_A_CLONE = ("bot.cfg", "src/bot.py", "src/tangent/__init__.py")
_PARTNERS = {"sparring": _LAB / "sparring" / "partner.ini", "idle": _LAB / "sparring" / "idle.ini"}
BUILT_IN = ("tangent", *_PARTNERS)


def clone() -> Path | None:
    """The copy of Tangent that the working directory is in."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if all((folder / mark).is_file() for mark in _MARKS_OF_A_CLONE):
            return folder
    return None


def tangent_folder() -> Path:
    return clone() or INSTALLED


def cfg_of(name: str) -> Path:
    """The cfg of one of `BUILT_IN`. Any other name is a path."""
    if name.lower() != "tangent":
        return _PARTNERS.get(name.lower(), Path(name))
    if (folder := tangent_folder()) != INSTALLED:
        notice(f'"tangent" is the bot in {folder}, not the installed one.')
    return folder / "bot.cfg"


def name_of(cfg: Path) -> str:
    """The name that finds this bot on any machine if there is one, or else its path."""
    known = {**_PARTNERS, "tangent": tangent_folder() / "bot.cfg"}
    return next((name for name, path in known.items() if path == cfg), str(cfg))
