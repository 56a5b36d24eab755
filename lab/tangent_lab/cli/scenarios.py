"""`tangent scenarios`."""

import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import Venue, run_and_report
from tangent_lab.cli.teams import staffed
from tangent_lab.cli.usage import refuse, refuse_all_but
from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_bot, read_team, with_settings
from tangent_lab.host.conditions import Conditions
from tangent_lab.reports.scenario_report import (
    by_family,
    scenario_data,
    scenario_row,
    show_scenarios,
)
from tangent_lab.reports.text import say
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.run import Run, RunResult
from tangent_lab.scenarios.saved import SavedGoal
from tangent_lab.tasks import scenario_task


@click.command()
@click.argument("names", nargs=-1)
@options.bot
@options.count("--runs", 20, "Runs of each family. Odd seeds play orange.")
@options.seed
@options.csv
@click.option("--list", "list_only", is_flag=True, help="Describe the families, and run none.")
@click.option("--opponent", metavar="CFG", help="Replace the opponents of saved goals.")
@click.option(
    "--vary", is_flag=True, help="Start saved goals from fresh variations, as compare does."
)
@options.bystander
@options.replay
@options.fail_under("any family's pass rate")
@options.json_file
@options.force
@options.settings
@options.venue
@host_options.host
def scenarios(
    names: tuple[str, ...],
    bot: str,
    runs: int,
    seed: int,
    csv: Path | None,
    list_only: bool,
    opponent: str | None,
    vary: bool,
    bystander: bool,
    replay: Path | None,
    fail_under: float | None,
    json_file: Path | None,
    force: bool,
    settings: dict[str, str],
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Run set pieces many times, and give pass rates.

    NAMES are families, or their first word such as "kickoff", or your own in FILE.py or
    FILE.py:NAME, or goals saved by --save-goals, as files or a folder. None means
    every built-in family.

    \b
    Examples:
      tangent scenarios --list
      tangent scenarios still aerial --runs 200 --csv shots.csv
      tangent scenarios save --bot other/bot.cfg --delay 2 --loss 0.05 --skew 0.03
      tangent scenarios aerial --seed 7 --runs 1 --replay run.html
    """
    families = find_families(names)
    if list_only:
        refuse_all_but("names", "list_only", because="--list plays nothing")
        for family in families:
            say(f"{family.name:19} {family.summary or 'A saved goal.'}")
        return
    if not any(isinstance(family, SavedGoal) for family in families):
        refuse("vary", because="it is for saved goals, and none is named")
    bots = with_settings(read_team(bot), settings)
    families = staffed(families, bots, opponent, bystander=bystander, exact=not vary)
    everyone = [*bots, *map(read_bot, dict.fromkeys(c for f in families for c in f.opponents))]
    work = [Run(family, seed + n, bots, conditions) for family in families for n in range(runs)]
    same_again = [] if bot == "tangent" else ["--bot", bot]
    same_again += ["--opponent", opponent] if opponent else []
    same_again += ["--vary"] if vary else []
    same_again += ["--bystander"] if bystander else []
    order = {family.name: place for place, family in enumerate(families)}

    def report(results: list[RunResult]) -> None:
        results.sort(key=lambda result: (order[result.run.family.name], result.run.seed))
        record.conclude([scenario_row(r) for r in results], scenarios=scenario_data(results))
        show_scenarios(results)
        failed = next((result.run for result in results if not result.passed), None)
        if failed and not replay:
            say(f"To watch one: {_replay_command(failed, same_again)}")

    def log(result: RunResult) -> None:
        record.add(scenario_row(result), result.run.replay)

    with Record(
        json_file, csv, force=force, bots=everyone, conditions=conditions, contests=families
    ) as record:
        pages = record.pages(replay, [_page_tag(run) for run in work])
        work = [replace(run, replay=page) for run, page in zip(work, pages, strict=True)]
        results = run_and_report(scenario_task, work, venue, report, log, bots=record.bots)
    rates = {name: fmean(r.passed for r in group) for name, group in by_family(results).items()}
    if fail_under and (under := [name for name, rate in rates.items() if rate < fail_under]):
        raise LabError(f"Under a pass rate of {100 * fail_under:g}%: {', '.join(under)}.")


def _page_tag(run: Run) -> str:
    name = re.sub(r"\.py:|\.json$", "-", Path(run.family.name).name, flags=re.IGNORECASE)
    return f"{name.removesuffix('-')}-{run.seed}"


def _replay_command(run: Run, more: list[str]) -> str:
    words = ["tangent", "scenarios", run.family.name, "--seed", str(run.seed), "--runs", "1"]
    words += more
    for key, value in run.bots[0].settings.items():
        words += ["--set", f"{key}={value}"]
    words += [*host_options.host_arguments(run.conditions), "--replay", "run.html"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
