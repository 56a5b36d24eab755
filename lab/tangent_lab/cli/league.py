"""`tangent league`."""

from itertools import combinations

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.running import run_and_report
from tangent_lab.host.bots import read_team
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match, MatchResult
from tangent_lab.reports.league_report import show_league
from tangent_lab.reports.match_report import game_line
from tangent_lab.reports.text import say
from tangent_lab.tasks import match_task


@click.command()
@click.argument("cfgs", nargs=-1, required=True)
@options.size(1)
@options.count("--games", 2, "Games for each pairing, changing colours after each.")
@options.seconds(Rules.seconds)
@options.seed
@options.jobs
@host_options.host
def league(
    cfgs: tuple[str, ...],
    size: int,
    games: int,
    seconds: float,
    seed: int,
    jobs: int,
    conditions: Conditions,
) -> None:
    """Play a round robin, and give goal shares and ratings.

    \b
    Example:
      tangent league tangent sparring other/bot.cfg --games 4 --seconds 120
    """
    teams = [read_team(cfg, size) for cfg in cfgs]
    if len(teams) < 2:
        raise click.UsageError("A league needs at least two bots.")
    if any(one == other for one, other in combinations(teams, 2)):
        raise click.UsageError("A bot is named twice.")
    matches = [
        game
        for first, second in combinations(teams, 2)
        for game in Match(first, second, seed, False, Rules(seconds), conditions).series(games)
    ]
    matches.sort(key=lambda match: match.seed)  # by round, so that an early stop is even-handed

    def report(results: list[MatchResult]) -> None:
        show_league(teams, sorted(results, key=lambda result: matches.index(result.match)))

    run_and_report(match_task, matches, jobs, report, lambda result: say(game_line(result)))
