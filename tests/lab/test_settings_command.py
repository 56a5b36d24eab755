import json
import shutil

from tangent.tuning import PARAMETERS
from tests.lab.helpers import ROOT


def test_every_setting_is_listed_with_its_default_range_and_meaning(tangent, tmp_path):
    lines = [" ".join(line.split()) for line in tangent("settings", "--json=s.json").splitlines()]
    assert "rehearsal_ticks 210 50 to 2000 ticks physics ticks simulated per frame" in lines
    assert "draw True True or False draw the plan" in lines
    listed = json.loads((tmp_path / "s.json").read_text())["settings"]
    assert listed == [PARAMETERS[name]._asdict() for name in sorted(PARAMETERS)]


def test_in_a_clone_the_settings_are_the_clones(tangent, tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src")
    for name in ("bot.cfg", "appearance.cfg", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    tuning = tmp_path / "src" / "tangent" / "tuning.py"
    tuning.write_text(tuning.read_text().replace("draw the plan", "[bold]paint it"))
    assert "[bold]paint it" in tangent("settings")


def test_another_bot_is_said_not_to_be_tangent(tangent):
    assert "not a copy of Tangent" in tangent("settings", "idle", code=1)
