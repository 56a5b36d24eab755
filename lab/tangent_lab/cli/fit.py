"""`tangent fit`."""

from importlib import import_module

import click

from tangent_lab.errors import LabError
from tangent_lab.host.built_in import tangent_folder, use_clones_code

_FITS = {
    "carry": "tangent_lab.cli.fit_mechanics",
    "flicks": "tangent_lab.cli.fit_mechanics",
    "gather": "tangent_lab.cli.fit_mechanics",
    "judge": "tangent_lab.cli.fit_judge",
    "kickoffs": "tangent_lab.cli.fit_kickoffs",
    "run-ups": "tangent_lab.cli.fit_kickoffs",
    "turns": "tangent_lab.cli.fit_mechanics",
    "value": "tangent_lab.cli.fit_value",
}


class _Fits(click.Group):
    """The searches run the bot's code in this process, so that is imported only once it is settled
    whose: the clone's that the user is in.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_FITS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _FITS:
            return None
        use_clones_code()
        try:
            module = import_module(_FITS[cmd_name])
        except Exception as error:
            raise LabError(_why_not(error)) from error
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command


def _why_not(error: Exception) -> str:
    folder = tangent_folder()
    if empty := [path for path in folder.glob("src/tangent/*/*.py") if not path.stat().st_size]:
        return (
            f"{empty[0]} is empty: a shell's > empties a file before the command starts. "
            "Bring it back with `git restore`, and adopt a table with --write."
        )
    return f"The search did not load, with the bot in {folder}: {type(error).__name__}: {error}"


@click.group(cls=_Fits)
def fit() -> None:
    """Make one of the bot's tables again, for the clone that you are in.

    The table is printed as source. --write adopts it instead, by replacing its file in one step.
    Ctrl+C ends a search with the best so far.

    \b
    Examples:
      tangent fit carry --generations 5
      tangent fit flicks --write
    """
