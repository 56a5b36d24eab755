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
    flick_range: float = tuned(3400.0, 1500.0, 5500.0, "uu", "from goal, where a fast carry flicks")
    flick_pressure: float = tuned(0.7, 0.1, 1.2, "s", "a challenger's ETA that forces a flick")
    pad_detour: float = tuned(180.0, 0.0, 800.0, "uu", "a carry's detour for a small pad")

    # Defending
    challenge_lateness: float = tuned(0.0, -0.5, 0.8, "s", "lateness accepted in any race")
    cornered_lateness: float = tuned(0.6, 0.0, 2.0, "s", "more lateness still, on our goal line")
    covered_lateness: float = tuned(0.9, 0.0, 2.0, "s", "more lateness, with a teammate behind")
    pounce: float = tuned(0.3, 0.0, 1.2, "s", "from a carried ball, within which we challenge")

    # Leaping
    leap_from: float = tuned(0.15, -0.2, 0.5, "s", "lateness from which we leap at their hit")
    leap_until: float = tuned(0.45, 0.0, 1.0, "s", "lateness from which a leap is hopeless")
    leap_haste: float = tuned(0.06, -0.05, 0.15, "s", "by which a leap is there before the hit")
    leap_under: float = tuned(33.0, -20.0, 100.0, "uu", "beneath the ball that a leap passes")
