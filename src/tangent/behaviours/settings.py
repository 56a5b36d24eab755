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
    covered_lateness: float = tuned(1.1, 0.0, 2.0, "s", "more lateness, with a teammate behind")
    desperation: float = tuned(0.9, 0.0, 3.0, "", "more lateness, per s that a retreat is late")
    pounce: float = tuned(0.3, 0.0, 1.2, "s", "from a carried ball, within which we challenge")
    reluctance: float = tuned(-0.3, -0.5, 0.5, "goals", "by which a challenge must beat waiting")

    # Smothering
    smother_time: float = tuned(1.5, 0.0, 2.0, "s", "before their strike, when we no longer turn")
    smother_lateness: float = tuned(0.35, -0.2, 0.6, "s", "lateness from which we block, not race")
    strike_speed: float = tuned(500.0, 0.0, 2000.0, "uu/s", "speed at the ball that means a strike")

    # Leaping
    leap_from: float = tuned(0.08, -0.2, 0.5, "s", "lateness from which we leap at their hit")
    leap_until: float = tuned(0.45, 0.0, 1.0, "s", "lateness from which a leap is hopeless")
    leap_haste: float = tuned(0.06, -0.05, 0.15, "s", "by which a leap is there before the hit")
    leap_under: float = tuned(33.0, -20.0, 100.0, "uu", "beneath the ball that a leap passes")

    # Boost
    low_boost: float = tuned(30.0, 0.0, 90.0, "", "boost below which a pad comes before our ball")
    pad_detour: float = tuned(220.0, 0.0, 800.0, "uu", "detour for a small pad on an empty tank")
