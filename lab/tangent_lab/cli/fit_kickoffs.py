"""`tangent fit kickoffs` and `tangent fit run-ups`."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

import click

from tangent.behaviours.kickoff_table import RUN_UPS
from tangent.control.kickoff import RunUps
from tangent_lab.cli import options
from tangent_lab.cli.adopting import table
from tangent_lab.cli.running import Venue, open_workers, progress_bar
from tangent_lab.cli.teams import read_teams
from tangent_lab.fitting import kickoffs as fitting
from tangent_lab.fitting.kickoff_contest import Heat, Result, heat_task
from tangent_lab.fitting.run_ups import fit_run_ups
from tangent_lab.host.game.spawns import SPAWN_NAMES
from tangent_lab.reports.text import warn
from tangent_lab.tasks import numbered_task

_USUAL = fitting.Effort()
_generations = options.count("--generations", 12, "Of the search for each run-up.")


@click.command(name="run-ups")
@_generations
@options.search_seed
@table(fitting.TABLE)
def run_ups(generations: int, seed: int) -> Iterator[str]:
    """Search the speed flip from each kickoff spawn, and leave the finishes as they are."""
    found: list[RunUps] = list(RUN_UPS)
    for pair in range(len(found)):
        found[pair] = fit_run_ups(pair, generations, seed)
        yield fitting.run_ups_source(found)


@click.command()
@click.option(
    "--opponent",
    "opponents",
    multiple=True,
    metavar="CFG",
    help="Repeatable. They take turns with the new book itself; name one twice to meet it more.",
)
@click.option(
    "--spawn",
    "names",
    multiple=True,
    type=click.Choice(SPAWN_NAMES, case_sensitive=False),
    help="Repeatable. Make only this spawn's finishes. Run-ups stay, so --generations is unused.",
)
@_generations
@options.count("--rounds", _USUAL.rounds, "Of the search for finishes.")
@options.count("--kickoffs", _USUAL.kickoffs, "From each spawn, in each round of the search.")
@options.count("--play-outs", _USUAL.play_outs, "From each spawn, in each of two more rounds.")
@options.count("--keep", _USUAL.keep, "Finishes for each spawn.")
@options.search_seed
@options.venue
@table(fitting.TABLE)
def kickoffs(
    opponents: tuple[str, ...],
    names: tuple[str, ...],
    generations: int,
    seed: int,
    venue: Venue,
    **effort_: int,
) -> Iterator[str]:
    """Make the whole kickoff book: run-ups, finishes and their priors.

    Finishes are searched by how they stand just after the touch. The whole bot then plays the best
    of them out for 10 s. Starts are up to 3 ticks late, and delays, losses and frame rates vary.

    \b
    Examples:
      tangent fit kickoffs --opponent other/bot.cfg --write
      tangent fit kickoffs --opponent other/bot.cfg --spawn left-corner
    """
    spawns = [spawn for spawn, name in enumerate(SPAWN_NAMES) if name in names or not names]
    effort, rng = fitting.Effort(**effort_, spawns=spawns), Random(seed)
    others = [bot for name in opponents for (bot,) in read_teams([name], 1)]
    total = fitting.kickoffs_in(effort)
    with (
        TemporaryDirectory() as scratch,
        open_workers(venue, total, others) as workers,
        progress_bar(total) as advance,
    ):

        def play(heats: Sequence[Heat]) -> list[list[Result]]:
            done = workers.run(partial(numbered_task, heat_task), list(enumerate(heats)), advance)
            return [results for _, results in sorted(done)]

        quickest = [
            in_use if names else fit_run_ups(pair, generations, seed)
            for pair, in_use in enumerate(RUN_UPS)
        ]
        for book in fitting.search(play, quickest, others, effort, rng):
            yield book.cut_to(effort.keep).as_source()
        for played in fitting.play_out(play, book, others, effort, rng, Path(scratch)):
            yield played.cut_to(effort.keep).as_source()
    _report(played.cut_to(effort.keep))


def _report(book: fitting.Book) -> None:
    for spawn, priors in book.priors.items():
        for row, finish in enumerate(priors, 1):
            name, results = SPAWN_NAMES[spawn], book.played[spawn, finish]
            goals = [result.goals for result in results]
            warn(
                f"{name} {row}: {goals.count(1)}-{goals.count(-1)} in {len(results)} kickoffs, "
                f"demolished in {fmean(result.demolished for result in results):.0%}."
            )
