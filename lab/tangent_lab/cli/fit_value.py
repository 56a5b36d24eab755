"""`tangent fit value`."""

from pathlib import Path

import click

from tangent_lab.cli import options
from tangent_lab.cli.running import Venue, open_workers, progress_bar
from tangent_lab.cli.teams import read_teams
from tangent_lab.cli.usage import refuse
from tangent_lab.duels.catalogue import find_duels
from tangent_lab.duels.run import DuelRun
from tangent_lab.errors import LabError
from tangent_lab.faults import refuse_broken_bots
from tangent_lab.fitting.games import as_line, game_task, read_games
from tangent_lab.fitting.value import as_source, fit_value
from tangent_lab.reports.text import console
from tangent_lab.versions import tell_apart


@click.command()
@click.argument("games", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--opponent",
    "opponents",
    multiple=True,
    metavar="CFG",
    help="Play this bot first, and add the games to GAMES. Repeatable.",
)
@click.option("--on", multiple=True, metavar="DUEL", help="Repeatable.  [default: open_play]")
@options.count("--runs", 100, "Episodes of each duel against each opponent.")
@options.seed
@options.venue
def value(
    games: Path, opponents: tuple[str, ...], on: tuple[str, ...], runs: int, seed: int, venue: Venue
) -> None:
    """Fit the evaluator to who scored next in the file GAMES: value/weights.py.

    \b
    Examples:
      tangent fit value games.jsonl --opponent tangent --opponent other/bot.cfg
      tangent fit value games.jsonl > weights.py
    """
    if not opponents:
        refuse("on", "runs", "seed", "jobs", "scheduler", because="only --opponent plays games")
    try:
        # Read first, so as never to add to a file that holds something else.
        known = read_games(games) if games.exists() or not opponents else []
        if opponents:
            _gather(games, opponents, on or ("open_play",), range(seed, seed + runs), venue)
            known = read_games(games)  # As they were rounded, so that a second fit agrees.
    except OSError as error:
        raise LabError(f"{games} cannot be used: {error.strerror}.") from error
    fits = fit_value(known)
    for what, fit in fits.items():
        console(stderr=True).print(
            f"{fit.samples} {what} in {len(known)} games. Held-out error in goals: "
            f"{fit.fitted_error:.3f} fitted, {fit.shipped_error:.3f} shipped, "
            f"{fit.mean_error:.3f} from the mean alone."
        )
    click.echo(as_source(fits), nl=False)


def _gather(
    games: Path, opponents: tuple[str, ...], duels: tuple[str, ...], seeds: range, venue: Venue
) -> None:
    """Each game is on disk as soon as it has ended."""
    us, *pool = tell_apart(read_teams(["tangent", *opponents], 1))
    work = [
        DuelRun(duel, seed, us, them)
        for them in pool
        for duel in find_duels(duels)
        for seed in seeds
    ]
    bots = [bot for team in (us, *pool) for bot in team]
    with (
        games.open("a", encoding="utf-8") as file,
        open_workers(venue, len(work), bots) as workers,
        progress_bar(len(work)) as advance,
    ):
        results = []
        file.write("\n" * (file.tell() > 0))  # An editor may have left the last line open.
        for result, game in workers.run(game_task, work, advance):
            results.append(result)
            file.write(as_line(game))
            file.flush()
    refuse_broken_bots(results)
