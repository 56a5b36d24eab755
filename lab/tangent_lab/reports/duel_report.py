"""What `tangent duels` prints and logs."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from tangent_lab.duels.run import OUTCOMES, DuelResult
from tangent_lab.host.bots import team_name
from tangent_lab.reports.figures import mean_interval, share
from tangent_lab.reports.text import say, show_table


def csv_row(result: DuelResult) -> dict[str, object]:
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
    }


def show_duels(results: Sequence[DuelResult]) -> None:
    """`results` are in order of duel and then seed."""
    rows, lost = [], []
    for duel, group in groupby(results, lambda result: result.run.duel):
        episodes = list(group)
        nets = [episode.net for episode in episodes]
        starts = groupby(episodes, lambda e: e.run.duel.start_seed(e.run.seed))
        low, high = mean_interval([fmean(e.net for e in start) for _, start in starts])
        won, conceded = nets.count(1), nets.count(-1)
        net = f"{fmean(nets):+.2f} ({low:+.2f} to {high:+.2f})"
        rows.append((duel.name, len(nets), f"{won} - {conceded}", net, share(won, won + conceded)))
        if conceded:
            lost.append(
                f"  {duel.name}: {' '.join(str(e.run.seed) for e in episodes if e.net < 0)}"
            )
    run = results[0].run
    header = ["Episodes", "Goals", "Net goals an episode\n(95% interval)", "Goal share"]
    show_table(f"{team_name(run.bots)} v {team_name(run.opponents)}", header, rows)
    if lost:
        say("\n".join(["\nSeeds lost", *lost]))
    if faulty := [result for result in results if result.errors]:
        say(f"\nErrors in {len(faulty)} episodes. The first:\n{faulty[0].first_error}")
