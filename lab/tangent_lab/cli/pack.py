"""`tangent pack`."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import click

from tangent_lab.cli import options
from tangent_lab.entries.checks import check_code, check_play
from tangent_lab.entries.files import entry_files, version_of
from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_bot
from tangent_lab.host.built_in import tangent_folder
from tangent_lab.host.toml_files import read_toml
from tangent_lab.notices import notice
from tangent_lab.reports.files import check_outputs, write_whole
from tangent_lab.reports.text import say

_USUAL_NAME = {4: "Tangent.zip", 5: "Tangent-v5.zip"}


@click.command()
@click.argument("output", type=click.Path(path_type=Path), required=False)
@click.option(
    "--rlbot",
    type=click.IntRange(4, 5),
    default=4,
    show_default=True,
    metavar="VERSION",
    help="The version of RLBot that the entry is for.",
)
@options.force
def pack(output: Path | None, rlbot: int, force: bool) -> None:
    """Write the bot alone as a zip, for a tournament or a bot pack.

    It is the copy of Tangent that you are in, or else the installed one. OUTPUT is Tangent.zip,
    or Tangent-v5.zip, unless you name it.

    \b
    Examples:
      tangent pack entry.zip
      tangent pack --rlbot 5
    """
    output = output or Path(_USUAL_NAME[rlbot])
    check_outputs([output], force=force)
    folder = tangent_folder()
    read_bot(folder / "bot.cfg")  # says why, if RLBot could not read it
    files = entry_files(folder, rlbot)
    entry = _zipped(files)
    with TemporaryDirectory() as scratch:
        playable = unpacked = _unpacked(entry, Path(scratch, "entry"))
        if rlbot == 5:
            # The entry has no environment for v5's library yet, so it plays as v4's.
            playable = _unpacked(_zipped(entry_files(folder, 4)), Path(scratch, "v4"))
        try:
            check_code(unpacked, rlbot)
            check_play(playable)
        except LabError as error:
            cause = str(error).replace(str(unpacked), "Tangent").replace(str(playable), "Tangent")
            raise LabError(f"The entry from {folder} could not play. {cause}") from error
    if rlbot == 5:
        toml = folder / "v5" / "bot.toml"
        details = read_toml(toml).get("details", {})
        if blank := [key for key, detail in details.items() if not detail]:
            notice(f"For the bot pack, fill in {', '.join(blank)} in {toml}.")
    try:
        write_whole(output, entry)
    except OSError as error:
        raise LabError(f"{output} could not be written: {error.strerror}.") from error
    say(
        f"Wrote {output}: Tangent {version_of(folder)} for RLBot v{rlbot}, from {folder}. "
        f"{len(files)} files, {len(entry) / 1000:.0f} kB."
    )


def _zipped(files: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(f"Tangent/{name}", contents)
            archive.filelist[-1].external_attr = 0o644 << 16  # Else only its owner could read it.
    return data.getvalue()


def _unpacked(entry: bytes, folder: Path) -> Path:
    with ZipFile(io.BytesIO(entry)) as archive:
        archive.extractall(folder)
    return folder.resolve() / "Tangent"
