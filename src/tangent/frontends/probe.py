"""Tries RocketSim in a spare process first, since a fault in native code passes any `except`.

The known one is on Windows: RocketSim is built for the C++ runtime 14.40, and an older runtime
crashes on its first lock.
"""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

FLAG = "--try-simulator"  # A frozen bot has no Python but itself, and hands this to `main`.
REMEDY = (
    "Install Tangent's requirements.txt and, on Windows, the latest Microsoft Visual C++ "
    "Redistributable for x64 (14.40 or newer)"
)
_PATIENCE = 60.0  # s


@cache
def simulator_fault() -> str | None:
    """What goes wrong when RocketSim is used on this machine, if anything."""
    if sys.modules.get("RocketSim"):  # It was tried before a hot reload.
        return None
    program = [FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
    source = Path(__file__).parents[2]  # RLBot v4 has taken it off `sys.path` by now.
    try:
        trial = subprocess.run(
            [sys.executable, *program, *_runtimes()],
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(source), *sys.path])},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE,
        )
    except subprocess.TimeoutExpired:
        return "it hangs"
    except OSError as error:  # Nothing was learnt, and only Windows has a crash to fear.
        return f"it could not be tried: {error}" if sys.platform == "win32" else None
    if trial.returncode == 1 and trial.stderr.strip():
        return trial.stderr.strip().splitlines()[-1]  # of a traceback
    return f"it crashes with status {trial.returncode}" if trial.returncode else None


def _runtimes() -> list[str]:
    """The C++ runtime that this process would use. It may be an old one that a library brought."""
    if sys.platform == "win32":
        from _winapi import GetModuleFileName

        with suppress(OSError):
            return [GetModuleFileName(ctypes.CDLL("msvcp140.dll")._handle)]
    return []


def main(runtimes: list[str]) -> None:
    for runtime in runtimes:
        ctypes.CDLL(runtime)
    import RocketSim  # noqa: F401 - its failure is the answer

    try:
        from tangent.physics.rules import STANDARD
        from tangent.sim.simulator import private_arena
    except (ImportError, NameError, SyntaxError):
        return  # The mistake is ours, and the bot will raise it for itself.
    arena = private_arena(STANDARD)
    arena.add_car(0)
    arena.step(1)


if __name__ == "__main__":
    main(sys.argv[1:])
