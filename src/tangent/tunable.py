"""How a tuned number is declared. `tuning.py` has them all."""

from dataclasses import field
from typing import TypeVar

_Value = TypeVar("_Value", bool, int, float)


def tuned(default: _Value, low: float, high: float, unit: str, meaning: str) -> _Value:
    """A field of a frozen dataclass. "Goals" is the unit of worth: 1 scores and -1 concedes."""
    return field(default=default, metadata={"about": (default, low, high, unit, meaning)})
