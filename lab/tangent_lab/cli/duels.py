"""`tangent duels`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import Venue, run_and_report
from tangent_lab.cli.stand_in import stand_in_options, with_stand_in
from tangent_lab.cli.teams import read_teams
from tangent_lab.cli.usage import refuse_all_but
from tangent_lab.conceded import save_conceded
from tangent_lab.duels.catalogue import find_duels
from tangent_lab.duels.run import DuelResult, DuelRun
from tangent_lab.errors import LabError
from tangent_lab.host.bots import StandIn, with_settings
from tangent_lab.host.conditions import Conditions
from tangent_lab.reports.duel_report import duel_data, duel_figures, duel_row, show_duels
from tangent_lab.reports.stand_in_report import stand_in_data
from tangent_lab.reports.text import say
from tangent_lab.tasks import duel_task
from tangent_lab.versions import tell_apart


@click.command()
@click.argument("names", nargs=-1)
@options.bot
@options.option("--opponent", default="sparring", metavar="CFG", help="Or A+B for a mixed team.")
@options.size(None)
@options.count("--runs", 50, "Episodes of each duel. Odd seeds play orange.")
@options.seed
@options.episode_seconds
@click.option("--list", "list_only", is_flag=True, help="Describe the duels, and play none.")
@click.option(
    "--fail-under",
    type=options.Number(-1, 1),
    metavar="GOALS",
    help="Exit with status 1 if any duel nets less than this an episode.",
)
@options.csv
@options.json_file
@options.replay
@options.save_goals
@options.force
@options.settings
@stand_in_options
@options.venue
@host_options.host
def duels(
    names: tuple[str, ...],
    bot: str,
    opponent: str,
    size: int | None,
    runs: int,
    seed: int,
    seconds: float | None,
    list_only: bool,
    fail_under: float | None,
    csv: Path | None,
    json_file: Path | None,
    replay: Path | None,
    save_goals: Path | None,
    force: bool,
    settings: dict[str, str],
    stand_in: StandIn | None,
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Play phases of the game against a live opponent, and give net goals an episode.

    NAMES are duels. None means every one.

    \b
    Examples:
      tangent duels --list
      tangent duels carry face_carry --opponent other/bot.cfg --runs 200
      tangent duels open_play --size 2 --csv episodes.csv
      tangent duels face_carry --bot tangent+other/bot.cfg --save-goals conceded
      tangent duels open_play --stand-in other/bot.cfg --during defend get_boost
      tangent duels fifty --seed 7 --runs 1 --replay episode.html
    """
    if list_only:
        refuse_all_but("names", "size", "list_only", because="--list plays nothing")
        for duel in find_duels(names):
            say(f"{duel.name:11} {duel.summary} Up to {duel.seconds:g} s.")
        return
    bots, opponents = read_teams([bot, opponent], size)
    bots = with_stand_in(with_settings(bots, settings), stand_in)
    bots, opponents = tell_apart([bots, opponents])
    chosen = find_duels(names, seconds)
    work = [
        DuelRun(duel, seed + n, bots, opponents, conditions, taped=bool(save_goals))
        for n in range(runs)
        for duel in chosen
    ]

    def report(results: list[DuelResult]) -> None:
        results.sort(key=lambda result: (chosen.index(result.run.duel), result.run.seed))
        rows = [duel_row(result) for result in results]
        record.conclude(rows, duels=duel_data(results), **stand_in_data(results))
        show_duels(results)

    def log(result: DuelResult) -> None:
        record.add(duel_row(result), result.run.replay)
        record.write(save_goals, partial(save_conceded, result))

    with Record(
        json_file, csv, force=force, bots=bots + opponents, conditions=conditions
    ) as record:
        pages = record.pages(replay, [f"{run.duel.name}-{run.seed}" for run in work])
        work = [replace(run, replay=page) for run, page in zip(work, pages, strict=True)]
        if save_goals:
            record.claim_for_goals(save_goals)
        results = run_and_report(duel_task, work, venue, report, log, bots=record.bots)
    nets = {name: figures.net_goals.value for name, figures in duel_figures(results).items()}
    if fail_under is not None and (under := [n for n, net in nets.items() if net < fail_under]):
        raise LabError(f"Under {fail_under:+g} net goals an episode: {', '.join(under)}.")
