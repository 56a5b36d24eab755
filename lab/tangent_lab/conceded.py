"""Saves the goals that a match's first side conceded, to be played again as scenarios."""

import zlib
from pathlib import Path

from tangent_lab.host.built_in import name_of
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.session import FIRST_FRAME
from tangent_lab.match import MatchResult
from tangent_lab.scenarios.rerun import MatchRecord, as_conceded_by
from tangent_lab.scenarios.saved import save_goal
from tangent_lab.watchers.goals import Goal


def save_conceded(result: MatchResult, folder: Path) -> None:
    match = result.match
    teams = [player.team for player in match.players]
    for number, goal in enumerate(result.conceded[0], 1):
        save_goal(
            folder / f"seed{match.seed}-{number}-{goal.causes[0].replace(' ', '-')}.json",
            as_conceded_by(goal.against, goal.start, teams),
            [name_of(bot.cfg) for bot in match.second],
            _record(result, goal),
            causes=goal.causes,
            seconds=len(goal.frames) / TICK_RATE,
            kickoff=goal.from_kickoff,
        )


def _record(result: MatchResult, goal: Goal) -> MatchRecord | None:
    """None for a goal that the tape does not reach."""
    match, ticks = result.match, goal.frames.stop - FIRST_FRAME
    if ticks > len(result.tape):
        return None
    return MatchRecord(
        match.seed,
        match.rules,
        match.conditions,
        teams=tuple(player.team for player in match.players),
        car_ids=tuple(player.bot.car_ids[player.team] for player in match.players),
        against=goal.against,
        start=goal.frames.start - FIRST_FRAME,
        controls=zlib.compress(result.tape.first(ticks)),
    )
