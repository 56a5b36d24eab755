"""Every term of the evaluator."""

from dataclasses import dataclass

from tangent.value import costs, directness, next_play, stakes
from tangent.value.outcome import Term


@dataclass(frozen=True)
class ValueTuning(costs.CostTuning, directness.DirectnessTuning, next_play.NextPlayTuning):
    """The settings of every term."""


TERMS: tuple[Term[ValueTuning], ...] = (
    next_play.NEXT_PLAY,
    directness.DIRECTNESS,
    costs.TIME,
    costs.RELEASE,
    costs.BOOST,
    costs.BLIND_JUMP,
    stakes.LAST_BALL,
)
