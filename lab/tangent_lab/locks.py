"""Locks between one user's commands on one machine. The system frees those of a killed one."""

import hashlib
import os
import tempfile
from pathlib import Path

from filelock import BaseFileLock, FileLock


def lock_named(name: str) -> BaseFileLock:
    key = hashlib.sha256(os.fsencode(f"{Path.home()} {name}")).hexdigest()[:16]
    return FileLock(Path(tempfile.gettempdir()) / f"tangent-{key}.lock")
