"""The episodes of a comparison, and the paired differences that they give."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from tangent_lab.duels.duel import Duel
from tangent_lab.duels.run import DuelResult, DuelRun
from tangent_lab.host.conditions import Conditions
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.run import Run
from tangent_lab.stats.sequential import SequentialTest, Verdict
from tangent_lab.tasks import Episode, EpisodeResult
from tangent_lab.versions import Team

Contest = Family | Duel


def points(result: EpisodeResult) -> int:
    """1 for a pass or a goal, -1 for a goal against in a duel, and otherwise 0."""
    return result.net if isinstance(result, DuelResult) else int(result.passed)


@dataclass(frozen=True)
class Comparison:
    """A round is two seeds, one of each colour, of every contest for both bots."""

    new: Team
    old: Team
    opponents: Team | None  # in duels; with none, `old` is the opponent
    contests: Sequence[Contest]
    seed: int
    conditions: Conditions

    @property
    def bound(self) -> int:
        """The most by which the bots' points can differ on one seed."""
        wide = (isinstance(c, Duel) and not self.is_head_to_head(c) for c in self.contests)
        return 2 if any(wide) else 1

    def is_head_to_head(self, contest: Contest) -> bool:
        """Against itself from both places `old` nets nothing on average, so it need not play."""
        return isinstance(contest, Duel) and contest.paired and self.opponents is None

    def round(self, number: int) -> list[tuple[str, Episode]]:
        """Each with its side, "new" or "old"."""
        first = self.seed + 2 * number
        return [
            (side, self._episode(contest, seed, team))
            for contest in self.contests
            for seed in (first, first + 1)
            for side, team in (("new", self.new), ("old", self.old))
            if side == "new" or not self.is_head_to_head(contest)
        ]

    def differences(self, results: Sequence[EpisodeResult]) -> list[float]:
        """Of one round's results, in its order. Two episodes from one start are one sample."""
        scores = map(points, results)
        samples: list[float] = []
        for contest in self.contests:
            alone = self.is_head_to_head(contest)
            pair = [next(scores) - (0 if alone else next(scores)) for _ in range(2)]
            samples += [fmean(pair)] if isinstance(contest, Duel) and contest.paired else pair
        return samples

    def _episode(self, contest: Contest, seed: int, team: Team) -> Episode:
        if isinstance(contest, Duel):
            return DuelRun(contest, seed, team, self.opponents or self.old, self.conditions)
        return Run(contest, seed, team, self.conditions)


class Ledger:
    """Takes results as they finish, and gives the test whole rounds in order of seed.

    Episodes with a goal finish sooner, so a test that took them as they came would be biased.
    """

    def __init__(self, comparison: Comparison, test: SequentialTest, rounds: int) -> None:
        schedule = [entry for number in range(rounds) for entry in comparison.round(number)]
        self.sides = [side for side, _ in schedule]
        self.episodes = [episode for _, episode in schedule]
        self.results: dict[int, EpisodeResult] = {}  # by place in `episodes`
        self.counted = 0  # the test has had the results before this place
        self.comparison, self.test = comparison, test
        self._per_round = len(schedule) // rounds

    @property
    def decided(self) -> bool:
        return self.test.verdict() is not Verdict.UNDECIDED

    def add(self, place: int, result: EpisodeResult) -> None:
        self.results[place] = result
        while not self.decided:
            due = range(self.counted, self.counted + self._per_round)
            if not all(place in self.results for place in due):
                return
            self.test.add(self.comparison.differences([self.results[place] for place in due]))
            self.counted = due.stop
