"""The host's conditions, as options of every command that plays."""

import functools
import re
from dataclasses import fields
from typing import Any

import click

from tangent_lab.cli.options import Command, Number, option
from tangent_lab.cli.usage import given
from tangent_lab.host.conditions import LIKE_THE_GAME, SHAPING_PLAY, TICK_RATE, Conditions


def _delay(_: click.Context, __: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-3])(?:\s*(?:-|\.\.)\s*([0-3]))?", text.strip())
    if not found:
        raise click.BadParameter(f"{text} is not 0, 1, 2 or 3, or a range such as 0-3.")
    low, high = sorted((int(found[1]), int(found[2] or found[1])))
    return low, high


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


_HOST_OPTIONS = (
    option(
        "--delay",
        default="1",
        callback=_delay,
        metavar="TICKS",
        help="Ticks before controls act: 0 to 3, or a range to vary in, such as 0-3.",
    ),
    option(
        "--loss",
        type=Number(*SHAPING_PLAY["loss"]),
        default=0.0,
        help="Share of packets that bots miss.",
    ),
    option(
        "--tick-rate",
        type=click.IntRange(*SHAPING_PLAY["tick_rate"]),
        default=TICK_RATE,
        metavar="HZ",
        help="Most packets a second.",
    ),
    option(
        "--skew",
        type=Number(*SHAPING_PLAY["skew"]),
        default=0.0,
        help="Share by which boost, jump and hit strength are off, without bots being told.",
    ),
    option(
        "--fps",
        type=click.IntRange(*SHAPING_PLAY["fps"]),
        default=TICK_RATE,
        metavar="N",
        help="The game's frame rate. Packets and controls pass only on its slightly uneven frames.",
    ),
    option(
        "--prediction-error",
        type=Number(*SHAPING_PLAY["prediction_error"]),
        default=0.0,
        help="Share by which the predicted ball's bounce, grip and drag are off.",
    ),
    option(
        "--debounce",
        type=click.IntRange(*SHAPING_PLAY["debounce"]),
        default=0,
        metavar="TICKS",
        help="Ticks by which has_wheel_contact lags, except at a jump.",
    ),
    option(
        "--like-game",
        is_flag=True,
        help=f"Default to {' '.join(f'{_flag(k)} {v}' for k, v in LIKE_THE_GAME.items())}.",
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
    def with_conditions(**values: Any) -> None:
        if values.pop("like_game"):
            values |= {name: value for name, value in LIKE_THE_GAME.items() if not given(name)}
        conditions = Conditions(**{part.name: values.pop(part.name) for part in fields(Conditions)})
        command(conditions=conditions, **values)

    decorated: Command = with_conditions
    for add_option in reversed(_HOST_OPTIONS):
        decorated = add_option(decorated)
    return decorated


def typed_conditions() -> frozenset[str]:
    """Those that the running command was given, even at their default values."""
    return frozenset(filter(given, SHAPING_PLAY))


def host_arguments(conditions: Conditions) -> list[str]:
    """The options that would give the same play again."""
    words = []
    for name in SHAPING_PLAY:
        if (value := getattr(conditions, name)) != getattr(Conditions, name) or given(name):
            words += [_flag(name), "-".join(map(str, value)) if name == "delay" else str(value)]
    return words
