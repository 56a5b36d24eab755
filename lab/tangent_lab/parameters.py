"""Tangent's named parameters, as the commands that vary them need them."""

from collections.abc import Sequence

from tangent.tuning import PARAMETERS, Parameter
from tangent_lab.errors import LabError


def find_parameters(names: Sequence[str]) -> list[Parameter]:
    """By name. With none, every one that takes a fraction: the rest are switches and budgets."""
    for name in names:
        if name.lower() not in PARAMETERS:
            raise LabError(f"Tangent has no parameter {name}. It has: {', '.join(PARAMETERS)}.")
    named = [PARAMETERS[name] for name in dict.fromkeys(map(str.lower, names))]
    return named or [p for p in PARAMETERS.values() if isinstance(p.default, float)]


def spread(parameter: Parameter, steps: int) -> list[str]:
    """Evenly spaced values over the parameter's whole range, as they would be written in a cfg."""
    if isinstance(parameter.default, bool):
        return ["False", "True"]
    width = parameter.high - parameter.low
    values = (parameter.low + width * step / (steps - 1) for step in range(steps))
    whole = isinstance(parameter.default, int)
    return list(dict.fromkeys(str(round(value)) if whole else f"{value:.6g}" for value in values))
