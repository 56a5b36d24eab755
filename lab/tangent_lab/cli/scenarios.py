"""`tangent scenarios`."""

import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.match import with_settings
from tangent_lab.cli.running import run_and_report
from tangent_lab.host.bots import read_team
from tangent_lab.host.conditions import Conditions
from tangent_lab.reports.files import check_outputs, numbered, write_csv
from tangent_lab.reports.scenario_report import csv_row, show_scenarios
from tangent_lab.reports.text import say
from tangent_lab.scenarios.bystander import with_bystander
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.run import Run, RunResult
from tangent_lab.tasks import scenario_task


@click.command()
@click.argument("names", nargs=-1)
@options.bot
@options.count("--runs", 20, "Runs of each family. Odd seeds play orange.")
@options.seed
@options.csv
@click.option("--list", "list_only", is_flag=True, help="Describe the families, and run none.")
@click.option("--opponent", metavar="CFG", help="Replace the opponents of saved goals.")
@options.bystander
@options.replay
@options.force
@options.settings
@options.jobs
@host_options.host
def scenarios(
    names: tuple[str, ...],
    bot: str,
    runs: int,
    seed: int,
    csv: Path | None,
    list_only: bool,
    opponent: str | None,
    bystander: bool,
    replay: Path | None,
    force: bool,
    settings: dict[str, str],
    jobs: int,
    conditions: Conditions,
) -> None:
    """Run set pieces many times, and give pass rates.

    NAMES are families, or their first word such as "kickoff", or goals saved by `tangent match
    --save-goals`, as files or a folder. None means every family.

    \b
    Examples:
      tangent scenarios --list
      tangent scenarios still aerial --runs 200 --csv shots.csv
      tangent scenarios save --bot other/bot.cfg --delay 2 --loss 0.05 --skew 0.03
      tangent scenarios aerial --seed 7 --runs 1 --replay run.html
    """
    families = find_families(names)
    if list_only:
        for family in families:
            say(f"{family.name:19} {family.summary or 'A saved goal.'}")
        return
    if opponent:
        families = [replace(f, opponents=(opponent,) * len(f.opponents)) for f in families]
    if bystander:
        families = [with_bystander(family) for family in families]
    bots = with_settings(read_team(bot), settings)
    work = [Run(family, seed + n, bots, conditions) for family in families for n in range(runs)]
    pages = numbered(replay, [f"{Path(run.family.name).stem}-{run.seed}" for run in work])
    check_outputs([csv, *pages], force=force)
    work = [replace(run, replay=page) for run, page in zip(work, pages, strict=True)]
    same_again = [] if bot == "tangent" else ["--bot", bot]
    same_again += ["--opponent", opponent] if opponent else []
    same_again += ["--bystander"] if bystander else []
    order = {family.name: place for place, family in enumerate(families)}

    def report(results: list[RunResult]) -> None:
        results.sort(key=lambda result: (order[result.run.family.name], result.run.seed))
        show_scenarios(results)
        failed = next((result.run for result in results if not result.passed), None)
        if failed and not replay:
            say(f"To watch one: {_replay_command(failed, same_again)}")
        if csv:
            write_csv(csv, [csv_row(result) for result in results])

    run_and_report(scenario_task, work, jobs, report)


def _replay_command(run: Run, more: list[str]) -> str:
    words = ["tangent", "scenarios", run.family.name, "--seed", str(run.seed), "--runs", "1"]
    words += more
    for key, value in run.bots[0].settings.items():
        words += ["--set", f"{key}={value}"]
    words += [*host_options.host_arguments(run.conditions), "--replay", "run.html"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
