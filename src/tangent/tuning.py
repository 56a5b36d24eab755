"""Every tuned value of the bot. Each is also a key in `bot.cfg`.

The values live beside the code that uses them, with their units and ranges, in the groups that
`Tuning` gathers here.
"""

from dataclasses import dataclass, fields
from typing import NamedTuple

from tangent.behaviours.back_up import BackUpTuning
from tangent.behaviours.carry import CarryTuning
from tangent.behaviours.defend import DefenceTuning
from tangent.behaviours.get_boost import RefuelTuning
from tangent.behaviours.kickoff import KickoffTuning
from tangent.behaviours.leap import LeapTuning
from tangent.behaviours.positioning import PositionTuning
from tangent.behaviours.shadow import ShadowTuning
from tangent.behaviours.smother import SmotherTuning
from tangent.search.search import SearchTuning
from tangent.sim.rival import RivalTuning
from tangent.tunable import tuned
from tangent.value.costs import CostTuning
from tangent.value.cover import CoverTuning
from tangent.value.directness import DirectnessTuning
from tangent.value.next_play import NextPlayTuning


@dataclass(frozen=True)
class Tuning(
    BackUpTuning,
    CarryTuning,
    CostTuning,
    CoverTuning,
    DefenceTuning,
    DirectnessTuning,
    KickoffTuning,
    LeapTuning,
    NextPlayTuning,
    PositionTuning,
    RefuelTuning,
    RivalTuning,
    SearchTuning,
    ShadowTuning,
    SmotherTuning,
):
    draw: bool = tuned(True, 0, 1, "", "draw the plan")
    level: int = tuned(4, 1, 4, "", "strength, from 1 to full strength at 4")
    rehearsal: bool = tuned(True, 0, 1, "", "play strikes out in RocketSim first")
    aerials: bool = tuned(True, 0, 1, "", "fly for high balls")
    flips: bool = tuned(True, 0, 1, "", "flip and wavedash to travel")
    read_shots: bool = tuned(True, 0, 1, "", "start a save before the shot is taken")


class Parameter(NamedTuple):
    """What one field of `Tuning` means and allows."""

    name: str
    default: bool | int | float
    low: float
    high: float
    unit: str
    meaning: str


PARAMETERS = {f.name: Parameter(f.name, *f.metadata["about"]) for f in fields(Tuning)}
