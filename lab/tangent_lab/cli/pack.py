"""`tangent pack`."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import click

from tangent_lab.cli import options
from tangent_lab.entries import entry_files, read_toml, version_of
from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.built_in import tangent_folder
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.notices import notice
from tangent_lab.reports.files import check_outputs
from tangent_lab.reports.text import say


@click.command()
@click.argument("output", type=click.Path(path_type=Path), default="Tangent.zip")
@click.option(
    "--rlbot",
    type=click.IntRange(4, 5),
    default=4,
    show_default=True,
    metavar="VERSION",
    help="The version of RLBot that the entry is for.",
)
@options.force
def pack(output: Path, rlbot: int, force: bool) -> None:
    """Write the bot alone as a zip, for a tournament or a bot pack.

    It is the copy of Tangent that you are in, or else the installed one.

    \b
    Examples:
      tangent pack entry.zip
      tangent pack --rlbot 5
    """
    check_outputs([output], force=force)
    folder = tangent_folder()
    files = entry_files(folder, rlbot)
    with BotPool() as pool:  # In a match, a bad cfg or setting would fail quietly.
        Session([Player(read_bot(folder / "bot.cfg"), 0)], Rules(), Conditions(), 0, pool).finish()
    if rlbot == 5:
        toml = folder / "v5" / "bot.toml"
        details = read_toml(toml).get("details", {})
        if blank := [key for key, detail in details.items() if not detail]:
            notice(f"For the bot pack, fill in {', '.join(blank)} in {toml}.")
    with ZipFile(output, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(f"Tangent/{name}", data)
    say(
        f"Wrote {output}: Tangent {version_of(folder)} for RLBot v{rlbot}, from {folder}. "
        f"{len(files)} files, {output.stat().st_size / 1000:.0f} kB."
    )
