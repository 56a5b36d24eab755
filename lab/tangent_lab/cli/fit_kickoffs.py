"""`tangent fit kickoffs`."""

from statistics import fmean

import click

from tangent_lab.cli import options
from tangent_lab.cli.running import Venue, open_workers, progress_bar
from tangent_lab.cli.teams import read_teams
from tangent_lab.fitting.kickoff_contest import heat_task
from tangent_lab.fitting.kickoffs import RUN_UPS, Effort, as_source, fit_finishes, ranked
from tangent_lab.reports.text import say, show_table

_USUAL = Effort()


@click.command()
@click.option(
    "--opponent",
    "opponents",
    multiple=True,
    metavar="CFG",
    help="Repeatable; they take turns.  [default: tangent]",
)
@options.count("--rounds", _USUAL.rounds, "Of the search.")
@options.count("--kickoffs", _USUAL.kickoffs, "From each spawn, in each round.")
@options.count("--keep", 6, "Best finishes to print for each spawn.")
@options.search_seed
@options.venue
def kickoffs(
    opponents: tuple[str, ...], rounds: int, kickoffs: int, keep: int, seed: int, venue: Venue
) -> None:
    """Search how to meet the ball at a kickoff: VARIANTS in behaviours/kickoff_book.py.

    Each kickoff is judged a moment after its touch. So try the finishes with the whole bot before
    you keep them, as in the second example.

    \b
    Examples:
      tangent fit kickoffs --opponent other/bot.cfg --opponent tangent
      tangent duels from_kickoff --opponent other/bot.cfg --set kickoff_finish=2
    """
    seat, *pool = (team[0] for team in read_teams(["idle", *(opponents or ("tangent",))], 1))
    total = len(RUN_UPS) * rounds * kickoffs
    with open_workers(venue, total, [seat, *pool]) as workers, progress_bar(total) as advance:
        records = fit_finishes(
            lambda heats: workers.run(heat_task, heats, advance),
            seat,
            pool,
            Effort(rounds, kickoffs),
            seed,
        )
    for name, record in zip(RUN_UPS, records, strict=True):
        rows = [
            [str(tuple(finish)), str(len(record[finish])), f"{fmean(record[finish]):+.2f}"]
            for finish in ranked(record)[:keep]
        ]
        show_table(name, ("Kickoffs", "Worth, goals"), rows)
    say(f"\n{as_source(records, keep)}")
