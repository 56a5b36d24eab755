"""What `tangent league` prints."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from openskill.models import PlackettLuce

from tangent_lab.host.bots import team_name
from tangent_lab.match import MatchResult
from tangent_lab.reports.figures import percentage
from tangent_lab.reports.score import Score, score_of, tallies
from tangent_lab.reports.text import show_table
from tangent_lab.versions import Team


class Standing(NamedTuple):
    name: str
    won: int
    drawn: int
    lost: int
    score: Score
    rating: float
    rating_error: float
    errors: int


class Pairing(NamedTuple):
    first: str
    second: str
    score: Score


class League(NamedTuple):
    standings: list[Standing]  # the best first
    pairings: list[Pairing]


def league_figures(teams: Sequence[Team], results: Sequence[MatchResult]) -> League:
    """Ratings depend on the order of `results`. They start at 25, give or take 8.3."""
    model = PlackettLuce()
    ratings = [model.rating() for _ in teams]
    records = [Counter[str]() for _ in teams]
    games: list[list[tuple[int, int, MatchResult]]] = [[] for _ in teams]  # opponent, our side
    for result in results:
        one, other = teams.index(result.match.first), teams.index(result.match.second)
        ranks = [float(scored < max(result.goals)) for scored in result.goals]
        [ratings[one]], [ratings[other]] = model.rate([[ratings[one]], [ratings[other]]], ranks)
        for side, (us, them) in enumerate(((one, other), (other, one))):
            lead = result.goals[side] - result.goals[1 - side]
            games[us].append((them, side, result))
            records[us]["won" if lead > 0 else "lost" if lead < 0 else "drawn"] += 1
            records[us]["errors"] += sum(c.health.errors for c in result.cars if c.side == side)

    def score(us: int, against: Sequence[int]) -> Score:
        met = [(result, side) for them, side, result in games[us] if them in against]
        return score_of([goal for result, side in met for goal in tallies(result, side)])

    names = [team_name(team) for team in teams]
    order = sorted(range(len(teams)), key=lambda team: -ratings[team].mu)
    standings = [
        Standing(
            *(names[us], records[us]["won"], records[us]["drawn"], records[us]["lost"]),
            *(score(us, order), ratings[us].mu, ratings[us].sigma, records[us]["errors"]),
        )
        for us in order
    ]
    pairs = combinations(order, 2)
    return League(standings, [Pairing(names[a], names[b], score(a, [b])) for a, b in pairs])


def show_league(league: League) -> None:
    headings = ["Goals", "Share (95% interval)"]
    pairings = [(f"{p.first} v {p.second}", *_goal_cells(p.score)) for p in league.pairings]
    show_table("Pairing", headings, pairings)
    table = [
        (
            *(s.name, f"{s.won}-{s.drawn}-{s.lost}", *_goal_cells(s.score)),
            *(f"{s.rating:.1f} +- {s.rating_error:.1f}", s.errors),
        )
        for s in league.standings
    ]
    show_table("Bot", ["W-D-L", *headings, "Rating", "Errors"], table)


def _goal_cells(score: Score) -> tuple[str, str]:
    return f"{score.scored} - {score.conceded}", percentage(score.goal_share)
