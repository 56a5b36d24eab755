"""`tangent duels`."""

from dataclasses import replace
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.match import read_sides, with_settings
from tangent_lab.cli.running import run_and_report
from tangent_lab.duels.catalogue import find_duels
from tangent_lab.duels.run import DuelResult, DuelRun
from tangent_lab.host.conditions import Conditions
from tangent_lab.reports.duel_report import csv_row, show_duels
from tangent_lab.reports.files import check_outputs, numbered, write_csv
from tangent_lab.reports.text import say
from tangent_lab.tasks import duel_task


@click.command()
@click.argument("names", nargs=-1)
@options.bot
@options.option("--opponent", default="sparring", metavar="CFG", help="Or A+B for a mixed team.")
@options.size(None)
@options.count("--runs", 50, "Episodes of each duel. Odd seeds play orange.")
@options.seed
@options.csv
@click.option("--list", "list_only", is_flag=True, help="Describe the duels, and play none.")
@options.replay
@options.force
@options.settings
@options.jobs
@host_options.host
def duels(
    names: tuple[str, ...],
    bot: str,
    opponent: str,
    size: int | None,
    runs: int,
    seed: int,
    csv: Path | None,
    list_only: bool,
    replay: Path | None,
    force: bool,
    settings: dict[str, str],
    jobs: int,
    conditions: Conditions,
) -> None:
    """Play phases of the game against a live opponent, and give net goals an episode.

    NAMES are duels. None means every one.

    \b
    Examples:
      tangent duels --list
      tangent duels carry face_carry --opponent other/bot.cfg --runs 200
      tangent duels open_play --size 2 --csv episodes.csv
      tangent duels fifty --seed 7 --runs 1 --replay episode.html
    """
    bots, opponents = read_sides(bot, opponent, size)
    chosen = find_duels(names, len(bots))
    if list_only:
        for duel in chosen:
            say(f"{duel.name:11} {duel.summary} Up to {duel.seconds:g} s.")
        return
    bots = with_settings(bots, settings)
    work = [DuelRun(d, seed + n, bots, opponents, conditions) for n in range(runs) for d in chosen]
    pages = numbered(replay, [f"{run.duel.name}-{run.seed}" for run in work])
    check_outputs([csv, *pages], force=force)
    work = [replace(run, replay=page) for run, page in zip(work, pages, strict=True)]

    def report(results: list[DuelResult]) -> None:
        results.sort(key=lambda result: (chosen.index(result.run.duel), result.run.seed))
        show_duels(results)
        if csv:
            write_csv(csv, [csv_row(result) for result in results])

    run_and_report(duel_task, work, jobs, report)
