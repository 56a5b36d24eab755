"""Options that several commands share."""

import functools
import math
import re
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

import click
import psutil

from tangent_lab.host.bots import MAX_TEAM_SIZE
from tangent_lab.host.conditions import TICK_RATE, Conditions

Command = Callable[..., None]
MAX_SECONDS = 6 * 3600
MAX_COUNT = 10_000


class Number(click.FloatRange):
    """A range that "nan" is not in."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


def _delay(_: click.Context, __: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-3])(?:\s*(?:-|\.\.)\s*([0-3]))?", text.strip())
    if not found:
        raise click.BadParameter(f"{text} is not 0, 1, 2 or 3, or a range such as 0-3.")
    low, high = sorted((int(found[1]), int(found[2] or found[1])))
    return low, high


def key_values(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    parsed = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not (equals and key.strip()):
            raise click.BadParameter(f"{pair} is not KEY=VALUE.")
        parsed[key.strip().lower()] = value.strip()
    return parsed


def _cores() -> int:
    process = psutil.Process()
    return len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count()


def option(*names: str, **settings: Any) -> Callable[[Command], Command]:
    """An option whose help shows its default."""
    return click.option(*names, **{"show_default": True, **settings})


def count(name: str, default: int, meaning: str) -> Callable[[Command], Command]:
    return option(
        name, type=click.IntRange(1, MAX_COUNT), default=default, metavar="N", help=meaning
    )


def seconds(default: float | None) -> Callable[[Command], Command]:
    meaning = "Length of a game." if default else "Length of a game.  [default: 300]"
    return option("--seconds", type=Number(1, MAX_SECONDS), default=default, help=meaning)


def size(default: int | None) -> Callable[[Command], Command]:
    sizes = click.IntRange(1, MAX_TEAM_SIZE)
    return option("--size", type=sizes, default=default, metavar="N", help="Cars a team.")


seed = option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Seed of the first game or run; each later one takes the next.",
)
jobs = option(
    "--jobs",
    type=click.IntRange(1, 60),
    default=lambda: min(60, _cores()),
    show_default="every core",
    metavar="N",
    help="How many to play at once.",
)
settings = click.option(
    "--set",
    "settings",
    multiple=True,
    callback=key_values,
    metavar="KEY=VALUE",
    help="Override one of the first-named bot's [Bot Parameters]. Repeatable.",
)
bot = option(
    "--bot", default="tangent", metavar="CFG", help="The bot to test, or A+B for a mixed team."
)
replay = click.option(
    "--replay",
    type=click.Path(path_type=Path),
    metavar="FILE.html",
    help="Write a page that plays it back; with several games or runs, a page for each.",
)
bystander = click.option(
    "--bystander",
    is_flag=True,
    help="Park an opponent in a far corner, for a bot that fails without one.",
)
csv = click.option("--csv", type=click.Path(path_type=Path), help="Write a row for every run.")
force = click.option("--force", is_flag=True, help="Overwrite output files that exist.")

_HOST_OPTIONS = (
    option(
        "--delay",
        default="1",
        callback=_delay,
        metavar="TICKS",
        help="Ticks before controls act: 0 to 3, or a range to vary in, such as 0-3.",
    ),
    option("--loss", type=Number(0, 0.9), default=0.0, help="Share of packets that bots miss."),
    option(
        "--tick-rate",
        type=click.IntRange(1, TICK_RATE),
        default=TICK_RATE,
        metavar="HZ",
        help="Most packets a second.",
    ),
    option(
        "--skew",
        type=Number(0, 0.5),
        default=0.0,
        help="Share by which boost, jump and hit strength are off, without bots being told.",
    ),
    option("--real-time", is_flag=True, help="Follow the wall clock: a slow bot misses frames."),
    option(
        "--timeout",
        type=Number(0.1, 86400),
        default=Conditions.timeout,
        help="Seconds in one tick after which a bot has hung.",
    ),
    option("--bot-output", is_flag=True, help="Show what the bots print."),
)


def host(command: Command) -> Command:
    """Adds the host's options, which reach the command as one `conditions` argument."""

    @functools.wraps(command)
    def with_conditions(**given: Any) -> None:
        conditions = Conditions(**{part.name: given.pop(part.name) for part in fields(Conditions)})
        command(conditions=conditions, **given)

    decorated: Command = with_conditions
    for add_option in reversed(_HOST_OPTIONS):
        decorated = add_option(decorated)
    return decorated


def host_arguments(conditions: Conditions) -> list[str]:
    """The options that would give the same play again."""
    usual, (low, high) = Conditions(), conditions.delay
    words = [] if conditions.delay == usual.delay else ["--delay", f"{low}-{high}"]
    for name in ("loss", "tick_rate", "skew"):
        if getattr(conditions, name) != getattr(usual, name):
            words += [f"--{name.replace('_', '-')}", str(getattr(conditions, name))]
    return words
