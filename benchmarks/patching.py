"""Copies of Tangent that differ from it by a few lines, for the other benchmarks to play."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def patched_copy(folder: Path, patch: str) -> Path:
    """The cfg of a copy in `folder` whose `bot.py` ends with `patch`."""
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("bot.cfg", "appearance.cfg", "logo.png", "requirements.txt"):
        shutil.copy(ROOT / name, folder)
    with (folder / "src" / "bot.py").open("a", encoding="utf-8") as file:
        file.write(patch)
    return folder / "bot.cfg"
