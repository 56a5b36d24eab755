"""The `tangent` command line."""

import io
import signal
import sys
from importlib import import_module
from typing import Any

import click

from tangent_lab.cli.usage import COMMAND_LINE, refuse_repeats
from tangent_lab.errors import LabError
from tangent_lab.host.built_in import use_clones_code

# Each command is imported only when it is used, since some need slow libraries.
_COMMANDS = {
    "match": "tangent_lab.cli.match",
    "scenarios": "tangent_lab.cli.scenarios",
    "duels": "tangent_lab.cli.duels",
    "compare": "tangent_lab.cli.compare",
    "leaks": "tangent_lab.cli.leaks",
    "league": "tangent_lab.cli.league",
    "bench": "tangent_lab.cli.bench",
    "results": "tangent_lab.cli.results",
    "calibrate": "tangent_lab.cli.calibrate",
    "settings": "tangent_lab.cli.settings",
    "sweep": "tangent_lab.cli.sweep",
    "tune": "tangent_lab.cli.tune",
    "fit": "tangent_lab.cli.fit",
    "play": "tangent_lab.cli.play",
    "pack": "tangent_lab.cli.pack",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(_COMMANDS[cmd_name]), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        ctx.meta[COMMAND_LINE] = list(args)
        if args[0] == "calibrate":  # it runs the planner in this process
            use_clones_code()
        name, command, words = super().resolve_command(ctx, args)
        if command is not None:
            refuse_repeats(command, words, ctx)
        return name, command, words

    def invoke(self, ctx: click.Context) -> Any:
        from tangent_lab.reports.text import printable

        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when a pipe's reader has gone
        except (LabError, OSError) as error:
            raise click.ClickException(printable(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tangent")
def main() -> None:
    """Play and measure RLBot v4 and v5 bots without the game.

    Wherever a command takes a bot, give the path of its cfg or bot.toml, or "tangent",
    "sparring" or "idle".
    """
    for number in signal.Signals:  # keep results, as on Ctrl+C; but under nohup, play on
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot encode every name
