"""Every tuned value of the bot, with its unit and range. Each is also a key in `bot.cfg`."""

from dataclasses import dataclass, field, fields
from typing import NamedTuple, TypeVar

_Value = TypeVar("_Value", bool, int, float)


class Parameter(NamedTuple):
    """What one field of `Tuning` means and allows."""

    name: str
    default: bool | int | float
    low: float
    high: float
    unit: str
    meaning: str


def _tuned(default: _Value, low: float, high: float, unit: str, meaning: str) -> _Value:
    return field(default=default, metadata={"about": (default, low, high, unit, meaning)})


@dataclass(frozen=True, slots=True)
class Tuning:
    """One set of values. "Goals" is the unit of an outcome's worth: 1 scores, -1 concedes."""

    draw: bool = _tuned(True, 0, 1, "", "draw the plan")
    rehearsal: bool = _tuned(True, 0, 1, "", "play strikes out in RocketSim first")
    rehearsal_ticks: int = _tuned(300, 50, 2000, "ticks", "physics ticks simulated per frame")
    time_cost: float = _tuned(0.1, 0.0, 0.4, "goals/s", "charge for a later touch")


PARAMETERS = {f.name: Parameter(f.name, *f.metadata["about"]) for f in fields(Tuning)}
