"""`tangent bench`."""

from pathlib import Path

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import run_and_report
from tangent_lab.cli.teams import read_teams
from tangent_lab.host.bots import with_settings
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.link import Health
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match, MatchResult
from tangent_lab.reports.figures import tick_times
from tangent_lab.reports.match_report import seats
from tangent_lab.reports.text import show_table
from tangent_lab.tasks import match_task
from tangent_lab.versions import tell_apart

# By key in the JSON: its row in the table, and its format.
_ROWS = {
    "ticks": ("Ticks", "d"),
    "mean_ms": ("Mean, ms", ".2f"),
    "p99_ms": ("99th percentile, ms", ".2f"),
    "p999_ms": ("99.9th percentile, ms", ".2f"),
    "share_late": ("Over 8.33 ms", ".3%"),
    "startup_seconds": ("Start-up, s", ".2f"),
    "peak_memory_mb": ("Peak memory, MB", ".0f"),
    "errors": ("Errors", "d"),
}


@click.command()
@click.argument("bot", default="tangent")
@click.argument("other", default="sparring")
@options.size(None)
@options.seconds(120.0)
@options.seed
@options.json_file
@options.force
@options.settings
@host_options.host
def bench(
    bot: str,
    other: str,
    size: int | None,
    seconds: float,
    seed: int,
    json_file: Path | None,
    force: bool,
    settings: dict[str, str],
    conditions: Conditions,
) -> None:
    """Time BOT (Tangent) and OTHER (the sparring partner) in one match.

    Tick time is spent in get_output while the cars can move. Start-up runs from the launch of a
    bot's process to its first controls, less any wait for the other bots to load.

    \b
    Example:
      tangent bench tangent other/bot.cfg --seconds 300
    """
    first, second = read_teams([bot, other], size)
    first, second = tell_apart([with_settings(first, settings), second])
    match = Match(first, second, seed, False, Rules(seconds, overtime=False), conditions)

    def report(results: list[MatchResult]) -> None:
        cars = {name: _measure(seat[0].health) for name, seat in seats(results).items()}
        record.conclude(seeds=[seed], cars=cars)
        rows = [
            (title, *(format(car[key], style) for car in cars.values()))
            for key, (title, style) in _ROWS.items()
        ]
        show_table("Bench", list(cars), rows)

    with Record(json_file, force=force, bots=first + second, conditions=conditions) as record:
        run_and_report(match_task, [match], 1, report)


def _measure(health: Health) -> dict[str, float]:
    memory = max(health.memory, default=0) / 1e6
    figures = len(health.tick_seconds), *tick_times([health]), health.startup, memory, health.errors
    return dict(zip(_ROWS, figures, strict=True))
