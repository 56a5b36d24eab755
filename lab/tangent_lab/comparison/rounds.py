"""The episodes of a comparison, and the paired differences that they give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from tangent_lab.comparison.forks import Fork, ForkResult, Forks, play_fork
from tangent_lab.duels.duel import Duel
from tangent_lab.duels.run import OUTCOMES, DuelResult, DuelRun
from tangent_lab.host.conditions import SHAPING_PLAY, Conditions
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.run import Run
from tangent_lab.stats.sequential import SequentialTest, Verdict
from tangent_lab.tasks import Episode, EpisodeResult, episode_task
from tangent_lab.versions import Team, digest
from tangent_lab.workers import Worker

Contest = Family | Duel | Forks
PARTED, ALIKE = "acted differently", "acted alike"  # the outcomes of a fork


class Score(NamedTuple):
    points: float  # 1 for a pass or a goal, -1 for a goal against in a duel, or a fork's gain
    outcome: str
    errors: int


class Heat(NamedTuple):
    """A contest against one of the opponents. With none, `old` is the opponent in duels."""

    contest: Contest
    opponents: Team | None

    @property
    def paired(self) -> bool:
        return isinstance(self.contest, Duel) and self.contest.paired

    @property
    def head_to_head(self) -> bool:
        """Against itself from both places `old` nets nothing on average, so it need not play."""
        return self.paired and self.opponents is None

    @property
    def sides(self) -> tuple[str, ...]:
        """Those that have an episode on each seed. A fork is one episode for both."""
        return ("new",) if self.head_to_head or isinstance(self.contest, Forks) else ("new", "old")

    def score(self, result: EpisodeResult | ForkResult) -> Score:
        if isinstance(result, ForkResult):
            assert isinstance(self.contest, Forks)
            errors = sum(game.errors for game in result.games)
            return Score(self.contest.gain(result), PARTED if result.parted else ALIKE, errors)
        if isinstance(result, DuelResult):
            return Score(result.net, OUTCOMES[result.net], result.errors)
        return Score(int(result.passed), result.outcome, result.errors)


class Entry(NamedTuple):
    """One episode's place in a comparison. No two heats share a seed."""

    heat: Heat
    seed: int
    side: str


def comparison_task(episode: Episode | Fork, worker: Worker) -> EpisodeResult | ForkResult:
    if not isinstance(episode, Fork):
        return episode_task(episode, worker)
    result = play_fork(episode, worker.pool)
    worker.advance(1)
    return result


@dataclass(frozen=True)
class Comparison:
    """A round is two seeds, one of each colour, of every heat for both bots."""

    new: Team
    old: Team
    opponents: Sequence[Team]
    contests: Sequence[Contest]
    seed: int
    conditions: Conditions

    @cached_property
    def heats(self) -> list[Heat]:
        heats = []
        for contest in self.contests:
            opponents = [] if isinstance(contest, Family) else self.opponents
            heats += [Heat(contest, team) for team in opponents] or [Heat(contest, None)]
        return heats

    @property
    def bound(self) -> int:
        """The most by which the bots' points can differ on one seed."""
        wide = (isinstance(heat.contest, Duel) and not heat.head_to_head for heat in self.heats)
        return 2 if any(wide) else 1

    @cached_property
    def plan(self) -> dict[str, object]:
        """All that decides the results, in plain data that is the same on any machine."""
        teams = self.new, self.old, *self.opponents
        return {
            "bots": [[[digest(bot), dict(bot.settings)] for bot in team] for team in teams],
            "contests": [c.digest if isinstance(c, Forks) else c.name for c in self.contests],
            "seeds": self.seed,
            "conditions": repr([getattr(self.conditions, name) for name in SHAPING_PLAY]),
        }

    def round(self, number: int) -> Iterator[Entry]:
        for place, heat in enumerate(self.heats, number * len(self.heats)):
            for seed in (self.seed + 2 * place, self.seed + 2 * place + 1):
                yield from (Entry(heat, seed, side) for side in heat.sides)

    def episode(self, entry: Entry) -> Episode | Fork:
        (contest, opponents), seed = entry.heat, entry.seed
        team = self.new if entry.side == "new" else self.old
        if isinstance(contest, Family):
            return Run(contest, seed, team, self.conditions)
        duel = contest if isinstance(contest, Duel) else contest.duel(seed)
        run = DuelRun(duel, seed, team, opponents or self.old, self.conditions)
        return run if isinstance(contest, Duel) else Fork(run, self.old)

    def differences(self, points: Sequence[float]) -> list[float]:
        """Of one round's points, in its order. Two episodes from one start are one sample."""
        scores = iter(points)
        samples: list[float] = []
        for heat in self.heats:
            pair = [next(scores) - (next(scores) if "old" in heat.sides else 0) for _ in range(2)]
            samples += [fmean(pair)] if heat.paired else pair
        return samples


class Ledger:
    """Takes scores as they finish, and gives the test whole rounds in order of seed.

    Episodes with a goal finish sooner, so a test that took them as they came would be biased.
    """

    def __init__(self, comparison: Comparison, test: SequentialTest, rounds: int) -> None:
        self.entries = [entry for number in range(rounds) for entry in comparison.round(number)]
        self.scores: dict[int, Score] = {}  # by place in `entries`
        self.counted = 0  # the test has had the scores before this place
        self.comparison, self.test = comparison, test
        self._per_round = len(self.entries) // rounds

    @property
    def decided(self) -> bool:
        return self.test.verdict() is not Verdict.UNDECIDED

    def add(self, place: int, score: Score) -> None:
        self.scores[place] = score
        while True:
            due = range(self.counted, self.counted + self._per_round)
            if not all(place in self.scores for place in due) or self.decided:
                return
            self.test.add(self.comparison.differences([self.scores[n].points for n in due]))
            self.counted = due.stop

    def episodes_left(self) -> float:
        """To a verdict if the scores go on as they have been, or else to the limit."""
        if not self.counted:
            return len(self.entries) - len(self.scores)
        growth = self.test.growth_needed(len(self.entries) / self.counted)
        return max(0.0, growth * self.counted - len(self.scores))
