"""`tangent bench`."""

import click

from tangent_lab.cli import host_options, options
from tangent_lab.cli.match import read_sides, with_settings
from tangent_lab.cli.running import run_and_report
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match, MatchResult
from tangent_lab.reports.figures import tick_times
from tangent_lab.reports.match_report import Seat, seats, show_errors
from tangent_lab.reports.text import show_table
from tangent_lab.tasks import match_task


@click.command()
@click.argument("bot", default="tangent")
@click.argument("other", default="sparring")
@options.size(None)
@options.seconds(120.0)
@options.seed
@options.settings
@host_options.host
def bench(
    bot: str,
    other: str,
    size: int | None,
    seconds: float,
    seed: int,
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
    first, second = read_sides(bot, other, size)
    rules = Rules(seconds, overtime=False)
    match = Match(with_settings(first, settings), second, seed, False, rules, conditions)
    run_and_report(match_task, [match], 1, _show_bench)


def _show_bench(results: list[MatchResult]) -> None:
    cars = seats(results)
    columns = [_measure(seat) for seat in cars.values()]
    show_table("Bench", list(cars), [(key, *(c[key] for c in columns)) for key in columns[0]])
    show_errors(cars)


def _measure(seat: Seat) -> dict[str, str]:
    health = seat[0].health
    times = tick_times([health])
    return {
        "Ticks": str(len(health.tick_seconds)),
        "Mean, ms": f"{times.mean:.2f}",
        "99th percentile, ms": f"{times.p99:.2f}",
        "99.9th percentile, ms": f"{times.p999:.2f}",
        "Over 8.33 ms": f"{times.late:.3%}",
        "Start-up, s": f"{health.startup:.2f}",
        "Peak memory, MB": f"{max(health.memory, default=0) / 1e6:.0f}",
        "Errors": str(health.errors),
    }
