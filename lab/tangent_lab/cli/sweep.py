"""`tangent sweep`."""

from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.match import with_settings
from tangent_lab.cli.running import run_and_report
from tangent_lab.host.bots import read_team
from tangent_lab.host.conditions import Conditions
from tangent_lab.parameters import find_parameters, spread
from tangent_lab.reports.files import check_outputs, write_csv
from tangent_lab.reports.scenario_report import csv_row, show_errors, show_rates
from tangent_lab.reports.sweep_plot import check_picture, plot_sweep
from tangent_lab.reports.text import say
from tangent_lab.scenarios.bystander import with_bystander
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.run import Run, RunResult
from tangent_lab.tasks import scenario_task


@click.command()
@click.argument("parameter")
@click.argument("names", nargs=-1, required=True)
@click.option("--values", metavar="A,B,...", help="The values to try; needed for another bot.")
@options.option(
    "--steps",
    type=click.IntRange(2, 100),
    default=5,
    metavar="N",
    help="Without --values, how many to try across the parameter's range.",
)
@options.bot
@options.count("--runs", 20, "Runs of each family at each value, on the same seeds.")
@options.seed
@options.option("--plot", type=click.Path(path_type=Path), default="sweep.png", help="The picture.")
@options.csv
@options.bystander
@options.force
@options.settings
@options.jobs
@host_options.host
def sweep(
    parameter: str,
    names: tuple[str, ...],
    values: str | None,
    steps: int,
    bot: str,
    runs: int,
    seed: int,
    plot: Path,
    csv: Path | None,
    bystander: bool,
    force: bool,
    settings: dict[str, str],
    jobs: int,
    conditions: Conditions,
) -> None:
    """Vary one PARAMETER over the scenarios NAMES, and plot each measure.

    \b
    Examples:
      tangent sweep time_cost still rolling --runs 50
      tangent sweep rehearsal_ticks aerial --values 100,300,900 --plot budget.png
    """
    parameter = parameter.lower()
    tried = list(dict.fromkeys(filter(None, map(str.strip, (values or "").split(",")))))
    tried = tried or spread(find_parameters([parameter])[0], steps)
    families = [with_bystander(f) if bystander else f for f in find_families(names)]
    check_outputs([plot, csv], force=force)
    check_picture(plot)
    team = read_team(bot)
    teams = [with_settings(team, settings | {parameter: value}) for value in tried]
    work = [  # by seed, so that an early stop leaves every value about as many runs
        Run(family, seed + n, bots, conditions)
        for n in range(runs)
        for family in families
        for bots in teams
    ]

    def report(results: list[RunResult]) -> None:
        results.sort(key=lambda result: (families.index(result.run.family), result.run.seed))
        by_value = {
            v: [r for r in results if r.run.bots[0].settings[parameter] == v] for v in tried
        }
        by_value = {value: group for value, group in by_value.items() if group}
        for value, group in by_value.items():
            show_rates(f"{parameter} = {value}", group)
        show_errors(results)
        if csv:
            rows = [{"value": v, **csv_row(r)} for v, group in by_value.items() for r in group]
            write_csv(csv, rows)
        plot_sweep(plot, team[0].name, parameter, by_value)
        say(f"\nWrote {plot}.")

    run_and_report(scenario_task, work, jobs, report)
