"""`tangent leaks`."""

import re
import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.game_files import FILE, duels_to_play, judge_file, play_games
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import Venue, load_failures
from tangent_lab.cli.stand_in import stand_in_options, with_stand_in
from tangent_lab.cli.teams import read_teams
from tangent_lab.cli.usage import refuse_all_but
from tangent_lab.duels.catalogue import find_duels
from tangent_lab.duels.run import DuelRun
from tangent_lab.errors import LabError
from tangent_lab.games.file import read_games
from tangent_lab.games.game import Game
from tangent_lab.gathering import Choices, Recorded
from tangent_lab.host.bots import StandIn, filled, team_name, with_settings
from tangent_lab.host.built_in import name_of
from tangent_lab.host.conditions import Conditions
from tangent_lab.judge.model import read_judge
from tangent_lab.leaks.accounts import Fall
from tangent_lab.leaks.findings import find_leaks, pairings
from tangent_lab.reports.cause_report import show_causes
from tangent_lab.reports.duel_report import duel_row
from tangent_lab.reports.leak_report import leak_data, show_leaks
from tangent_lab.reports.stand_in_report import stand_in_data
from tangent_lab.reports.text import say
from tangent_lab.scenarios.saved import save_goal
from tangent_lab.versions import Team, tell_apart

_FEWEST_RUNS = 4  # which are two starts


