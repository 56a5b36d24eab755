"""What a free ball is worth, in goals: whether it goes in, who reaches it next, and where."""

from dataclasses import dataclass
from itertools import repeat

from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import chance
from tangent.reach.intercept import Intercept, Runner, first_to_ball, intercept
from tangent.tunable import tuned
from tangent.value.outcome import Worth
from tangent.value.possession import possession
from tangent.value.shot import ShotTuning, accuracy, reach

_NEXT_TOUCH = 0.35  # s before another touch of ours is a new one, with any aim to it


@dataclass(frozen=True)
class ProspectTuning(ShotTuning):
    flight_cost: float = tuned(0.18, 0.0, 0.3, "goals/s", "charge for a slower goal")
    rebounds: float = tuned(0.2, 0.0, 0.6, "", "share of saved shots that come back to us")
    next_caution: float = tuned(0.15, -0.3, 0.6, "s", "lead at which the next race is even")
    next_spread: float = tuned(0.5, 0.05, 0.8, "s", "doubt about the next race")


def what_follows(
    path: BallPath, ours: list[Runner], theirs: list[Runner], scores: float, tuning: ProspectTuning
) -> Worth:
    """The worth of a free ball on this path. `scores` is the chance that it is a goal for us."""
    attacks = ours[0].car.attacks
    if path.goal and path.goal.end != attacks:
        rescue = 0.6 * reach(ours, path, 0.0, tuning).chance + 0.05 * (path.goal.time - path.start)
        return {"goal against": -1.3, "second save": rescue}
    shot = 0.0
    if path.goal:
        shot = accuracy(path) - tuning.flight_cost * (path.goal.time - path.start)
        if scores > 0.97:
            return {"shot": shot}
    we, they = next_touches(path, ours, theirs)
    keep = possession(we, theirs, path, ours=True)
    lose = 0.0
    if they:
        first = chance_to_be_first(we, they, tuning)
        if path.goal and we.time > path.goal.time:
            first = tuning.rebounds  # Only a save keeps it in play, and that could go anywhere.
        keep *= first
        lose = (first - 1.0) * possession(they, ours, path, ours=False)
    if shot < keep + lose:
        scores = 0.0  # We would rather catch it up than wait for it to go in.
    saved = 1.0 - scores
    return {"shot": scores * shot, "our next touch": saved * keep, "their next touch": saved * lose}


def next_touches(
    path: BallPath, ours: list[Runner], theirs: list[Runner]
) -> tuple[Intercept, Intercept | None]:
    """A car of ours that has spent its dodge may brush the ball, but can do nothing with it."""
    again = (max(path.start + _NEXT_TOUCH, r.time if r.car.can_dodge else r.ready) for r in ours)
    we = min(map(intercept, ours, repeat(path), again), key=lambda found: found.time)
    return we, first_to_ball(theirs, path, path.start)


def chance_to_be_first(we: Intercept, they: Intercept, tuning: ProspectTuning) -> float:
    return chance(they.time - we.time - tuning.next_caution, tuning.next_spread)
