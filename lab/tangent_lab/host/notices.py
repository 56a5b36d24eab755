"""Things that the user must hear of, whichever command is running, but that do not stop it."""

import logging
from functools import cache


@cache
def notice(text: str) -> None:
    """Say it on standard error, once."""
    logging.getLogger("tangent_lab").warning(text)
