"""The `tangent fit` commands that practise one mechanic, alone in an arena."""

from collections.abc import Iterator

import click

from tangent_lab.cli import options
from tangent_lab.cli.adopting import table
from tangent_lab.fitting import flicks as flick_fit
from tangent_lab.fitting.carry import fit_carry
from tangent_lab.fitting.gather import fit_gather
from tangent_lab.fitting.turns import fit_turns


@click.command()
@options.count("--generations", 20, "Of the search.")
@options.search_seed
@table("control/carry_gains.py")
def carry(generations: int, seed: int) -> Iterator[str]:
    """Search the gains that balance the ball on the roof."""
    return fit_carry(generations, seed)


@click.command()
@options.count("--generations", 40, "Of the search; each takes a few seconds.")
@options.search_seed
@table("strikes/flick_book.py")
def flicks(generations: int, seed: int) -> Iterator[str]:
    """Search a flick for each speed and place on the roof."""
    return map(flick_fit.as_source, flick_fit.fit_flicks(generations, seed))


@click.command()
@options.count("--generations", 20, "Of the search.")
@options.search_seed
@table("control/gather_knack.py")
def gather(generations: int, seed: int) -> Iterator[str]:
    """Search how a loose ball is got onto the roof."""
    return fit_gather(generations, seed)


@click.command()
@options.count("--generations", 20, "Of the search.")
@options.search_seed
@table("control/turning.py")
def turns(generations: int, seed: int) -> Iterator[str]:
    """Search how to slide, boost and land in a turn."""
    for turn in fit_turns(generations, seed):
        yield "".join(f"{name} = {number}\n" for name, number in turn._asdict().items())
