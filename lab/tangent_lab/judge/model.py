"""The judge: a few small networks, whose answers are averaged. Using it takes only numpy."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tangent_lab.errors import LabError
from tangent_lab.games.game import Moments, moment_type
from tangent_lab.host.game.pitch import GOAL_LINE
from tangent_lab.judge.sight import Array, sight

SHIPPED = Path(__file__).with_name("judge.npz")


def as_inputs(seen: Array) -> Array:
    """From `sight`: by team, moment and input, with that team's features first."""
    return np.concatenate([seen, seen[::-1]], axis=-1)


@dataclass(frozen=True, eq=False)
class Judge:
    """Each layer is an array by network, input and output. Its last input is the constant 1."""

    layers: Sequence[Array]

    def values(self, moments: Moments) -> Array:
        """Blue's next goal less orange's, from -1 to 1, if equal teams play on from each moment."""
        values = self.of_inputs(as_inputs(sight(moments)))
        y = moments["ball"]["at"][:, 1]
        return np.where(np.abs(y) > GOAL_LINE, np.sign(y), values)

    def of_inputs(self, inputs: Array) -> Array:
        """What it makes of the position as blue, less as orange: so neither colour is favoured."""
        signal = inputs[:, None]
        for depth, layer in enumerate(self.layers):
            signal = (signal.clip(0) if depth else signal) @ layer[:, :-1] + layer[:, -1:]
        blue, orange = signal.mean(axis=(1, 3), dtype=float)
        values: Array = ((blue - orange) / 2).clip(-1, 1)
        return values

    def as_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez_compressed(file, *self.layers)
        return file.getvalue()


def read_judge(path: Path) -> Judge:
    try:
        with np.load(path) as arrays:
            found = Judge(list(arrays.values()))
        trial = np.zeros(1, moment_type(2))
        trial["cars"]["team"] = 0, 1
        if not (found.layers and np.isfinite(found.values(trial)).all()):
            raise ValueError
    except OSError as error:
        raise LabError(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, TypeError, IndexError, EOFError, zipfile.BadZipFile) as error:
        raise LabError(f"{path} is not a judge that this `tangent fit judge` wrote.") from error
    return found


def judge(moments: Sequence[np.void]) -> Array | None:
    """The shipped judge's values of one game's moments. None unless both teams have a car."""
    if not moments or len(set(moments[0]["cars"]["team"])) < 2:
        return None
    return _shipped().values(np.array(moments))


@cache
def _shipped() -> Judge:
    return read_judge(SHIPPED)
