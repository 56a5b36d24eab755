"""What `tangent league` prints."""

from collections import Counter
from collections.abc import Sequence

from openskill.models import PlackettLuce

from tangent_lab.host.bots import Bot, team_name
from tangent_lab.match import MatchResult
from tangent_lab.reports.figures import share
from tangent_lab.reports.text import distinct, show_table


def show_league(teams: Sequence[tuple[Bot, ...]], results: Sequence[MatchResult]) -> None:
    """Ratings depend on the order of `results`. They start at 25, give or take 8.3."""
    names = distinct(map(team_name, teams))
    model = PlackettLuce()
    ratings = [model.rating() for _ in teams]
    goals: Counter[tuple[int, int]] = Counter()  # by who scored, against whom
    records = [Counter[str]() for _ in teams]
    for result in results:
        one, other = teams.index(result.match.first), teams.index(result.match.second)
        ranks = [float(scored < max(result.goals)) for scored in result.goals]
        [ratings[one]], [ratings[other]] = model.rate([[ratings[one]], [ratings[other]]], ranks)
        for side, (us, them) in enumerate(((one, other), (other, one))):
            lead = result.goals[side] - result.goals[1 - side]
            goals[us, them] += result.goals[side]
            records[us]["won" if lead > 0 else "lost" if lead < 0 else "drawn"] += 1
            records[us]["errors"] += sum(c.health.errors for c in result.cars if c.side == side)

    order = sorted(range(len(teams)), key=lambda team: -ratings[team].mu)
    pairings, table = [], []
    for place, us in enumerate(order):
        for them in order[place + 1 :]:
            cells = _goal_cells(goals[us, them], goals[them, us])
            pairings.append((f"{names[us]} v {names[them]}", *cells))
        cells = _goal_cells(sum(goals[us, t] for t in order), sum(goals[t, us] for t in order))
        record = "-".join(str(records[us][key]) for key in ("won", "drawn", "lost"))
        rating = f"{ratings[us].mu:.1f} +- {ratings[us].sigma:.1f}"
        table.append((names[us], record, *cells, rating, records[us]["errors"]))
    goal_headings = ["Goals", "Share (95% interval)"]
    show_table("Pairing", goal_headings, pairings)
    show_table("Bot", ["W-D-L", *goal_headings, "Rating", "Errors"], table)


def _goal_cells(scored: int, conceded: int) -> tuple[str, str]:
    return f"{scored} - {conceded}", share(scored, scored + conceded)
