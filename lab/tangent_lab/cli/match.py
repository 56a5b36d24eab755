"""`tangent match`."""

from dataclasses import replace
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.running import run_and_report
from tangent_lab.errors import LabError
from tangent_lab.host.bodies import CAR_IDS
from tangent_lab.host.bots import Bot, read_team
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.match_file import read_match_file
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match, MatchResult
from tangent_lab.reports.files import check_outputs, numbered
from tangent_lab.reports.match_report import game_line, show_series
from tangent_lab.reports.text import say
from tangent_lab.scenarios.saved import save_goal
from tangent_lab.tasks import match_task

Team = tuple[Bot, ...]


def read_sides(first: str, second: str, size: int | None) -> tuple[Team, Team]:
    """Two teams of one size: `size`, or else that of the longer line-up."""
    size = size or max(len(read_team(first)), len(read_team(second)))
    return read_team(first, size), read_team(second, size)


def with_settings(team: Team, settings: dict[str, str]) -> Team:
    """Apply `--set` to the team's first bot and its copies."""
    return tuple(bot.with_settings(settings) if bot.cfg == team[0].cfg else bot for bot in team)


@click.command()
@click.argument("blue", required=False)
@click.argument("orange", required=False)
@options.size(None)
@options.count("--games", 1, "Games to play, changing colours after each.")
@options.seconds(None)
@options.option("--overtime/--no-overtime", default=True, help="Play on after a tie.")
@click.option(
    "--config",
    type=click.Path(path_type=Path),
    help="Take the bots and mutators from an rlbot.cfg.",
)
@click.option(
    "--mutator",
    "mutators",
    multiple=True,
    callback=options.key_values,
    metavar="NAME=OPTION",
    help="Such as gravity=Low or boost_amount=Unlimited. Repeatable.",
)
@click.option(
    "--body",
    type=click.Choice(list(CAR_IDS), case_sensitive=False),
    help="Give the first-named team this hitbox, whatever its looks file says.",
)
@options.seed
@options.replay
@click.option(
    "--save-goals",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save each goal against the first-named team as a file for `tangent scenarios`.",
)
@options.force
@options.settings
@options.jobs
@host_options.host
def match(
    blue: str | None,
    orange: str | None,
    size: int | None,
    games: int,
    seconds: float | None,
    overtime: bool,
    config: Path | None,
    mutators: dict[str, str],
    body: str | None,
    seed: int,
    replay: Path | None,
    save_goals: Path | None,
    force: bool,
    settings: dict[str, str],
    jobs: int,
    conditions: Conditions,
) -> None:
    """Play BLUE (Tangent) against ORANGE (the sparring partner).

    Each is a bot's cfg, or several joined by + for a mixed team.

    \b
    Examples:
      tangent match
      tangent match tangent other/bot.cfg --games 10 --delay 0-3 --loss 0.05
      tangent match tangent+other/bot.cfg sparring --size 2
      tangent match --config rlbot.cfg --replay match.html
    """
    if config is None:
        first, second = read_sides(blue or "tangent", orange or "sparring", size)
        rules = Rules()
    elif blue or size:
        raise click.UsageError("--config names the bots itself: leave out BLUE, ORANGE and --size.")
    else:
        first, second, rules = read_match_file(config)
    rules = replace(rules, overtime=overtime, mutators={**rules.mutators, **mutators})
    rules = replace(rules, seconds=seconds or rules.value("match_length") or rules.seconds)
    if body:
        first = tuple(replace(bot, car_ids=(CAR_IDS[body][0],) * 2) for bot in first)
    opener = Match(with_settings(first, settings), second, seed, False, rules, conditions)
    pages = numbered(replay, range(seed, seed + games))
    check_outputs(pages, force=force)
    series = [replace(m, replay=page) for m, page in zip(opener.series(games), pages, strict=True)]
    if save_goals:
        if not force and any(save_goals.glob("seed*.json")):
            raise LabError(f"{save_goals} has saved goals. Choose another folder, or add --force.")
        save_goals.mkdir(parents=True, exist_ok=True)

    def on_result(result: MatchResult) -> None:
        say(game_line(result))
        if save_goals:
            for number, goal in enumerate(result.conceded[0], 1):
                name = f"seed{result.match.seed}-{number}-{goal.causes[0].replace(' ', '-')}.json"
                save_goal(save_goals / name, goal, result.match.players)

    run_and_report(match_task, series, jobs, show_series, on_result)
