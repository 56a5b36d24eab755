"""`tangent play`."""

import shutil
import subprocess
import sys
from pathlib import Path

import click
from rlbot.matchconfig.conversions import read_match_config_from_file

from tangent_lab.errors import LabError
from tangent_lab.host.built_in import tangent_folder
from tangent_lab.host.cfg_files import explained


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), default=tangent_folder)
def play(folder: Path) -> None:
    """Start the rlbot.cfg in FOLDER (Tangent's own) in the real game.

    This hands over to rlbot's runner, which starts Rocket League if it is not running.

    \b
    Example:
      tangent play
    """
    config = folder if folder.name == "rlbot.cfg" else folder / "rlbot.cfg"
    with explained(config):
        read_match_config_from_file(config.absolute())
    if sys.platform != "win32" and not shutil.which("steam"):
        raise LabError(
            "This machine cannot start Rocket League: RLBot v4 needs Windows, or Steam with the "
            "game's old native build. `tangent match` plays without the game."
        )
    runner = [sys.executable, "-c", "from rlbot import runner; runner.main()"]
    raise SystemExit(subprocess.run(runner, cwd=config.parent, check=False).returncode)
