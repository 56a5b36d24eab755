"""`tangent match`."""

from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import Venue, run_and_report
from tangent_lab.cli.stand_in import stand_in_options, with_stand_in
from tangent_lab.cli.teams import read_teams
from tangent_lab.cli.usage import refuse
from tangent_lab.conceded import save_conceded
from tangent_lab.errors import LabError
from tangent_lab.host.bodies import CAR_IDS
from tangent_lab.host.bots import StandIn, with_settings
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.match_file import read_match_file
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match, MatchResult
from tangent_lab.reports.figures import as_data
from tangent_lab.reports.match_report import game_line, game_row, series_figures, show_series
from tangent_lab.reports.stand_in_report import stand_in_data
from tangent_lab.reports.text import say
from tangent_lab.tasks import match_task
from tangent_lab.versions import tell_apart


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
@options.save_goals
@options.fail_under("the first-named team's goal share")
@options.json_file
@options.force
@options.settings
@stand_in_options
@options.venue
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
    fail_under: float | None,
    json_file: Path | None,
    force: bool,
    settings: dict[str, str],
    stand_in: StandIn | None,
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Play BLUE (Tangent) against ORANGE (the sparring partner).

    Each is a bot's cfg or bot.toml, or several joined by + for a mixed team.

    \b
    Examples:
      tangent match
      tangent match tangent other/bot.cfg --games 10 --delay 0-3 --loss 0.05
      tangent match tangent+other/bot.toml sparring --size 2
      tangent match --config rlbot.cfg --replay match.html
    """
    if config is None:
        first, second = read_teams([blue or "tangent", orange or "sparring"], size)
        rules = Rules()
    elif blue or size:
        raise click.UsageError("--config names the bots itself: leave out BLUE, ORANGE and --size.")
    else:
        first, second, rules = read_match_file(config)
    rules = replace(rules, overtime=overtime, mutators={**rules.mutators, **mutators})
    if "match_length" in mutators and rules.value("match_length"):
        refuse("seconds", because="--mutator match_length sets the length too")
    elif "match_length" in mutators and not (seconds or rules.value("max_score")):
        raise click.UsageError("An unlimited match needs --seconds or a max_score to end it.")
    rules = replace(rules, seconds=seconds or rules.value("match_length") or rules.seconds)
    if body:
        first = tuple(replace(bot, car_ids=(CAR_IDS[body][0],) * 2) for bot in first)
    first = with_stand_in(with_settings(first, settings), stand_in)
    first, second = tell_apart([first, second])
    series = Match(first, second, seed, False, rules, conditions, taped=bool(save_goals)).series(
        games
    )

    def log(result: MatchResult) -> None:
        record.add(game_row(result), result.match.replay)
        record.write(save_goals, partial(save_conceded, result))
        say(game_line(result))

    def report(results: list[MatchResult]) -> None:
        results.sort(key=lambda result: result.match.seed)
        rows = [game_row(result) for result in results]
        figures = as_data(series_figures(results)) | stand_in_data(results)
        record.conclude(rows, rules=asdict(rules), **figures)
        show_series(results)

    with Record(json_file, force=force, bots=first + second, conditions=conditions) as record:
        pages = record.pages(replay, range(seed, seed + games))
        series = [replace(game, replay=page) for game, page in zip(series, pages, strict=True)]
        if save_goals:
            record.claim_for_goals(save_goals)
        results = run_and_report(match_task, series, venue, report, log, bots=record.bots)
    share = series_figures(results).score.goal_share
    if fail_under is not None and (share.value if share else 0.5) < fail_under:
        raise LabError(f"The goal share is under {100 * fail_under:g}%.")
