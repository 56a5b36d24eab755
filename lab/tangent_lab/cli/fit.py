"""`tangent fit`."""

import click

from tangent_lab.cli import options
from tangent_lab.cli.fit_kickoffs import kickoffs
from tangent_lab.cli.fit_value import value
from tangent_lab.fitting import carry as carry_fit
from tangent_lab.fitting import flicks as flick_fit
from tangent_lab.fitting import gather as gather_fit
from tangent_lab.fitting.turns import fit_turns

_seed = options.option(
    "--seed", type=click.IntRange(min=0), default=0, metavar="N", help="Of every draw."
)


@click.group()
def fit() -> None:
    """Make one of the bot's tables again. Each is printed as source, for you to paste in.

    \b
    Example:
      tangent fit flicks > flick_book.py
    """


@fit.command()
@options.count("--generations", 20, "Of the search.")
@_seed
def carry(generations: int, seed: int) -> None:
    """Search the gains that balance the ball on the roof: control/carry_gains.py."""
    click.echo(carry_fit.as_source(carry_fit.fit_carry(generations, seed)), nl=False)


@fit.command()
@options.count("--generations", 20, "Of the search for each flick.")
@_seed
def flicks(generations: int, seed: int) -> None:
    """Search a flick for each speed and place on the roof: strikes/flick_book.py."""
    click.echo(flick_fit.as_source(flick_fit.fit_flicks(generations, seed)), nl=False)


@fit.command()
@options.count("--generations", 20, "Of the search.")
@_seed
def gather(generations: int, seed: int) -> None:
    """Search how a loose ball is got onto the roof: control/gather_knack.py."""
    click.echo(gather_fit.as_source(gather_fit.fit_gather(generations, seed)), nl=False)


fit.add_command(kickoffs)
fit.add_command(value)


@fit.command()
@options.count("--generations", 20, "Of the search.")
@_seed
def turns(generations: int, seed: int) -> None:
    """Search when to powerslide and boost in a turn: `Turn` in control/turning.py."""
    click.echo(fit_turns(generations, seed))