def _choices(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> Choices:
    choices = {}
    for key, text in options.key_values(context, option, pairs).items():
        values = [value.strip() for value in text.split(",")]
        if not len(values) == len(set(values) - {""}) == 2:
            raise click.BadParameter(f"{key} needs two values, as in {key}=0.1,0.3.")
        choices[key] = values[0], values[1]
    return choices


@click.command()
@click.argument("bot", required=False)
@options.option("--opponent", default="tangent", metavar="CFG", help="Or A+B for a mixed team.")
@options.size(None)
@options.option(
    "--runs",
    type=click.IntRange(_FEWEST_RUNS, options.MAX_COUNT),
    default=60,
    metavar="N",
    help="Episodes of each duel.",
)
@duels_to_play
@options.episode_seconds
@options.seed
@click.option(
    "--games",
    type=FILE,
    metavar="FILE",
    help="Add the games to this file. With no BOT, report on those that it has.",
)
@click.option(
    "--save-worst",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save each game's worst moment, for `tangent scenarios` or `compare --forks`.",
)
@click.option(
    "--baseline",
    type=FILE,
    metavar="FILE",
    help="Games of another version against the same opponent: show what has changed since.",
)
@click.option(
    "--vary",
    multiple=True,
    callback=_choices,
    metavar="KEY=A,B",
    help="Draw this setting by lot for each start, and report what B gains on A. Repeatable.",
)
@judge_file
@options.json_file
@options.force
@options.settings
@stand_in_options
@options.venue
@host_options.host
def leaks(
    bot: str | None,
    opponent: str,
    size: int | None,
    runs: int,
    on: tuple[str, ...],
    seconds: float | None,
    seed: int,
    games: Path | None,
    save_worst: Path | None,
    baseline: Path | None,
    vary: Choices,
    judge: Path,
    json_file: Path | None,
    force: bool,
    settings: dict[str, str],
    stand_in: StandIn | None,
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Find where BOT gains and loses goals in open play, and how its habits differ.

    \b
    Examples:
      tangent leaks my/bot.cfg --opponent tangent --save-worst worst
      tangent leaks tangent --opponent other/bot.cfg --size 2 --games games.jsonl
      tangent leaks tangent --opponent other/bot.cfg --vary pounce=0.2,0.5 --vary flips=False,True
      tangent leaks tangent --opponent other/bot.cfg --on from_kickoff --seconds 40
      tangent leaks --games games.jsonl
    """
    if not (bot or games):
        raise click.UsageError("Name a bot to play, or give --games to report on.")
    for key in vary.keys() & settings.keys():
        raise click.UsageError(f"--set fixes {key}, which is to be varied.")
    fitted = read_judge(judge)
    ours, theirs = read_teams([bot or opponent, opponent], size)
    ours, theirs = tell_apart([with_settings(ours, settings), theirs])
    ours = with_stand_in(ours, stand_in)

    earlier = pairings(read_games(baseline)) if baseline else []

    def before(size: int) -> list[Game]:
        fitting = [its for its in earlier if its[0].size == size]
        if baseline and len(fitting) != 1:
            raise LabError(
                f"{baseline} must hold one pair of teams of {size}, and has {len(fitting)}."
            )
        return fitting[0] if fitting else []

    def report(played: Sequence[Game]) -> bool:
        findings = [find_leaks(its, fitted, before(its[0].size)) for its in pairings(played)]
        record.conclude(pairings=[leak_data(found) for found in findings])
        for found in findings:
            record.write(save_worst, partial(_save, found.worst, theirs))
            show_leaks(found)
        return bool(findings)

    def report_played(results: list[Recorded]) -> None:
        results.sort(key=lambda result: result.run.seed)
        record.conclude([duel_row(result) for result in results], **stand_in_data(results))
        if report([result.game for result in results]):
            first = results[0].run
            alike = len(on) == 1 and not vary
            say(f"To watch one: {_watching(first)} {'SEED' if alike else first.seed}")
            show_causes({team_name(ours): [r.goal for r in results if r.goal and r.net < 0]})

    if json_file and json_file.resolve() in [path.resolve() for path in (games, baseline) if path]:
        raise LabError(f"{json_file} is named for both the games and the report.")
    with Record(
        json_file,
        force=force,
        bots=ours + theirs if bot else (),
        conditions=conditions if bot else None,
    ) as record:
        if save_worst:
            record.claim_for_goals(save_worst)
        if bot:
            before(len(ours))  # Refuse it now, and not after the play.
            for values in zip(*vary.values(), strict=True):
                tried = ours[0].with_settings(dict(zip(vary, values, strict=True)))
                for why in load_failures([tried], venue, conditions).values():
                    raise LabError(why)
            kinds = [DuelRun(d, seed, ours, theirs, conditions) for d in find_duels(on, seconds)]
            play_games(kinds, runs, venue, games, report_played, vary)
        elif games:
            kept = "games", "baseline", "judge", "json_file", "force", "save_worst"
            refuse_all_but(
                *kept, *["opponent"] * bool(save_worst), because="no BOT is named to play"
            )
            if not report(read_games(games)):
                raise LabError(f"{games} has too few games: a report takes two starts.")


def _save(falls: Sequence[Fall], opponents: Team, folder: Path) -> None:
    for fall in falls:
        _, layout, size = fall.position
        cfgs = [name_of(bot.cfg) for bot in filled(opponents[:size], size)]
        name = f"seed{fall.seed}-{re.sub(r'[^A-Za-z0-9_]+', '-', fall.label)}.json"
        save_goal(
            folder / name,
            layout,
            cfgs,
            None,
            causes=[fall.label],
            seconds=fall.seconds,
            kickoff=False,
        )


def _watching(run: DuelRun) -> str:
    """The command that plays one of the episodes again."""
    bots, opponents = ("+".join(name_of(bot.cfg) for bot in t) for t in (run.bots, run.opponents))
    settings = [word for pair in run.bots[0].settings.items() for word in ("--set", "=".join(pair))]
    words = ["--bot", bots, "--opponent", opponents, *settings]
    if stand_in := run.bots[0].stand_in:
        words += ["--stand-in", name_of(stand_in.bot.cfg), "--during", *stand_in.during]
    words += host_options.host_arguments(run.conditions)
    words += ["--seconds", f"{run.duel.seconds:g}"]
    return f"tangent duels {run.duel.name} {shlex.join(words)} --runs 1 --replay game.html --seed"
