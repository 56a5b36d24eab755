"""`tangent settings`."""

from pathlib import Path

import click
from rich import box
from rich.table import Table

from tangent_lab.cli import options
from tangent_lab.cli.record import Record
from tangent_lab.cli.teams import read_teams
from tangent_lab.reports.text import console, printable, say
from tangent_lab.tuning.parameters import Parameter, read_parameters


@click.command()
@click.argument("bot", default="tangent")
@options.json_file
@options.force
def settings(bot: str, json_file: Path | None, force: bool) -> None:
    """List every setting of BOT, with its meaning, range and default.

    BOT is a copy or a git revision of Tangent, and by default the one that you are in. Each
    setting is a key for [Bot Parameters] in its cfg, and for --set.

    \b
    Examples:
      tangent settings
      tangent settings HEAD~5 --json settings.json
    """
    [[named]] = read_teams([bot], 1)
    with Record(json_file, force=force, bots=[named]) as record:
        parameters = sorted(read_parameters(named).values())
        record.conclude(settings=[parameter._asdict() for parameter in parameters])
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for title in ("Setting", "Default", "Range"):
            table.add_column(title, no_wrap=True)
        table.add_column("Meaning", overflow="fold")
        for parameter in parameters:
            cells = parameter.name, parameter.default, _range(parameter), parameter.meaning
            table.add_row(*map(printable, cells))
        say(f"The settings of {named.name}. Goals are the unit of worth: 1 scores, -1 concedes.\n")
        console().print(table)


def _range(parameter: Parameter) -> str:
    if isinstance(parameter.default, bool):
        return "True or False"
    return f"{parameter.low:.10g} to {parameter.high:.10g} {parameter.unit}"
