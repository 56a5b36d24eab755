"""`tangent pack`."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import click

import tangent
from tangent_lab.cli import options
from tangent_lab.host.bots import read_bot
from tangent_lab.host.built_in import tangent_folder
from tangent_lab.reports.files import check_outputs
from tangent_lab.reports.text import say

_TOP_FILES = ("bot.cfg", "appearance.cfg", "logo.png", "requirements.txt", "src/bot.py")


@click.command()
@click.argument("output", type=click.Path(path_type=Path), default="Tangent.zip")
@options.force
def pack(output: Path, force: bool) -> None:
    """Write the bot alone as a zip, for a tournament or the RLBotPack.

    \b
    Example:
      tangent pack entry.zip
    """
    check_outputs([output], force=force)
    read_bot("tangent")  # an entry whose cfg RLBot cannot read would just not be listed
    package = tangent_folder() / "src" / "tangent"
    package = package if package.is_dir() else Path(tangent.__file__).parent
    files = {name: tangent_folder() / name for name in _TOP_FILES}
    for path in sorted(package.rglob("*")):
        inner = path.relative_to(package)
        if path.is_file() and not any(
            part.startswith((".", "__pycache__")) for part in inner.parts
        ):
            files[f"src/tangent/{inner.as_posix()}"] = path
    contents = {name: path.read_bytes() for name, path in files.items()}  # before overwriting
    with ZipFile(output, "w", ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(f"Tangent/{name}", data)
    say(f"Wrote {output}: {len(files)} files, {output.stat().st_size / 1000:.0f} kB.")
