"""`tangent fit judge`."""

from pathlib import Path
from typing import Any

import click

from tangent_lab.cli import options
from tangent_lab.cli.game_files import games_to_fit, gathered
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import INTERRUPTED, progress_bar
from tangent_lab.fitting.judge import fit_judge
from tangent_lab.games.game import FOLDS
from tangent_lab.host.bots import MAX_TEAM_SIZE
from tangent_lab.reports.figures import as_data
from tangent_lab.reports.files import check_outputs, write_whole
from tangent_lab.reports.judge_report import show_marks
from tangent_lab.reports.text import say


@click.command()
@games_to_fit
@options.option("--bot", default="tangent", metavar="CFG", help="Who plays each --opponent.")
@click.option(
    "--size",
    "sizes",
    type=click.IntRange(1, MAX_TEAM_SIZE),
    multiple=True,
    metavar="N",
    help="Cars a team in the new games. Repeatable.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE.npz",
    help="Write the judge, for the --judge of `leaks` and `compare`.",
)
@options.json_file
@options.force
@options.venue
def judge(
    sizes: tuple[int, ...], out: Path | None, json_file: Path | None, force: bool, **given: Any
) -> None:
    """Learn what a position is worth from the file GAMES, and test that on games held out.

    \b
    Examples:
      tangent fit judge games.jsonl --opponent other/bot.cfg --size 1 --size 2 --size 3
      tangent fit judge games.jsonl --out judge.npz
    """
    check_outputs([given["games"], out, json_file], force=True)
    with Record(json_file, force=force) as record:
        record.claim(out)
        games = gathered(sizes=sizes or [None], **given)
        try:
            with progress_bar(FOLDS) as advance:
                fitted, marks = fit_judge(games, advance)
        except KeyboardInterrupt:
            raise SystemExit(INTERRUPTED) from None
        record.write(out, lambda path: write_whole(path, fitted.as_bytes()))
        record.conclude(sizes={size: as_data(its) for size, its in marks.items()})
        show_marks(marks)
        if out is None:
            say("\nTo keep this judge, add --out.")
