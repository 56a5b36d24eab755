"""Things that the user must hear of, whichever command is running, but that do not stop it."""

import sys
from functools import cache


@cache
def notice(text: str) -> None:
    """Say it on standard error, once."""
    print(text, file=sys.stderr)
