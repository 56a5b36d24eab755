"""Makes RLBot's hot reload whole.

RLBot reloads each of a bot's modules in place and in no set order. That leaves some of them holding
the last edit's classes and enums, which then fail every `is` and `isinstance`.
"""

import sys
from importlib.abc import Loader
from typing import cast


def import_afresh(entry_module: str) -> None:
    """Forget the bot's modules, and run the entry file's imports again.

    The top package stays, as it knows where its files are and `sys.path` no longer does.
    """
    for name in [name for name in sys.modules if name.startswith("tangent.")]:
        del sys.modules[name]
    entry = sys.modules[entry_module]
    cast(Loader, entry.__loader__).exec_module(entry)
