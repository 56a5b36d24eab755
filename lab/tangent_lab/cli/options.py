"""Options that several commands share."""

import functools
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import psutil

from tangent_lab.cli.usage import refuse
from tangent_lab.host.bots import MAX_TEAM_SIZE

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


class Share(Number):
    """From 0 to 1, or a percentage: 0.9, 90% and 90 are the same."""

    def __init__(self) -> None:
        super().__init__(0, 100)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        text = str(value).strip()
        number = super().convert(text.removesuffix("%"), param, ctx)
        return number / 100 if text.endswith("%") or number > 1 else number


def key_values(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    parsed = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not (equals and key.strip()):
            raise click.BadParameter(f"{pair} is not KEY=VALUE.")
        if (key := key.strip().lower()) in parsed:
            raise click.BadParameter(f"{key} is given twice.")
        parsed[key] = value.strip()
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


def fail_under(what: str) -> Callable[[Command], Command]:
    meaning = f"Exit with status 1 if {what} is under this, such as 0.9 or 90%."
    return click.option("--fail-under", type=Share(), metavar="SHARE", help=meaning)


def venue(command: Command) -> Command:
    """Adds --jobs and --scheduler, which reach the command as one `venue` argument."""

    @functools.wraps(command)
    def with_venue(jobs: int, scheduler: str | None, **given: Any) -> None:
        if scheduler is not None:
            refuse("jobs", "replay", "bot_output", because="the cluster's workers do the playing")
        command(venue=jobs if scheduler is None else scheduler, **given)

    meaning = "Play on the Dask cluster of this scheduler, instead of on this machine."
    return jobs(click.option("--scheduler", metavar="ADDRESS", help=meaning)(with_venue))


search_seed = option(
    "--seed", type=click.IntRange(min=0), default=0, metavar="N", help="Of every draw."
)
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
episode_seconds = click.option(
    "--seconds",
    type=Number(1, 600),
    help="The longest that an episode lasts.  [default: each duel's own]",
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
save_goals = click.option(
    "--save-goals",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save each goal against the first-named team as a file for `tangent scenarios`.",
)
bystander = click.option(
    "--bystander",
    is_flag=True,
    help="Park an opponent in a far corner, for a bot that fails without one.",
)
csv = click.option("--csv", type=click.Path(path_type=Path), help="Write a row for every run.")
json_file = click.option(
    "--json",
    "json_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the results as data, with the command, seeds, conditions and bots' versions.",
)
force = click.option("--force", is_flag=True, help="Overwrite output files that exist.")
