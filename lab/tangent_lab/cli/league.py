"""`tangent league`."""

from itertools import combinations
from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import Venue, load_failures, run_and_report
from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_team
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match, MatchResult
from tangent_lab.reports.figures import as_data
from tangent_lab.reports.league_report import league_figures, show_league
from tangent_lab.reports.match_report import game_line, game_row
from tangent_lab.reports.text import say, warn
from tangent_lab.tasks import match_task
from tangent_lab.versions import Team, tell_apart


@click.command()
@click.argument("cfgs", nargs=-1, required=True)
@options.size(1)
@options.count("--games", 2, "Games for each pairing, changing colours after each.")
@options.seconds(Rules.seconds)
@options.seed
@options.json_file
@options.force
@options.venue
@host_options.host
def league(
    cfgs: tuple[str, ...],
    size: int,
    games: int,
    seconds: float,
    seed: int,
    json_file: Path | None,
    force: bool,
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Play a round robin, and give goal shares and ratings.

    A bot that does not load is left out. The rest play, and the exit status is then 1.

    \b
    Example:
      tangent league tangent sparring other/bot.cfg --games 4 --seconds 120
    """
    if len(cfgs) < 2:
        raise click.UsageError("A league needs at least two bots.")
    teams, absent = _entrants(cfgs, size, venue, conditions)
    for why in absent:
        warn(f"Left out: {why}")
    if len(teams) < 2:
        raise LabError("Fewer than two of the bots load.")
    matches = [
        game
        for first, second in combinations(teams, 2)
        for game in Match(first, second, seed, False, Rules(seconds), conditions).series(games)
    ]
    matches.sort(key=lambda match: match.seed)  # by round, so that an early stop is even-handed

    def log(result: MatchResult) -> None:
        record.add(game_row(result))
        say(game_line(result))

    def report(results: list[MatchResult]) -> None:
        results.sort(key=lambda result: matches.index(result.match))
        figures = league_figures(teams, results)
        record.conclude([game_row(r) for r in results], left_out=absent, **as_data(figures))
        show_league(figures)

    bots = [bot for team in teams for bot in team]
    with Record(json_file, force=force, bots=bots, conditions=conditions) as record:
        run_and_report(match_task, matches, venue, report, log, bots=record.bots, play_on=True)
    if absent:
        raise LabError("\n".join(["The league was played without every bot.", *absent]))


def _entrants(
    cfgs: tuple[str, ...], size: int, venue: Venue, conditions: Conditions
) -> tuple[list[Team], list[str]]:
    """The teams that load, and why each of the others does not."""
    teams, absent = [], []
    for cfg in cfgs:
        try:
            teams.append(read_team(cfg, size))
        except LabError as error:
            absent.append(str(error))
    if any(one == other for one, other in combinations(teams, 2)):
        raise click.UsageError("A bot is named twice.")
    bots = list({bot.cfg: bot for team in teams for bot in team}.values())
    for place, why in sorted(load_failures(bots, venue, conditions).items()):
        absent.append(why)
        teams = [team for team in teams if bots[place] not in team]
    return tell_apart(teams), absent
