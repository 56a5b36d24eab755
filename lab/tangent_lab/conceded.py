"""Saves the goals that the bot under test conceded, to be played again as scenarios."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tangent_lab.duels.run import RULES, DuelResult
from tangent_lab.host.bots import Player
from tangent_lab.host.built_in import name_of
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import FIRST_FRAME
from tangent_lab.host.tape import Tape
from tangent_lab.match import MatchResult
from tangent_lab.scenarios.rerun import MatchRecord, Opening, as_conceded_by
from tangent_lab.scenarios.saved import save_goal
from tangent_lab.watchers.goals import Goal


def save_conceded(result: MatchResult | DuelResult, folder: Path) -> None:
    if isinstance(result, MatchResult):
        match = result.match
        game = _Game(match.players, match.seed, match.rules, match.conditions, result.tape)
        for number, goal in enumerate(result.conceded[0], 1):
            game.save(goal, folder, f"seed{match.seed}-{number}")
    elif result.goal and result.net < 0:
        run, seed = result.run, result.run.duel.start_seed(result.run.seed)
        game = _Game(run.players, seed, RULES, run.conditions, result.tape, result.opening)
        game.save(result.goal, folder, f"seed{run.seed}-{run.duel.name}")


@dataclass(frozen=True)
class _Game:
    players: Sequence[Player]
    seed: int
    rules: Rules
    conditions: Conditions
    tape: Tape | None
    opening: Opening | None = None

    def save(self, goal: Goal, folder: Path, name: str) -> None:
        save_goal(
            folder / f"{name}-{goal.causes[0].replace(' ', '-')}.json",
            as_conceded_by(goal.against, goal.start, [player.team for player in self.players]),
            [name_of(player.bot.cfg) for player in self.players if player.team != goal.against],
            self._record(goal),
            causes=goal.causes,
            seconds=len(goal.frames) / TICK_RATE,
            kickoff=goal.from_kickoff,
        )

    def _record(self, goal: Goal) -> MatchRecord | None:
        """None for a goal that the tape does not reach."""
        ticks = goal.frames.stop - FIRST_FRAME
        if self.tape is None or ticks > len(self.tape):
            return None
        return MatchRecord(
            self.seed,
            self.rules,
            self.conditions,
            teams=tuple(player.team for player in self.players),
            car_ids=tuple(player.bot.car_ids[player.team] for player in self.players),
            against=goal.against,
            start=goal.frames.start - FIRST_FRAME,
            controls=zlib.compress(self.tape.first(ticks)),
            opening=self.opening,
        )
