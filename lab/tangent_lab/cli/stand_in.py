"""`--stand-in OTHER --during LABEL...`, for the commands that play live opponents."""

import functools
from dataclasses import replace
from typing import Any

import click

from tangent_lab.cli.options import Command
from tangent_lab.host.bots import StandIn, read_bot
from tangent_lab.versions import Team


class _Several(click.Option):
    """Takes every word up to the next option, as click itself cannot."""

    def add_to_parser(self, parser: Any, ctx: click.Context) -> None:
        super().add_to_parser(parser, ctx)
        option = parser._long_opt[self.opts[0]]
        take = option.process

        def take_all(value: str, state: Any) -> None:
            take(value, state)
            while state.rargs and not state.rargs[0].startswith("-"):
                take(state.rargs.pop(0), state)

        option.process = take_all


def stand_in_options(command: Command) -> Command:
    """They reach the command as one `stand_in` argument, for `with_stand_in`."""

    @click.option(
        "--stand-in",
        metavar="CFG",
        help="Let this bot drive the first-named bot's cars, --during some of its play.",
    )
    @click.option(
        "--during",
        cls=_Several,
        multiple=True,
        metavar="LABEL...",
        help="The labels or roles under which the stand-in drives.",
    )
    @functools.wraps(command)
    def with_options(stand_in: str | None, during: tuple[str, ...], **given: Any) -> None:
        if bool(stand_in) != bool(during) or not all(map(str.strip, during)):
            raise click.UsageError("Give both: --stand-in CFG --during LABEL...")
        other = StandIn(read_bot(stand_in), tuple(dict.fromkeys(during))) if stand_in else None
        command(stand_in=other, **given)

    return with_options


def with_stand_in(team: Team, stand_in: StandIn | None) -> Team:
    """For the team's first bot and its copies."""
    return tuple(replace(bot, stand_in=stand_in) if bot.cfg == team[0].cfg else bot for bot in team)
