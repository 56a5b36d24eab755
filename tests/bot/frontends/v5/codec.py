"""Packs and unpacks messages with the official library, for a server that cannot import it.

It runs in v5's environment. Over its pipes, a pickled namespace is answered with its flatbuffer,
and a pickled flatbuffer with its namespace.
"""

import pickle
import sys
from contextlib import suppress
from functools import cache
from types import SimpleNamespace

from rlbot import flat


@cache
def defaults(kind):
    blank = getattr(flat, kind)()
    return {name: getattr(blank, name) for name in getattr(blank, "__match_args__", ())}


def built(value, default=None):
    if isinstance(value, list):
        return [built(item) for item in value]
    if isinstance(value, SimpleNamespace):
        known, given = defaults(value.kind), vars(value)
        names = given.keys() - {"kind", "__match_args__"}
        return getattr(flat, value.kind)(**{n: built(given[n], known[n]) for n in names})
    return type(default)(value) if isinstance(value, int) else value  # a number, or an enum


def plain(value):
    if isinstance(value, list):
        return [plain(item) for item in value]
    if type(value).__module__ == "builtins":
        return value
    parts = {name: plain(getattr(value, name)) for name in getattr(value, "__match_args__", ())}
    return SimpleNamespace(kind=type(value).__name__, **parts)


if __name__ == "__main__":
    with suppress(EOFError):
        while True:
            request = pickle.load(sys.stdin.buffer)
            if isinstance(request, bytes):
                answer = plain(flat.InterfacePacket.unpack(request).message)
            else:
                answer = flat.CorePacket(built(request)).pack()
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()
