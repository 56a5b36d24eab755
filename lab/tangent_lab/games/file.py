"""Games on disk, one line of JSON each.

Format 2 has the moments as a deflated array, in base 64. A line with no `format` is from before
that: a 1v1 with its moments as lists, our car first, and no seed, names or labels.
"""

import base64
import json
import reprlib
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from tangent_lab.errors import LabError
from tangent_lab.games.game import Game, moment_type
from tangent_lab.host.bots import MAX_TEAM_SIZE

FORMAT = 2
_MOST_BYTES = 50_000_000  # of one game's moments: over an hour of 4v4
_LARGEST = 1e6  # of any number in a moment


def as_line(game: Game) -> str:
    moments = base64.b64encode(zlib.compress(game.moments.tobytes())).decode()
    line = {"format": FORMAT, **vars(game), "cars": len(game.ours), "moments": moments}
    return json.dumps(line, separators=(",", ":"))


def add_game(path: Path, game: Game) -> None:
    """A game that cannot be written whole leaves the file as it was."""
    with path.open("a+b", buffering=0) as file:
        file.seek(max((end := file.tell()) - 1, 0))
        left_open = file.read(1) not in b"\n"
        line = b"\n" * left_open + as_line(game).encode() + b"\n"
        if file.write(line) < len(line):
            file.truncate(end)
            raise LabError(f"{path} has no room for another game.")


def read_games(path: Path) -> list[Game]:
    """A game that is there twice counts once."""
    games: dict[tuple[int, bytes], Game] = {}
    try:
        with path.open("rb") as file:
            for number, line in enumerate(file, 1):
                if line.strip():
                    game = _read(line, f"{path}, line {number}", len(games))
                    games.setdefault((game.team, game.moments.tobytes()), game)
    except OSError as error:
        raise LabError(f"{path} cannot be read: {error.strerror}.") from error
    return list(games.values())


def _read(line: bytes, where: str, place: int) -> Game:
    try:
        data = json.loads(line)
        return _checked(_game(data) if "format" in data else _unnumbered(data, place))
    except RecursionError as error:
        raise LabError(f"{where}, is not a recorded game: it is nested too deeply.") from error
    except KeyError as error:
        raise LabError(f"{where}, is not a recorded game: it lacks {error}.") from error
    except (ValueError, TypeError, IndexError, OverflowError, zlib.error) as error:
        raise LabError(f"{where}, is not a recorded game: {error}.") from error


def _game(data: Any) -> Game:
    if data["format"] != FORMAT:
        raise ValueError(f"it has format {reprlib.repr(data['format'])}, not {FORMAT}")
    if data["cars"] not in range(2, 2 * MAX_TEAM_SIZE + 1):
        raise ValueError(f"it has {reprlib.repr(data['cars'])} cars")
    inflater = zlib.decompressobj()
    packed = inflater.decompress(base64.b64decode(data["moments"]), _MOST_BYTES)
    if not inflater.eof:
        raise ValueError("its moments are cut short, or too long")
    ours, theirs = map(str, data["names"])
    varied = dict(data.get("varied", {})).items()
    return Game(
        np.frombuffer(packed, moment_type(data["cars"])),
        *(int(data["team"]), int(data["net"]), float(data["limit"]), int(data["seed"])),
        (ours, theirs),
        tuple(map(str, data["words"])),
        {key: (str(first), str(second), str(played)) for key, (first, second, played) in varied},
    )


def _unnumbered(data: Any, place: int) -> Game:
    """Its place in the file stands in for its seed, as they were played from 0 by default."""
    rows = [
        (time, tuple(ball), [(*car, False, hit, 0, 0, 0) for car, hit in zip(*pair, strict=True)])
        for time, ball, *pair in data["moments"]
    ]
    moments = np.array(rows, moment_type(2))
    team = int(moments["cars"]["team"][0, 0])
    return Game(moments, team, int(data["net"]), float(data["limit"]), place)


def _checked(game: Game) -> Game:
    cars = game.moments["cars"]
    if not (np.abs(structured_to_unstructured(game.moments, np.float32)) < _LARGEST).all():
        raise ValueError("its moments are not all numbers")
    if game.net not in (-1, 0, 1) or game.team not in (0, 1) or set(cars["team"][0]) != {0, 1}:
        raise ValueError("its teams or its result make no sense")
    if max(cars["label"].max(), cars["role"].max()) >= len(game.words):
        raise ValueError("some of its labels are missing")
    return game
