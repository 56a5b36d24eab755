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
    rehearsal_ticks: int = _tuned(250, 50, 2000, "ticks", "physics ticks simulated per frame")
    level: int = _tuned(4, 1, 4, "", "strength, from 1 to full strength at 4")
    aerials: bool = _tuned(True, 0, 1, "", "fly for high balls")
    flips: bool = _tuned(True, 0, 1, "", "flip and wavedash to travel")
    read_shots: bool = _tuned(True, 0, 1, "", "start a save before the shot is taken")

    # The search
    exploration: float = _tuned(0.4, 0.1, 0.8, "", "share of rehearsals spent on new proposals")
    switch_margin: float = _tuned(0.005, 0.0, 0.1, "goals", "lead that replaces the best strike")
    contest_window: float = _tuned(0.25, -0.5, 0.8, "s", "lead under which the rival is rehearsed")

    # What a touch costs
    time_cost: float = _tuned(0.22, 0.0, 0.4, "goals/s", "charge for a later touch")
    open_haste: float = _tuned(0.08, 0.0, 0.4, "goals/s", "more, while the opponents are away")
    high_ball: float = _tuned(0.42, 0.0, 0.6, "goals", "bonus then for taking the ball high")
    open_detour: float = _tuned(0.35, 0.0, 1.0, "goals", "charge then for not going at goal")
    second_touch: float = _tuned(0.48, 0.0, 1.0, "goals", "and for not shooting")
    flight_cost: float = _tuned(0.18, 0.0, 0.3, "goals/s", "charge for a slower goal")
    open_flight_cost: float = _tuned(
        0.12, 0.0, 0.3, "goals/s", "more, while the opponents are away"
    )
    wait_cost: float = _tuned(0.08, 0.0, 0.2, "goals/s", "charge for a later next touch")
    boost_worth: float = _tuned(0.25, 0.0, 0.6, "goals", "worth of a full tank")
    race_caution: float = _tuned(0.1, -0.2, 0.4, "s", "lead at which a race is an even bet")
    race_spread: float = _tuned(0.12, 0.03, 0.4, "s", "doubt about the race to this touch")
    lost_race: float = _tuned(0.25, 0.0, 0.8, "goals", "charge for arriving second")
    blind_jump: float = _tuned(0.8, 0.0, 3.0, "goals/s", "charge for jumping before they shoot")
    late_credit: float = _tuned(0.2, 0.0, 1.0, "", "share of its worth that a late touch keeps")

    # What follows a touch
    keeper_skill: float = _tuned(0.85, 0.4, 1.0, "", "share of reachable shots that are saved")
    keeper_spread: float = _tuned(0.12, 0.03, 0.4, "s", "doubt about a keeper's reach")
    next_caution: float = _tuned(0.2, -0.3, 0.6, "s", "lead at which the next race is even")
    next_spread: float = _tuned(0.25, 0.05, 0.8, "s", "doubt about the next race")
    daring: float = _tuned(0.2, 0.0, 0.6, "", "shift in risk when the clock is running out")
    territory: float = _tuned(0.1, 0.0, 0.2, "goals", "worth of the ball on the halfway line")
    guarded_chance: float = _tuned(0.45, 0.05, 0.8, "goals", "worth of a sight of a guarded goal")
    open_chance: float = _tuned(0.45, 0.1, 1.0, "goals", "extra worth if the goal is open")
    fear: float = _tuned(1.2, 0.4, 2.5, "", "weight of their chances against ours")

    # Defence
    challenge_lateness: float = _tuned(0.18, -0.3, 0.8, "s", "lateness accepted in any race")
    block_lateness: float = _tuned(0.25, 0.0, 1.0, "s", "more, when coming from our goal")
    cornered_lateness: float = _tuned(0.9, 0.0, 2.0, "s", "more still, on our goal line")
    covered_lateness: float = _tuned(0.6, 0.0, 1.5, "s", "more, with a teammate behind")
    turn_rate: float = _tuned(1.5, 0.3, 5.0, "rad/s", "allowed for in stopping to face the ball")
    near_post: float = _tuned(-0.5, -1.0, 1.0, "", "side of the goal to wait at; -1 is far")
    desperation: float = _tuned(0.8, 0.0, 3.0, "", "more, per second that a retreat is late")
    retreat_margin: float = _tuned(0.3, -1.0, 2.0, "s", "slack under which we run for the goal")
    reverse_range: float = _tuned(2500.0, 0.0, 6000.0, "uu", "furthest to back away in reverse")
    shadow_share: float = _tuned(0.45, 0.1, 1.0, "", "share of the way home to wait at")
    shadow_gap: float = _tuned(2000.0, 600.0, 6000.0, "uu", "furthest from the ball to wait")

    # Possession
    carry: bool = _tuned(True, 0, 1, "", "catch, carry and flick")
    catch_room: float = _tuned(0.7, 0.2, 2.0, "s", "lead over the opponent that a catch needs")
    catch_worth: float = _tuned(0.42, -0.5, 1.0, "goals", "worth of the ball on our roof")
    flick_worth: float = _tuned(0.5, 0.0, 1.0, "goals", "flick worth taking unpressed")
    flick_pressure: float = _tuned(0.55, 0.1, 1.2, "s", "opponent's ETA that forces a flick")

    # Team play
    support_gap: float = _tuned(2200.0, 1000.0, 4000.0, "uu", "second man's gap behind the ball")
    guard_gap: float = _tuned(3000.0, 1500.0, 6000.0, "uu", "last man's gap behind the ball")

    # Boost
    low_boost: float = _tuned(55.0, 0.0, 90.0, "", "boost below which a big pad is worth a trip")
    refuel_slack: float = _tuned(-0.2, -1.5, 1.5, "s", "time in hand that a trip for boost needs")
    pad_detour: float = _tuned(220.0, 0.0, 800.0, "uu", "detour for a small pad on an empty tank")
    thrift: float = _tuned(3.0, 0.0, 8.0, "s", "time that a tank must save when not in a hurry")


PARAMETERS = {f.name: Parameter(f.name, *f.metadata["about"]) for f in fields(Tuning)}
