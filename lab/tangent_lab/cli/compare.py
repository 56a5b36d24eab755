"""`tangent compare`."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.game_files import judge_file
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import INTERRUPTED, Venue, open_workers
from tangent_lab.cli.teams import check_seats, read_contests, read_teams
from tangent_lab.cli.usage import refuse
from tangent_lab.comparison import resuming
from tangent_lab.comparison.forks import ForkResult, Forks
from tangent_lab.comparison.rounds import Comparison, Contest, Ledger, comparison_task
from tangent_lab.errors import LabError
from tangent_lab.faults import faults_in, refuse_broken_bots
from tangent_lab.host.bots import with_settings
from tangent_lab.host.conditions import Conditions
from tangent_lab.judge.model import read_judge
from tangent_lab.positions import Position, read_positions
from tangent_lab.reports.comparison_report import (
    comparison_data,
    comparison_row,
    running_effect,
    show_comparison,
)
from tangent_lab.reports.fault_report import show_faults
from tangent_lab.reports.files import Row
from tangent_lab.reports.text import console, warn
from tangent_lab.scenarios.family import Family
from tangent_lab.stats.sequential import SequentialTest, Verdict
from tangent_lab.tasks import EpisodeResult, numbered_task
from tangent_lab.versions import Team, tell_apart

_MARGIN_IN_DUELS, _MARGIN_IN_SCENARIOS, _MARGIN_IN_FORKS = 0.1, 0.05, 0.02
_LOG_EVERY = 60.0  # s between two lines of progress, where there is no terminal


@click.command()
@click.argument("new")
@click.argument("old")
@click.argument("more", nargs=-1, metavar="")
@click.option(
    "--on",
    multiple=True,
    metavar="NAME...",
    help="The duels and scenarios to play.  [default: open_play]",
)
@click.option(
    "--forks",
    type=click.Path(exists=True, path_type=Path),
    metavar="GAMES|FOLDER",
    help="Instead, play a few seconds from positions that `tangent leaks` saved.",
)
@click.option(
    "--during",
    multiple=True,
    metavar="LABEL...",
    help="Fork only where the games show these labels or roles.",
)
@options.option(
    "--seconds",
    type=options.Number(0.1, 60),
    default=2.0,
    help="For which a fork is played on, once the two have acted differently.",
)
@judge_file
@click.option(
    "--opponent",
    multiple=True,
    metavar="CFG",
    help="Whom both meet in duels and forks. Repeatable.  [default: OLD]",
)
@options.size(None)
@options.settings
@click.option(
    "--set-old",
    multiple=True,
    callback=options.key_values,
    metavar="KEY=VALUE",
    help="The same for OLD.",
)
@click.option(
    "--margin",
    type=options.Number(0.001, 0.9),
    help="A difference in points an episode that is too small to matter.  [default: "
    f"{_MARGIN_IN_FORKS} in forks, {_MARGIN_IN_DUELS} with a duel, else {_MARGIN_IN_SCENARIOS}]",
)
@click.option("--no-worse", is_flag=True, help="Stop once NEW is no worse than the margin.")
@options.option(
    "--alpha",
    type=options.Number(0.0001, 0.5),
    default=0.05,
    help="The chance that the interval misses. Each false verdict has at most half of it.",
)
@options.count("--runs", 2000, "The most seeds to play of each, rounded up to an even number.")
@options.seed
@options.bystander
@options.csv
@options.json_file
@click.option("--resume", is_flag=True, help="Go on from the --json file, if there is one.")
@options.force
@options.venue
@host_options.host
def compare(
    new: str,
    old: str,
    more: tuple[str, ...],
    on: tuple[str, ...],
    forks: Path | None,
    during: tuple[str, ...],
    seconds: float,
    judge: Path,
    opponent: tuple[str, ...],
    size: int | None,
    settings: dict[str, str],
    set_old: dict[str, str],
    margin: float | None,
    no_worse: bool,
    alpha: float,
    runs: int,
    seed: int,
    bystander: bool,
    csv: Path | None,
    json_file: Path | None,
    resume: bool,
    force: bool,
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Play NEW and OLD on the same seeds until it is clear which is better.

    Each is a bot's cfg, a git revision, or CFG@REVISION. The verdict on NEW is better, worse, same,
    no_worse or undecided, and the exit status is 1 if it is worse.

    \b
    Examples:
      tangent compare tangent HEAD
      tangent compare tangent HEAD --forks games.jsonl --during defend --opponent other/bot.cfg
      tangent compare tangent main~3 --on carry fifty --opponent a/bot.cfg --opponent b/bot.cfg
      tangent compare tangent tangent --set-old rehearsal=False --on aerial
      tangent compare other/bot.cfg other/bot.cfg@v1 --no-worse --json verdict.json --resume
    """
    if more and not (on or during):
        raise click.UsageError(f"Name two bots. To play {more[0]}, put --on before it.")
    if resume and not json_file:
        raise click.UsageError("--resume goes on from a --json file, and none is named.")
    if forks:
        refuse("on", "bystander", "real_time", because="--forks plays its own positions, in step")
        positions = read_positions(forks, (*during, *more))
        if len(sizes := {position.size for position in positions}) == 1:
            size = size or sizes.pop()
    else:
        refuse("during", "seconds", "judge", because="it is for --forks")
    first, second, *others = read_teams([new, old, *dict.fromkeys(opponent)], size)
    teams = tell_apart([with_settings(first, settings), with_settings(second, set_old), *others])
    contests: Sequence[Contest]
    if forks:
        contests = [Forks(_of_size(forks, positions, len(first)), seconds, read_judge(judge))]
        usual = _MARGIN_IN_FORKS
    else:
        contests = _contests((*on, *more) or ("open_play",), teams, bystander=bystander)
        only_scenarios = all(isinstance(contest, Family) for contest in contests)
        usual = _MARGIN_IN_SCENARIOS if only_scenarios else _MARGIN_IN_DUELS
    comparison = Comparison(teams[0], teams[1], teams[2:], contests, seed, conditions)
    if seed % 2 and any(heat.paired for heat in comparison.heats):
        raise click.UsageError("Open play is played in pairs, so --seed must be even.")
    test = SequentialTest(comparison.bound, margin or usual, alpha, no_worse=no_worse)
    ledger = Ledger(comparison, test, (runs + 1) // 2)
    if resume and json_file and json_file.exists():
        resuming.resume(ledger, json_file)
        force = True
    bots = [bot for team in teams for bot in team]
    families = [contest for contest in contests if not isinstance(contest, Forks)]
    with Record(
        json_file, csv, force=force, bots=bots, conditions=conditions, contests=families
    ) as record:
        _play_and_report(ledger, venue, record)
    if test.verdict() is Verdict.WORSE:
        raise SystemExit(1)


def _contests(names: Sequence[str], teams: Sequence[Team], *, bystander: bool) -> list[Contest]:
    duels, families = read_contests(names, teams[0], bystander=bystander)
    if families:
        check_seats(families, teams[1])
    return [*duels, *families]


def _of_size(path: Path, positions: Sequence[Position], size: int) -> list[Position]:
    if not (fitting := [position for position in positions if position.size == size]):
        raise LabError(f"{path} has no such position for teams of {size}.")
    return fitting


def _play_and_report(ledger: Ledger, venue: Venue, record: Record) -> None:
    """Whatever has finished is reported, however the play ends."""
    faulty: list[EpisodeResult] = []
    stopped = True
    try:
        _play(ledger, venue, record, faulty)
        stopped = False
    except KeyboardInterrupt:
        warn("Stopped. A comparison with a --json file goes on from it with --resume.")
        raise SystemExit(INTERRUPTED) from None
    finally:
        show_faults(faulty)
        if ledger.scores:
            record.conclude(_rows(ledger), **comparison_data(ledger))
            show_comparison(ledger, stopped=stopped)


def _play(ledger: Ledger, venue: Venue, record: Record, faulty: list[EpisodeResult]) -> None:
    plan, kept = ledger.comparison.plan, len(ledger.scores)
    if kept:
        record.conclude(_rows(ledger), plan=plan)
    work = [
        (place, ledger.comparison.episode(entry))
        for place, entry in enumerate(ledger.entries)
        if place not in ledger.scores
    ]
    if ledger.decided or not work:
        return
    screen = console(stderr=True)
    began = logged = time.monotonic()
    with open_workers(venue, len(work), record.bots) as workers, screen.status("") as status:
        for place, result in workers.run(partial(numbered_task, comparison_task), work):
            games = result.games if isinstance(result, ForkResult) else [result]
            faulty += [game for game in games if faults_in([game])]
            refuse_broken_bots(games)
            ledger.add(place, ledger.entries[place].heat.score(result))
            record.conclude(plan=plan)
            record.add(comparison_row(ledger, place))
            if ledger.decided:
                return
            now = time.monotonic()
            progress = running_effect(ledger, (now - began) / (len(ledger.scores) - kept))
            status.update(progress)
            if not screen.is_terminal and now - logged > _LOG_EVERY:
                logged = now
                warn(progress)


def _rows(ledger: Ledger) -> list[Row]:
    return [comparison_row(ledger, place) for place in sorted(ledger.scores)]
