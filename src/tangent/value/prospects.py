"""What a free ball is worth, in goals: whether it goes in, who reaches it next, and where."""

from dataclasses import dataclass
from itertools import repeat

from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import chance, clamp
from tangent.physics.vectors import Vec3
from tangent.reach.intercept import Intercept, Runner, first_to_ball, intercept
from tangent.tunable import tuned
from tangent.value.outcome import Worth
from tangent.value.possession import PossessionTuning, possession
from tangent.value.shot import ShotTuning, accuracy, reach

_LIVELY = 30.0  # uu of bounce that let a car get under the ball
_EASY_ROLL = 550.0  # uu/s
_NEXT_TOUCH = 0.35  # s before another touch of ours is a new one, with any aim to it


@dataclass(frozen=True)
class ProspectTuning(PossessionTuning, ShotTuning):
    flight_cost: float = tuned(0.18, 0.0, 0.3, "goals/s", "charge for a slower goal")
    wait_cost: float = tuned(0.08, 0.0, 0.2, "goals/s", "charge for a later next touch")
    runaway: float = tuned(0.15, 0.0, 0.4, "goals", "charge for a ball that rolls too fast to lift")
    rebounds: float = tuned(0.2, 0.0, 0.6, "", "share of saved shots that come back to us")
    next_caution: float = tuned(0.03, -0.3, 0.6, "s", "lead at which the next race is even")
    next_spread: float = tuned(0.25, 0.05, 0.8, "s", "doubt about the next race")
    fear: float = tuned(0.6, 0.4, 2.5, "", "weight of their chances against ours")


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
    # A car that has spent its dodge may brush the ball again, but can do nothing with it.
    again = (max(path.start + _NEXT_TOUCH, r.time if r.car.can_dodge else r.ready) for r in ours)
    we = min(map(intercept, ours, repeat(path), again), key=lambda found: found.time)
    they = first_to_ball(theirs, path, path.start)
    keep = possession(we, theirs, path, tuning) - tuning.wait_cost * (we.time - path.start)
    keep -= tuning.runaway * _runaway(we, path.velocity(we.time))
    lose = 0.0
    if they:
        first = chance_to_be_first(we, they, tuning)
        if path.goal and we.time > path.goal.time:
            first = tuning.rebounds  # Only a save keeps it in play, and that could go anywhere.
        keep *= first
        lose = (first - 1.0) * tuning.fear * possession(they, ours, path, tuning)
    if shot < keep + lose:
        scores = 0.0  # We would rather catch it up than wait for it to go in.
    saved = 1.0 - scores
    return {"shot": scores * shot, "our next touch": saved * keep, "their next touch": saved * lose}


def _runaway(we: Intercept, velocity: Vec3) -> float:
    """From 0 to 1: a ball that rolls away flat and fast can only be hit along the floor."""
    car = we.runner.car
    bounce = we.ball.z - car.rules.ball_radius + velocity.z**2 / (2.0 * car.rules.gravity)
    away = velocity.dot((we.ball - car.position).flat().unit())
    return clamp(1.0 - bounce / _LIVELY, 0.0) * clamp(away / _EASY_ROLL - 1.0, 0.0)


def chance_to_be_first(we: Intercept, they: Intercept, tuning: ProspectTuning) -> float:
    return chance(they.time - we.time - tuning.next_caution, tuning.next_spread)
