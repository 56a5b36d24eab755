"""Every tuned value of the bot. Each is also a key in `bot.cfg`.

Each layer declares its own, with their units and ranges, on top of those of the layers below it.
So a layer sees no setting from above, and `Tuning` has them all.
"""

from dataclasses import dataclass, fields
from typing import NamedTuple

from tangent.behaviours.settings import BehaviourTuning
from tangent.tunable import tuned


@dataclass(frozen=True)
class Tuning(BehaviourTuning):
    draw: bool = tuned(True, 0, 1, "", "draw the plan")
    level: int = tuned(4, 1, 4, "", "strength, from 1 to full strength at 4")
    rehearsal: bool = tuned(True, 0, 1, "", "play strikes out in RocketSim first")
    flips: bool = tuned(True, 0, 1, "", "flip and wavedash to travel")


class Parameter(NamedTuple):
    """What one field of `Tuning` means and allows."""

    name: str
    default: bool | int | float
    low: float
    high: float
    unit: str
    meaning: str


PARAMETERS = {f.name: Parameter(f.name, *f.metadata["about"]) for f in fields(Tuning)}

# Keys of earlier versions. Their rules are gone, or are now weights in `value/weights.py`.
RETIRED = """
    block_lateness carry_gap closing_speed commitment cover_worth cut_risk desperation face_up
    far_lob_share fear goal_room guard_gap guarded_chance lane_offset lane_worth least_speed
    lob_share low_boost near_post off_square open_chance pace_share pace_worth press press_gap
    refuel_slack reluctance retreat_margin reverse_range runaway shadow_gap shadow_range
    shadow_share slow_gap smother_lateness smother_time strike_speed support_gap territory thrift
    turn_lead turn_rate wait_cost
""".split()  # noqa: SIM905
