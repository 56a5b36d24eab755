"""`tangent compare`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import INTERRUPTED, Venue, open_workers, progress_bar
from tangent_lab.cli.teams import read_teams, staffed, with_settings
from tangent_lab.cli.usage import refuse
from tangent_lab.comparison.revisions import resolve_revision
from tangent_lab.comparison.rounds import Comparison, Contest, Ledger
from tangent_lab.duels.catalogue import DUELS, duel_named, find_duels
from tangent_lab.errors import LabError
from tangent_lab.faults import refuse_broken_bots
from tangent_lab.host.conditions import Conditions
from tangent_lab.reports.comparison_report import comparison_data, comparison_row, show_comparison
from tangent_lab.reports.fault_report import show_faults
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.stats.sequential import SequentialTest, Verdict
from tangent_lab.tasks import episode_task, numbered_task
from tangent_lab.versions import Team, tell_apart

_MARGIN_IN_DUELS, _MARGIN_IN_SCENARIOS = 0.1, 0.05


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
@click.option("--opponent", metavar="CFG", help="Whom both meet in duels.  [default: OLD]")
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
    help="A difference in points an episode that is too small to matter.  "
    f"[default: {_MARGIN_IN_DUELS} with a duel, else {_MARGIN_IN_SCENARIOS}]",
)
@options.option(
    "--alpha",
    type=options.Number(0.0001, 0.5),
    default=0.05,
    help="The chance that the interval misses. Each false verdict has at most half of it.",
)
@options.count("--runs", 2000, "The most seeds to play, rounded up to an even number.")
@options.seed
@options.bystander
@options.csv
@options.json_file
@options.force
@options.venue
@host_options.host
def compare(
    new: str,
    old: str,
    more: tuple[str, ...],
    on: tuple[str, ...],
    opponent: str | None,
    size: int | None,
    settings: dict[str, str],
    set_old: dict[str, str],
    margin: float | None,
    alpha: float,
    runs: int,
    seed: int,
    bystander: bool,
    csv: Path | None,
    json_file: Path | None,
    force: bool,
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Play NEW and OLD on the same seeds until it is clear which is better.

    Each is a bot's cfg, a git revision of Tangent, or CFG@REVISION. The verdict on NEW is better,
    worse, same or undecided, and the exit status is 1 if it is worse.

    \b
    Examples:
      tangent compare tangent HEAD
      tangent compare tangent main~3 --on carry fifty --opponent other/bot.cfg
      tangent compare tangent tangent --set-old rehearsal=False --on aerial
      tangent compare other/bot.cfg other/bot.cfg@v1 --json verdict.json
    """
    if more and not on:
        raise click.UsageError(f"Name two bots. To play {more[0]}, put --on before it.")
    names = (*on, *more) or ("open_play",)
    scratch = Path(click.get_current_context().with_resource(TemporaryDirectory()))
    cfgs = [resolve_revision(text, scratch) for text in (new, old, opponent) if text is not None]
    first, second, *third = read_teams(cfgs, size)
    teams = tell_apart([with_settings(first, settings), with_settings(second, set_old), *third])
    contests = _contests(names, teams, bystander=bystander)
    if seed % 2 and any(duel.paired for duel in DUELS.values() if duel in contests):
        raise click.UsageError("Open play is played in pairs, so --seed must be even.")
    opponents = teams[2] if third else None
    comparison = Comparison(teams[0], teams[1], opponents, contests, seed, conditions)
    margin = margin or (_MARGIN_IN_DUELS if any(map(duel_named, names)) else _MARGIN_IN_SCENARIOS)
    ledger = Ledger(comparison, SequentialTest(comparison.bound, margin, alpha), (runs + 1) // 2)
    bots = [bot for team in teams for bot in team]
    with Record(json_file, csv, force=force, bots=bots, conditions=conditions) as record:
        try:
            _play(ledger, venue, record)
        except KeyboardInterrupt:
            raise SystemExit(INTERRUPTED) from None
        finally:
            _report(ledger, record)
    if ledger.test.verdict() is Verdict.WORSE:
        raise SystemExit(1)


def _contests(names: Sequence[str], teams: Sequence[Team], *, bystander: bool) -> list[Contest]:
    duel_names = [name for name in names if duel_named(name)]
    family_names = [name for name in names if name not in duel_names]
    contests: list[Contest] = []
    if duel_names:
        contests += find_duels(duel_names, len(teams[0]))
    else:
        refuse("opponent", "size", because="it is for duels, and none is named")
    if not family_names:
        refuse("bystander", because="it is for scenarios, and none is named")
        return contests
    try:
        families = find_families(family_names)
    except LabError as error:
        raise LabError(f"{error} The duels are: {', '.join(DUELS)}.") from error
    staffed(families, teams[1], None, bystander=bystander)
    return [*contests, *staffed(families, teams[0], None, bystander=bystander)]


def _play(ledger: Ledger, venue: Venue, record: Record) -> None:
    work = list(enumerate(ledger.episodes))
    with open_workers(venue, len(work), record.bots) as workers, progress_bar(len(work)) as advance:
        for place, result in workers.run(partial(numbered_task, episode_task), work, advance):
            record.add(comparison_row(ledger.sides[place], result))
            refuse_broken_bots([result])
            ledger.add(place, result)
            if ledger.decided:
                return


def _report(ledger: Ledger, record: Record) -> None:
    if ledger.results:
        played = sorted(ledger.results.items())
        rows = [comparison_row(ledger.sides[place], result) for place, result in played]
        record.conclude(rows, **comparison_data(ledger))
        show_faults(result for _, result in played)
        show_comparison(ledger)
