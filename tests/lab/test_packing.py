"""`tangent pack` writes an entry that can play, or leaves things as they were and says why."""

import errno
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.lab.helpers import ROOT


@pytest.fixture(autouse=True)
def clone(tangent, tmp_path):
    for folder in ("src", "v5"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns(".*"))
    for name in ("bot.cfg", "appearance.cfg", "logo.png", "requirements.txt", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)


def edit(name, old, new):
    data = Path(name).read_bytes()
    assert old in data
    Path(name).write_bytes(data.replace(old, new, 1))


@pytest.mark.parametrize(
    ("rlbot", "name", "old", "new", "message"),
    [
        (4, "src/tangent/search/rehearsing.py", b"class ", b"clas ", "rehearsing.py is not valid"),
        (5, "v5/tangent_v5/agent.py", b"class ", b"clas ", "agent.py is not valid"),
        (5, "v5/tangent_v5/agent.py", b"import PacketReader", b"import Pack", "does not import"),
        (4, "src/tangent/world.py", b"\nclass ", b"\nimport scipy\nclass ", "imports scipy"),
        (4, "src/bot.py", b"return controller_state", b"return absent", "NameError"),
        (5, "v5/match.toml", b"[match]", b"[match", "match.toml is not TOML"),
        (5, "v5/bot.toml", b'"loadout.toml', b'"looks.toml', "looks.toml, which is missing"),
        (5, "bot.cfg", b"name = Tangent", b"name = Tang\xe9nt", "is not UTF-8"),
        (4, "bot.cfg", b"./logo.png", b"../logo.png", "cannot hold"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_entry_that_could_not_play_is_not_written(tangent, rlbot, name, old, new, message):
    edit(name, old, new)
    assert message in tangent("pack", "--rlbot", rlbot, code=1)
    assert not list(Path().glob("*.zip"))


def test_each_version_has_a_zip_of_its_own_with_what_was_added_or_renamed(tangent):
    Path("looks").mkdir()
    Path("appearance.cfg").rename("looks/mine.cfg")
    edit("bot.cfg", b"./appearance.cfg", b"./looks/mine.cfg")
    Path("src/helper.py").write_text("PACE = 1\n")
    edit("src/tangent/world.py", b"\nclass ", b"\nimport helper\nclass ")
    tangent("pack")
    tangent("pack", "--rlbot", 5)
    with ZipFile("Tangent.zip") as four, ZipFile("Tangent-v5.zip") as five:
        assert {"Tangent/src/helper.py", "Tangent/looks/mine.cfg"} < {*four.namelist()}
        assert {"Tangent/src/helper.py", "Tangent/main.py"} < {*five.namelist()}
        modes = {file.external_attr >> 16 for file in four.infolist() + five.infolist()}
        assert modes == {0o644}


def test_a_full_disk_leaves_the_old_zip(tangent, monkeypatch):
    def fill_up(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("keep.zip").write_text("good")
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert "keep.zip could not be written: No space" in tangent(
        "pack", "keep.zip", "--force", code=1
    )
    assert [path.read_text() for path in Path().glob("*keep.zip*")] == ["good"]
