"""How a command adds games to a file of them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from tangent_lab.cli import options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import Venue, run_and_report
from tangent_lab.cli.teams import read_teams
from tangent_lab.cli.usage import refuse
from tangent_lab.duels.catalogue import find_duels
from tangent_lab.duels.run import DuelRun
from tangent_lab.faults import faults_in
from tangent_lab.games.file import add_game, read_games
from tangent_lab.games.game import Game
from tangent_lab.gathering import Choices, Recorded, game_task, new_games
from tangent_lab.host.bots import refuse_stand_ins
from tangent_lab.judge.model import SHIPPED
from tangent_lab.reports.files import check_outputs
from tangent_lab.reports.text import warn
from tangent_lab.versions import tell_apart

FILE = click.Path(dir_okay=False, path_type=Path)
judge_file = click.option(
    "--judge",
    type=FILE,
    default=SHIPPED,
    metavar="FILE.npz",
    help="One from `tangent fit judge`.  [default: the one that ships]",
)
duels_to_play = options.option(
    "--on", multiple=True, default=["open_play"], metavar="DUEL", help="Repeatable."
)


def games_to_fit(command: options.Command) -> options.Command:
    """Adds what `gathered` takes, but for the bot and the sizes."""
    adders: tuple[Callable[[options.Command], options.Command], ...] = (
        click.argument("games", type=FILE),
        click.option(
            "--opponent",
            "opponents",
            multiple=True,
            metavar="CFG",
            help="Play this bot first, and add the games to GAMES. Repeatable.",
        ),
        duels_to_play,
        options.count("--runs", 100, "New episodes of each duel against each opponent."),
        options.seed,
    )
    for add in reversed(adders):
        command = add(command)
    return command


def gathered(
    games: Path,
    opponents: Sequence[str],
    on: Sequence[str],
    runs: int,
    seed: int,
    venue: Venue,
    bot: str = "tangent",
    sizes: Sequence[int | None] = (1,),
) -> list[Game]:
    """The file's games, once any new ones have been played."""
    if not opponents:
        unused = "bot", "sizes", "on", "runs", "seed", "jobs", "scheduler"
        refuse(*unused, because="only --opponent plays games")
        return read_games(games)
    kinds = []
    for size in dict.fromkeys(sizes):
        us, *pool = tell_apart(read_teams([bot, *opponents], size))
        duels = find_duels(on)
        kinds += [DuelRun(duel, seed, us, them) for them in pool for duel in duels]
    play_games(kinds, runs, venue, games)
    return read_games(games)


def play_games(
    kinds: Sequence[DuelRun],
    runs: int,
    venue: Venue,
    file: Path | None,
    report: Callable[[list[Recorded]], None] = lambda _: None,
    choices: Choices | None = None,
) -> None:
    """Play `runs` of each kind that the file lacks. Each is on disk as soon as it has ended."""
    known: list[Game] = []
    bots = [bot for kind in kinds for bot in (*kind.bots, *kind.opponents)]
    if file:
        refuse_stand_ins(bots, "a file of games")
        check_outputs([file], force=True)
        Record(None, force=False).reserve(file)
        known = read_games(file) if file.exists() else []  # Never add to anything else.

    def keep(result: Recorded) -> None:
        if file and (faults := faults_in([result])):
            warn(f"{faults[0].bot} raised an error in {faults[0].place}, so that game is not kept.")
        elif file:
            add_game(file, result.game)

    task = partial(game_task, choices or {})
    run_and_report(task, new_games(kinds, runs, known), venue, report, keep, bots=bots)
