"""`tangent fit`."""

import click

from tangent_lab.cli import options
from tangent_lab.cli.fit_kickoffs import kickoffs
from tangent_lab.cli.fit_value import value
from tangent_lab.fitting import flicks as flick_fit
from tangent_lab.fitting.carry import fit_carry
from tangent_lab.fitting.gather import fit_gather
from tangent_lab.fitting.kickoffs import RUN_UPS
from tangent_lab.fitting.run_ups import fit_run_up
from tangent_lab.fitting.turns import fit_turns


@click.group()
def fit() -> None:
    """Make one of the bot's tables again. Each is printed as source, for you to paste in.

    \b
    Example:
      tangent fit flicks > flick_book.py
    """


@fit.command()
@options.count("--generations", 20, "Of the search.")
@options.search_seed
def carry(generations: int, seed: int) -> None:
    """Search the gains that balance the ball on the roof: control/carry_gains.py."""
    click.echo(fit_carry(generations, seed), nl=False)


@fit.command()
@options.count("--generations", 40, "Of the search; each takes a few seconds.")
@options.search_seed
def flicks(generations: int, seed: int) -> None:
    """Search a flick for each speed and place on the roof: strikes/flick_book.py."""
    click.echo(flick_fit.as_source(flick_fit.fit_flicks(generations, seed)), nl=False)


@fit.command()
@options.count("--generations", 20, "Of the search.")
@options.search_seed
def gather(generations: int, seed: int) -> None:
    """Search how a loose ball is got onto the roof: control/gather_knack.py."""
    click.echo(fit_gather(generations, seed), nl=False)


@fit.command(name="run-ups")
@options.count("--generations", 12, "Of the search for each.")
@options.search_seed
def run_ups(generations: int, seed: int) -> None:
    """Search the speed flip from each kickoff spawn: the run-ups in control/kickoff.py."""
    for spawn, name in enumerate(RUN_UPS):
        click.echo(f"{name} = RunUp{tuple(fit_run_up(spawn, generations, seed))}")


fit.add_command(kickoffs)
fit.add_command(value)


@fit.command()
@options.count("--generations", 20, "Of the search.")
@options.search_seed
def turns(generations: int, seed: int) -> None:
    """Search how to slide, boost and land in a turn: `Turn` in control/turning.py."""
    click.echo(fit_turns(generations, seed))
