"""`tangent sweep`."""

from itertools import groupby
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import Venue, load_failures, run_and_report
from tangent_lab.cli.teams import read_contests, read_teams
from tangent_lab.cli.usage import refuse
from tangent_lab.duels.duel import Duel
from tangent_lab.duels.run import DuelResult, DuelRun
from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot, team_name, with_settings
from tangent_lab.host.conditions import Conditions
from tangent_lab.reports.duel_report import duel_data, duel_row, show_nets
from tangent_lab.reports.files import Row, check_picture
from tangent_lab.reports.scenario_report import scenario_data, scenario_row, show_rates
from tangent_lab.reports.sweep_plot import Played, plot_sweep
from tangent_lab.reports.text import say
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.run import Run
from tangent_lab.tasks import EpisodeResult, episode_task
from tangent_lab.tuning.parameters import find_parameters, read_parameters, spread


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
@options.option("--opponent", default="sparring", metavar="CFG", help="In duels.")
@options.size(None)
@options.count("--runs", 20, "Runs of each name at each value, on the same seeds.")
@options.seed
@options.option("--plot", type=click.Path(path_type=Path), default="sweep.png", help="The picture.")
@options.csv
@options.bystander
@options.json_file
@options.force
@options.settings
@options.venue
@host_options.host
def sweep(
    parameter: str,
    names: tuple[str, ...],
    values: str | None,
    steps: int,
    bot: str,
    opponent: str,
    size: int | None,
    runs: int,
    seed: int,
    plot: Path,
    csv: Path | None,
    bystander: bool,
    json_file: Path | None,
    force: bool,
    settings: dict[str, str],
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Vary one PARAMETER over the scenarios and duels NAMES, and plot each measure.

    \b
    Examples:
      tangent sweep time_cost still rolling --runs 50
      tangent sweep rehearsal_ticks aerial --values 100,300,900 --plot budget.png
      tangent sweep time_cost carry fifty --opponent other/bot.cfg --size 2 --runs 100
    """
    parameter = parameter.lower()
    if parameter in settings:
        raise click.UsageError(f"--set fixes {parameter}, which is to be swept.")
    check_picture(plot)
    team, opponents = read_teams([bot, opponent], size)
    team = with_settings(team, settings)
    duels, families = read_contests(names, team, bystander=bystander)
    contests: list[Family | Duel] = [*families, *duels]

    def value_of(result: EpisodeResult) -> str:
        return result.run.bots[0].settings[parameter]

    def row(result: EpisodeResult) -> Row:
        columns = duel_row(result) if isinstance(result, DuelResult) else scenario_row(result)
        return {"value": value_of(result), **columns}

    def order(result: EpisodeResult) -> tuple[int, ...]:
        run = result.run
        contest = run.duel if isinstance(run, DuelRun) else run.family
        return tried.index(value_of(result)), places[contest.name], run.seed

    def report(results: list[EpisodeResult]) -> None:
        results.sort(key=order)
        by_value = {value: Played.of(list(group)) for value, group in groupby(results, value_of)}
        figures = {v: scenario_data(p.runs) | duel_data(p.duels) for v, p in by_value.items()}
        record.conclude([row(result) for result in results], parameter=parameter, values=figures)
        for value, played in by_value.items():
            if played.runs:
                show_rates(f"{parameter} = {value}", played.runs)
            if played.duels:
                show_nets(f"{parameter} = {value}, v {team_name(opponents)}", played.duels)
        record.write(plot, lambda path: plot_sweep(path, team[0].name, parameter, by_value))

    places = {contest.name: place for place, contest in enumerate(contests)}
    everyone = team + opponents if duels else team
    with Record(
        json_file, csv, force=force, bots=everyone, conditions=conditions, contests=contests
    ) as record:
        record.claim(plot)
        tried = _values(team[0], parameter, values, steps)
        teams = [with_settings(team, {parameter: value}) for value in tried]
        for why in load_failures([bots[0] for bots in teams], venue, conditions).values():
            raise LabError(why)
        say(f"Sweeping {parameter} of {team[0].name} ({team[0].cfg}) over {', '.join(tried)}.")
        work = [  # by seed, so that an early stop leaves every value about as many runs
            DuelRun(contest, seed + n, bots, opponents, conditions)
            if isinstance(contest, Duel)
            else Run(contest, seed + n, bots, conditions)
            for n in range(runs)
            for contest in contests
            for bots in teams
        ]
        run_and_report(
            episode_task, work, venue, report, lambda r: record.add(row(r)), bots=record.bots
        )
    say(f"\nWrote {plot}.")


def _values(bot: Bot, name: str, typed: str | None, steps: int) -> list[str]:
    if typed is not None:
        refuse("steps", because="--values names the values")
        if not (values := list(dict.fromkeys(filter(None, map(str.strip, typed.split(",")))))):
            raise click.UsageError("--values names no value.")
        return values
    [parameter] = find_parameters(read_parameters(bot), [name])
    if isinstance(parameter.default, bool):
        refuse("steps", because=f"{name} is only on or off")
    return spread(parameter, steps)
