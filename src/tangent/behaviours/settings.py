"""The settings of the behaviours, on top of those of the layers below."""

from dataclasses import dataclass

from tangent.behaviours.kickoff_book import MOST_FINISHES
from tangent.search.task import SearchTuning
from tangent.tunable import tuned
from tangent.value.catalogue import ValueTuning


@dataclass(frozen=True)
class BehaviourTuning(SearchTuning, ValueTuning):
    read_shots: bool = tuned(True, 0, 1, "", "start a save before the shot is taken")

    # Kickoffs
    kickoff_finish: int = tuned(0, 0, MOST_FINISHES, "", "which kickoff to play; 0 mixes them")

    # Carrying
    sprint_range: float = tuned(4700.0, 2500.0, 9000.0, "uu", "from goal, where the run-up starts")
    far_post: float = tuned(900.0, 0.0, 1500.0, "uu", "by which a carry aims away from the keeper")
    flick_worth: float = tuned(0.55, 0.0, 1.0, "goals", "flick worth taking unpressed")
    flick_range: float = tuned(3000.0, 1500.0, 5500.0, "uu", "from goal, where a fast carry flicks")
    flick_pressure: float = tuned(0.8, 0.1, 1.2, "s", "a challenger's ETA that forces a flick")

    # Defending
    challenge_lateness: float = tuned(0.25, -0.3, 0.8, "s", "lateness accepted in any race")
    block_lateness: float = tuned(0.4, 0.0, 1.0, "s", "more lateness, when coming from our goal")
    cornered_lateness: float = tuned(0.6, 0.0, 2.0, "s", "more lateness still, on our goal line")
    covered_lateness: float = tuned(0.6, 0.0, 1.5, "s", "more lateness, with a teammate behind")
    desperation: float = tuned(0.9, 0.0, 3.0, "", "more lateness, per s that a retreat is late")
    retreat_margin: float = tuned(0.3, -1.0, 2.0, "s", "slack under which we run for the goal")
    pounce: float = tuned(0.3, 0.0, 1.2, "s", "from a carried ball, within which we challenge")
    reluctance: float = tuned(-0.3, -0.5, 0.5, "goals", "by which a challenge must beat waiting")
    shadow_range: float = tuned(1400.0, 0.0, 12000.0, "uu", "from goal, beyond which we shadow")
    shadow_share: float = tuned(0.2, 0.1, 1.0, "", "share of the way home to press at")
    shadow_gap: float = tuned(1100.0, 600.0, 6000.0, "uu", "furthest from the ball to press")

    # Shadowing a carrier
    carry_gap: float = tuned(2000.0, 1000.0, 3500.0, "uu", "gap kept ahead of a carried ball")
    slow_gap: float = tuned(0.55, 0.1, 1.0, "", "share of carry_gap for a standing ball")
    lane_offset: float = tuned(150.0, 0.0, 1200.0, "uu", "distance kept from a carried ball's lane")
    pace_share: float = tuned(0.8, 0.2, 1.2, "", "share of the carrier's speed to retreat at")
    least_speed: float = tuned(500.0, 200.0, 1400.0, "uu/s", "slowest that we shadow")
    closing_speed: float = tuned(1300.0, 300.0, 2300.0, "uu/s", "fastest that we close the gap")
    turn_lead: float = tuned(1.3, 0.3, 2.5, "s", "allowed for turning to retreat")
    goal_room: float = tuned(1300.0, 300.0, 3000.0, "uu", "from our goal, where retreat ends")

    # Smothering
    smother_time: float = tuned(1.5, 0.0, 2.0, "s", "before their strike, when we no longer turn")
    smother_lateness: float = tuned(0.35, -0.2, 0.6, "s", "lateness from which we block, not race")
    strike_speed: float = tuned(500.0, 0.0, 2000.0, "uu/s", "speed at the ball that means a strike")

    # Leaping
    leap_from: float = tuned(0.08, -0.2, 0.5, "s", "lateness from which we leap at their hit")
    leap_until: float = tuned(0.45, 0.0, 1.0, "s", "lateness from which a leap is hopeless")
    leap_haste: float = tuned(0.06, -0.05, 0.15, "s", "by which a leap is there before the hit")
    leap_under: float = tuned(33.0, -20.0, 100.0, "uu", "beneath the ball that a leap passes")

    # Fetching boost
    low_boost: float = tuned(60.0, 0.0, 90.0, "", "boost below which a big pad is worth a trip")
    refuel_slack: float = tuned(0.0, -1.5, 1.5, "s", "time in hand that a trip for boost needs")

    # Backing a teammate up
    support_gap: float = tuned(2200.0, 1000.0, 4000.0, "uu", "second man's gap behind the ball")
    guard_gap: float = tuned(3000.0, 1500.0, 6000.0, "uu", "last man's gap behind the ball")

    # Getting to a spot
    turn_rate: float = tuned(1.5, 0.3, 5.0, "rad/s", "allowed for in stopping to face the ball")
    near_post: float = tuned(-0.5, -1.0, 1.0, "", "side of the goal to wait at; -1 is far")
    reverse_range: float = tuned(2500.0, 0.0, 6000.0, "uu", "furthest to back away in reverse")
    pad_detour: float = tuned(220.0, 0.0, 800.0, "uu", "detour for a small pad on an empty tank")
    thrift: float = tuned(3.0, 0.0, 8.0, "s", "time that a tank must save when not in a hurry")
