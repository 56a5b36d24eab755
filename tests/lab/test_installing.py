"""The product outside the checkout: a tournament entry, a wheel and a git URL."""

import shutil
import subprocess
import sys
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest

from tangent_lab.host.bots import read_bot
from tangent_lab.host.remote import BotPool
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.run import Run, play_run
from tests.lab.helpers import ROOT, row

pytestmark = pytest.mark.skipif(not shutil.which("uv"), reason="needs uv, to build environments")

# These have no wheels, so they must be pure Python.
SOURCE_ONLY = ("rlbot", "docopt", "rlgym-rocket-league", "rlgym-api")
SCAN = """
import sys
from rlbot.parsing.directory_scanner import scan_directory_for_bot_configs
(bundle,) = scan_directory_for_bot_configs(sys.argv[1])
print(bundle.name, bundle.get_missing_python_packages(), bool(bundle.get_logo_file()))
"""


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def fresh_environment(folder, *requirements):
    """Returns the folder of its programs."""
    run(folder, "uv", "venv", "--python", sys.executable, "env")
    run(folder, "uv", "pip", "install", "--python", folder / "env", *requirements)
    return folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")


def drive(bot):
    """Where the car goes in one scenario."""
    path = []
    with BotPool() as pool:
        result = play_run(
            Run(find_families(["bouncing"])[0], 0, (bot,)),
            pool,
            lambda frame: path.append(bytes(frame.packet.game_cars[0].physics)),
        )
    assert result.errors == 0, result.first_error
    return path


def test_the_entry_plays_as_the_checkout_does_with_only_its_requirements(
    tangent, tmp_path, monkeypatch
):
    tangent("pack")
    unpacked = tmp_path / "Mes bots é ロケット"
    with ZipFile("Tangent.zip") as archive:
        names = archive.namelist()
        archive.extractall(unpacked)
    assert not [n for n in names if "tangent_lab" in n or "pycache" in n or "tests/" in n]
    assert sorted(n for n in names if n.endswith(".cfg")) == [
        "Tangent/appearance.cfg",
        "Tangent/bot.cfg",
    ]
    programs = fresh_environment(tmp_path, "-r", unpacked / "Tangent" / "requirements.txt")
    assert run(tmp_path, programs / "python", "-c", SCAN, unpacked).strip() == "Tangent [] True"

    rehearsed = drive(read_bot("tangent"))
    assert rehearsed != drive(read_bot("tangent").with_settings({"rehearsal": False}))
    # The entry's process runs in the fresh environment, and is lent only the host's own code.
    shutil.copytree(ROOT / "lab" / "tangent_lab", tmp_path / "host" / "tangent_lab")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "host"))
    monkeypatch.setattr(sys, "executable", str(programs / "python"))
    assert drive(read_bot(unpacked / "Tangent" / "bot.cfg")) == rehearsed


@pytest.mark.parametrize(("folder", "python"), [(".", "3.11"), ("v5", "3.12")])
def test_every_requirement_resolves_for_windows_with_no_compiler(tmp_path, folder, python):
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", python)
    requirements = ROOT / folder / "requirements.txt"
    command = ("uv", "pip", "compile", requirements, *target, "--only-binary", ":all:")
    from_source = [word for name in SOURCE_ONLY for word in ("--no-binary", name)]
    assert "rocketsim==" in run(tmp_path, *command, *from_source)
    for name in SOURCE_ONLY:
        assert "Tag: py3-none-any" in distribution(name).read_text("WHEEL")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_lab_plays_a_match_and_packs_outside_the_checkout(tmp_path, source):
    if source == "wheel":
        run(tmp_path, "uv", "build", ROOT, "--out-dir", tmp_path)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("not a git checkout")
    match = ("match", "--seconds", "1", "--no-overtime", "--replay", "game.html")
    lab = fresh_environment(tmp_path, package) / "tangent"
    output = run(tmp_path, lab, *match)
    assert row(output, "Cars") == ["Tangent", "Sparring partner"]
    assert row(output, "Errors") == ["0", "0"]
    assert (tmp_path / "game.html").exists()
    run(tmp_path, lab, "pack", "--rlbot", "5")
    with ZipFile(tmp_path / "Tangent-v5.zip") as entry:
        assert {"Tangent/tangent_v5/agent.py", "Tangent/src/tangent/world.py"} < {*entry.namelist()}
