"""`tangent fit value`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from tangent.value import weights
from tangent_lab.cli import options
from tangent_lab.cli.adopting import table
from tangent_lab.cli.game_files import games_to_fit, gathered, judge_file
from tangent_lab.errors import LabError
from tangent_lab.fitting.games import as_seen
from tangent_lab.fitting.positions import fit_positions
from tangent_lab.fitting.shots import fit_shots
from tangent_lab.fitting.tables import as_source
from tangent_lab.judge.model import read_judge
from tangent_lab.reports.text import warn


@click.command()
@games_to_fit
@judge_file
@options.venue
@table("value/weights.py")
def value(judge: Path, **given: Any) -> Iterator[str]:
    """Fit the evaluator to who scored next in the games of the file GAMES.

    Positions are fitted to games of every size, and shots to those of 1v1.

    \b
    Examples:
      tangent fit value games.jsonl --opponent tangent --opponent other/bot.cfg
      tangent fit value games.jsonl --write
    """
    games = gathered(**given)
    fits = fit_shots([as_seen(game) for game in games if len(game.ours) == 2])
    fits |= fit_positions(games, read_judge(judge))
    if not fits:
        raise LabError(f"Too little to fit in {len(games)} games. Play more, or longer duels.")
    tables = {name: its for name, its in vars(weights).items() if name.isupper()}
    for what, fit in fits.items():
        tables |= fit.tables
        warn(
            f"{fit.samples} {what} in {len(games)} games. Held-out error in goals: "
            f"{fit.fitted_error:.3f} fitted, {fit.shipped_error:.3f} shipped, "
            f"{fit.mean_error:.3f} from the mean alone."
        )
    yield as_source(weights.__doc__ or "", **tables)
