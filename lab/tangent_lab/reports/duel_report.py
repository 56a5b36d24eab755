"""What `tangent duels` prints and logs."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from tangent_lab.duels.run import OUTCOMES, DuelResult
from tangent_lab.host.bots import team_name
from tangent_lab.reports.cause_report import show_causes
from tangent_lab.reports.figures import as_data, percentage, signed
from tangent_lab.reports.files import Row
from tangent_lab.reports.text import distinct, say, show_seeds, show_table
from tangent_lab.stats.intervals import Estimate, Tally, goal_share, net_goals


class DuelFigures(NamedTuple):
    episodes: int
    scored: int
    conceded: int
    net_goals: Estimate
    goal_share: Estimate | None
    seeds_lost: list[int]


def duel_row(result: DuelResult) -> Row:
    run = result.run
    return {
        "duel": run.duel.name,
        "seed": run.seed,
        "colour": "orange" if run.team else "blue",
        "bot": team_name(run.bots),
        "opponent": team_name(run.opponents),
        "net": result.net,
        "outcome": OUTCOMES[result.net],
        "seconds": result.seconds,
        "errors": result.errors,
        "causes": ", ".join(result.goal.causes) if result.goal else "",
    }


def duel_figures(results: Sequence[DuelResult]) -> dict[str, DuelFigures]:
    """`results` are in order of duel and then seed."""
    return {
        duel.name: _figures(list(episodes))
        for duel, episodes in groupby(results, lambda result: result.run.duel)
    }


def duel_data(results: Sequence[DuelResult]) -> dict[str, object]:
    return {name: as_data(figures) for name, figures in duel_figures(results).items()}


def show_duels(results: Sequence[DuelResult]) -> None:
    run = results[0].run
    ours, theirs = distinct(map(team_name, (run.bots, run.opponents)))
    show_nets(f"{team_name(run.bots)} v {team_name(run.opponents)}", results)
    say("In brackets, 95% intervals.")
    duels = duel_figures(results)
    show_causes(
        {
            f"{side}, in {name}": [
                r.goal for r in results if r.goal and (r.run.duel.name, r.net) == (name, net)
            ]
            for side, net in ((ours, -1), (theirs, 1))
            for name in duels
        }
    )
    show_seeds("Seeds lost", {name: f.seeds_lost for name, f in duels.items() if f.seeds_lost})


def show_nets(title: str, results: Sequence[DuelResult]) -> None:
    rows = [
        (
            name,
            f.episodes,
            f"{f.scored} - {f.conceded}",
            signed(f.net_goals),
            percentage(f.goal_share),
        )
        for name, f in duel_figures(results).items()
    ]
    header = ["Episodes", "Goals", "Net goals an episode", "Goal share"]
    show_table(title, header, rows)


def _figures(episodes: Sequence[DuelResult]) -> DuelFigures:
    def start(episode: DuelResult) -> int:
        return episode.run.duel.start_seed(episode.run.seed)

    nets = [episode.net for episode in episodes]
    by_start = [fmean(episode.net for episode in pair) for _, pair in groupby(episodes, start)]
    goals = [Tally(e.net > 0, game=0, start=start(e)) for e in episodes if e.net]
    lost = [episode.run.seed for episode in episodes if episode.net < 0]
    return DuelFigures(
        len(nets), nets.count(1), len(lost), net_goals(by_start), goal_share(goals), lost
    )
