"""`tangent fit value`."""

from collections.abc import Iterator
from typing import Any

import click

from tangent_lab.cli import options
from tangent_lab.cli.adopting import table
from tangent_lab.cli.game_files import games_to_fit, gathered
from tangent_lab.fitting.games import as_seen
from tangent_lab.fitting.value import as_source, fit_value
from tangent_lab.reports.text import warn


@click.command()
@games_to_fit
@options.venue
@table("value/weights.py")
def value(**given: Any) -> Iterator[str]:
    """Fit the evaluator to who scored next in the 1v1 games of the file GAMES.

    \b
    Examples:
      tangent fit value games.jsonl --opponent tangent --opponent other/bot.cfg
      tangent fit value games.jsonl --write
    """
    games = [as_seen(game) for game in gathered(**given) if len(game.ours) == 2]
    fits = fit_value(games)
    for what, fit in fits.items():
        warn(
            f"{fit.samples} {what} in {len(games)} games. Held-out error in goals: "
            f"{fit.fitted_error:.3f} fitted, {fit.shipped_error:.3f} shipped, "
            f"{fit.mean_error:.3f} from the mean alone."
        )
    yield as_source(fits)
