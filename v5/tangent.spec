# PyInstaller's recipe for Tangent as one executable: pyinstaller tangent.spec

from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

here = Path(SPECPATH)
home = here if (here / "src").is_dir() else here.parent  # a packed entry, or a checkout

# Rehearsal finds the meshes through their package's metadata, so it needs both.
package, meshes = "rlgym-rocket-league", "rlgym/rocket_league/sim/collision_meshes"
analysis = Analysis(
    [str(here / "main.py")],
    pathex=[str(home / "src")],
    datas=[
        (str(home / "bot.cfg"), "."),
        (str(distribution(package).locate_file(meshes)), meshes),
        *copy_metadata(package),
        *copy_metadata("rocketsim"),  # for its licence
    ],
)
EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    analysis.binaries,
    analysis.datas,
    name="Tangent",
    upx=False,
)
