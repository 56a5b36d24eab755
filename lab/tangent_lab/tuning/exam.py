"""Scores a set of Tangent's parameters."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from tangent_lab.duels.duel import Duel
from tangent_lab.duels.run import DuelRun
from tangent_lab.faults import refuse_broken_bots
from tangent_lab.host.bots import Bot, filled, read_bot, team_name
from tangent_lab.host.conditions import SHAPING_PLAY, Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.run import Run
from tangent_lab.tasks import duel_task, match_task, scenario_task
from tangent_lab.versions import Team, digest
from tangent_lab.workers import Job, Result, Runner, Worker


@dataclass(frozen=True)
class Exam:
    """What every trial sits: the families, and the duels and games against each opponent."""

    team: Team  # the bot that is tuned, and any others beside it
    families: Sequence[Family]
    duels: Sequence[Duel]
    runs: int
    opponents: Sequence[Team]
    games: int
    seconds: float
    conditions: Conditions

    @property
    def bot(self) -> Bot:
        return self.team[0]

    @property
    def mixed(self) -> bool:
        return any(bot != self.bot for bot in self.team)

    @property
    def jobs(self) -> int:
        against_each = len(self.duels) * self.runs + self.games
        return len(self.families) * self.runs + len(self.opponents) * against_each

    @property
    def seeds(self) -> int:
        """How many one sitting uses. Even, so that each has the same colours."""
        return 2 * max(self.runs, self.games)

    def describe(self) -> str:
        """In words that are the same on every machine. Studies store them: do not reword."""
        names = [family.name for family in self.families] + [duel.name for duel in self.duels]
        families = ", ".join(names) or "nothing"
        teams = ", ".join(f"{len(t)} x {team_name(t)}" for t in self.opponents) or "nobody"
        host = self.conditions
        return (
            f"{self.runs} runs of {families}; {self.games} games of {self.seconds:g} s against "
            f"{teams}; delay {host.delay}, loss {host.loss}, {host.tick_rate} Hz, "
            f"skew {host.skew}; fixed {dict(sorted(self.bot.settings.items()))}"
            + f"; as {'+'.join(bot.name for bot in self.team)}"
            * self.mixed
        )

    def versions(self) -> dict[str, object]:
        """What else a score depends on, which `describe` only names or leaves out."""
        return {
            "the bot": digest(self.bot),
            "a teammate": [digest(bot) for bot in self.team if bot != self.bot],
            "an opponent": [digest(bot) for team in self.opponents for bot in team],
            "a scenario": [_family_digest(family) for family in self.families],
            "a condition of the host": {
                name: str(getattr(self.conditions, name))
                for name in (*SHAPING_PLAY, "real_time")
                if getattr(self.conditions, name) != getattr(Conditions, name)
            },
        }

    def score(
        self,
        values: Mapping[str, object],
        seed: int,
        workers: Runner,
        advance: Callable[[float], None],
    ) -> float:
        """The mean, from 0 to 1, of the pass rate and each opponent's duels and games."""

        def play(task: Callable[[Job, Worker], Result], jobs: Sequence[Job]) -> list[Result]:
            results = list(workers.run(task, jobs, advance))
            refuse_broken_bots(results)
            return results

        ours = [bot.with_settings(values) if bot == self.bot else bot for bot in self.team]
        seeds, host = range(seed, seed + self.runs), self.conditions
        runs = [Run(family, n, tuple(ours), host) for family in self.families for n in seeds]
        parts = [fmean(result.passed for result in play(scenario_task, runs))] if runs else []
        episodes = [
            DuelRun(duel, n, filled(ours, len(team)), team, host)
            for team in self.opponents
            for duel in self.duels
            for n in seeds
        ]
        duels = play(duel_task, episodes)
        rules = Rules(self.seconds, overtime=False)
        openers = [Match(filled(ours, len(t)), t, seed, False, rules, host) for t in self.opponents]
        games = play(match_task, [game for opener in openers for game in opener.series(self.games)])
        for team in self.opponents:
            if nets := [result.net for result in duels if result.run.opponents == team]:
                parts.append((fmean(nets) + 1) / 2)
            if goals := [result.goals for result in games if result.match.second == team]:
                # Each side starts with half a goal, so that no goals at all is a draw.
                parts.append((sum(ours for ours, _ in goals) + 0.5) / (sum(map(sum, goals)) + 1))
        return fmean(parts)


def _family_digest(family: Family) -> str:
    """Of its first layouts, its time limit and its opponents, since a file can be edited."""
    layouts = [family.layout(Random(seed)) for seed in range(3)]
    spots = [at for ball, cars in layouts for at in (ball.at, *(car.at for car in cars))]
    places = [round(x) for at in spots for x in at]
    opponents = [digest(read_bot(cfg)) for cfg in family.opponents]
    judge = family.judge(0)
    summary = places, type(judge).__name__, judge.within, opponents
    return hashlib.sha256(repr(summary).encode()).hexdigest()[:12]
