"""The goals of several games as one score, with an interval that allows for repeats."""

from collections.abc import Sequence
from typing import NamedTuple

from tangent_lab.match import MatchResult
from tangent_lab.stats.intervals import Estimate, Tally, goal_share
from tangent_lab.watchers.goals import Goal


class Score(NamedTuple):
    scored: int
    conceded: int
    goal_share: Estimate | None


def tallies(result: MatchResult, side: int = 0) -> list[Tally]:
    """Bots play one kickoff much the same way each time, so its goals share a start."""
    pairing = result.match.side_names
    return [
        Tally(
            ours=against != side,
            game=(pairing, result.match.seed),
            start=(pairing, _spawns(goal)) if "kickoff" in goal.causes else None,
        )
        for against, goals in enumerate(result.conceded)
        for goal in goals
    ]


def score_of(goals: Sequence[Tally]) -> Score:
    scored = sum(goal.ours for goal in goals)
    return Score(scored, len(goals) - scored, goal_share(goals))


def _spawns(goal: Goal) -> tuple[float, ...]:
    """The same for a kickoff and its mirror image."""
    return tuple(sorted(round(abs(car.at[0]), -2) for car in goal.start.cars))
