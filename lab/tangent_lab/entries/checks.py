"""Whether an unpacked entry would play on a machine that has only its requirements."""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.host.toml_files import read_toml

_PLAY = 3 * TICK_RATE  # ticks: a kickoff, and the first choices after it


def check_code(entry: Path, rlbot: int) -> None:
    """Every module parses, needs only what the entry lists, and imports."""
    for toml in entry.glob("*.toml"):
        read_toml(toml)
    sources = sorted(entry.rglob("*.py"))
    imports = {name: source for source in sources for name in _imports(source)}
    provided = _provided(entry)
    for name, source in imports.items():
        # One that is not installed here either is optional, or else fails below.
        if (top := name.partition(".")[0]) not in provided and find_spec(top):
            raise LabError(f"{source} imports {top}, which requirements.txt does not list.")
    # v5's library cannot be installed beside v4's, so a mock takes its place.
    mocked = [name for name in imports if rlbot == 5 and name.partition(".")[0] == "rlbot"]
    command = [sys.executable, "-P", "-m", "tangent_lab.entries.probe", str(entry), *mocked]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise LabError(done.stderr.strip().rpartition("\n")[2])


def check_play(entry: Path) -> None:
    """In a match, a bad cfg or setting, or an error in a tick, would pass quietly."""
    with BotPool() as pool:
        players = [Player(read_bot(entry / "bot.cfg"), 0), Player(read_bot("idle"), 1)]
        session = Session(players, Rules(countdown=False), Conditions(), 0, pool, labels=True)
        session.kick_off()
        for _ in range(_PLAY):
            session.tick()
    if error := session.links[0].health.first_error:
        raise LabError(f"It raised an error in a tick:\n{error.rstrip()}")


def _imports(source: Path) -> Iterator[str]:
    try:
        tree = ast.parse(source.read_bytes(), str(source))
    except (SyntaxError, ValueError) as error:
        raise LabError(f"{source} is not valid Python: {error}") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _provided(entry: Path) -> set[str]:
    """The top-level modules of Python, of the entry and of its requirements."""
    tops = [path.name for path in (*entry.iterdir(), *(entry / "src").iterdir())]
    listed = "\n".join(path.read_text("utf-8-sig", "replace") for path in entry.rglob("*.txt"))
    for name in re.findall(r"^\s*(\w[\w.-]*)", listed, re.MULTILINE):
        with suppress(metadata.PackageNotFoundError):
            tops += [file.parts[0] for file in metadata.files(name) or ()]
    return {*sys.stdlib_module_names, *(top.partition(".")[0] for top in tops)}
