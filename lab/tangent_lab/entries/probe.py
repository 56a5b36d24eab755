"""Imports every module of an entry: `python -m tangent_lab.entries.probe FOLDER MOCKED...`.

It runs in a process of its own, so that the entry's `tangent` is loaded and not the lab's.
"""

import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import MagicMock

if __name__ == "__main__":
    entry, mocked = Path(sys.argv[1]), sys.argv[2:]
    sys.path[:0] = [str(entry / "src"), str(entry)]
    sys.modules.update({name: MagicMock() for name in mocked})
    for source in sorted(entry.rglob("*.py")):
        name = ".".join(source.relative_to(entry).with_suffix("").parts)
        try:
            import_module(name.removeprefix("src.").removesuffix(".__init__"))
        except Exception as error:
            sys.exit(f"{source} does not import: {error!r}")
