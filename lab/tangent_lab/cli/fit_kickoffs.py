"""`tangent fit kickoffs`."""

import click

from tangent_lab.cli import options
from tangent_lab.cli.running import progress_bar
from tangent_lab.fitting.kickoffs import SPAWN_NAMES, Effort, Page, as_source, fit_page
from tangent_lab.reports.text import say, show_table

_USUAL = Effort()


@click.command()
@options.count("--generations", _USUAL.generations, "Of the search for each run-up.")
@options.count("--finishes", _USUAL.finishes, "Drawn at random for each spawn.")
@options.option(
    "--rivals",
    type=click.IntRange(2, options.MAX_COUNT),
    default=_USUAL.rivals,
    metavar="N",
    help="Fresh kickoffs against which both books are measured.",
)
@options.option("--seed", type=click.IntRange(min=0), default=0, metavar="N", help="Of every draw.")
def kickoffs(generations: int, finishes: int, rivals: int, seed: int) -> None:
    """Make a kickoff book, and measure the shipped one beside it.

    It plays our own script against itself at other speeds and with other finishes. The run-ups
    belong in control/kickoff.py, and the variants in behaviours/kickoff_book.py.
    """
    pages = []
    with progress_bar(len(SPAWN_NAMES)) as advance:
        for spawn in range(len(SPAWN_NAMES)):
            pages.append(fit_page(spawn, Effort(generations, finishes, rivals), seed))
            _show(pages[-1])
            advance(1)
    say(f"\n{as_source(pages)}")


def _show(page: Page) -> None:
    rows = [
        [
            f"{book} {tuple(variant.finish)}",
            f"{variant.prior:+.2f}",
            f"{error:.2f}",
            " / ".join(f"{time:.2f}" for time in seconds),
        ]
        for book, variants in (("fitted", page.fitted), ("shipped", page.shipped))
        for variant, error, seconds in variants
    ]
    show_table(page.name, ("Worth, goals", "Standard error", "Run-up at 120 / 60 / 30 Hz, s"), rows)
