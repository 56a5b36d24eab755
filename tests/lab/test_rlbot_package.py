"""The checkout and its entries as RLBot sees them: for v4, through its own scanner and loader."""

import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from matplotlib.image import imread
from rlbot.matchconfig.conversions import read_match_config_from_file
from rlbot.parsing.bot_config_bundle import get_bot_config_bundle
from rlbot.parsing.directory_scanner import scan_directory_for_bot_configs

from tangent.frontends import probe
from tangent.frontends.settings import read_settings_file
from tests.lab.helpers import ROOT

LOAD = """
import sys
from rlbot.utils.class_importer import import_agent
print(import_agent(sys.argv[1]).get_loaded_class().__name__, "tangent_lab" in sys.modules)
"""


def unpacked(tangent, folder, *options):
    output = tangent("pack", folder / "entry.zip", *options)
    with ZipFile(folder / "entry.zip") as archive:
        archive.extractall(folder / "unpacked")
    return folder / "unpacked" / "Tangent", " ".join(output.split())


def toml(path):
    return tomllib.loads(path.read_text())


def requirements(folder):
    lines = (folder / "requirements.txt").read_text().splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def test_a_scan_lists_one_bot_with_its_details_logo_and_octane():
    (bundle,) = scan_directory_for_bot_configs(str(ROOT))
    config = bundle.base_agent_config
    assert bundle.name == "Tangent"
    assert config.get("Locations", "maximum_tick_rate_preference") == 120
    assert config.get("Details", "description") and "1v1" in config.get("Details", "tags")
    assert imread(bundle.get_logo_file()).shape[:2] == (300, 400)
    assert [bundle.generate_loadout_config(0, team).car_id for team in (0, 1)] == [23, 23]


def test_rlbots_requirements_check_finds_nothing_to_install():
    bundle = get_bot_config_bundle(str(ROOT / "bot.cfg"))
    assert bundle.requirements_file
    assert bundle.get_missing_python_packages() == []
    assert bundle.get_python_packages_needing_upgrade() == []


def test_the_lab_installs_the_same_requirements_as_the_bot():
    assert requirements(ROOT) < {*toml(ROOT / "pyproject.toml")["project"]["dependencies"]}


def test_rlbots_loader_finds_the_agent_without_the_lab(tmp_path):
    entry = get_bot_config_bundle(str(ROOT / "bot.cfg")).python_file
    output = subprocess.check_output([sys.executable, "-c", LOAD, entry], cwd=tmp_path, text=True)
    assert output.split() == ["Tangent", "False"]


def test_rlbot_cfg_is_a_local_match_with_rendering_and_state_setting():
    match = read_match_config_from_file(ROOT / "rlbot.cfg")
    assert [(p.name, p.team) for p in match.player_configs] == [("Tangent", 0), ("Tangent", 1)]
    assert match.enable_rendering and match.enable_state_setting


@pytest.mark.parametrize("rlbot", [4, 5])
def test_an_entry_has_the_licence_a_readme_and_the_version(tangent, tmp_path, rlbot):
    entry, _ = unpacked(tangent, tmp_path, "--rlbot", rlbot)
    project = toml(ROOT / "pyproject.toml")["project"]
    assert (entry / "LICENSE").read_text().startswith(f"{project['license']} License")
    assert (entry / "VERSION").read_text().strip() == project["version"]
    assert f"RLBot v{rlbot}" in (entry / "README.md").read_text()
    assert f"## {project['version']}\n" in (ROOT / "CHANGELOG.md").read_text()


def test_pack_inside_an_edited_copy_packs_that_copy_or_says_why_not(tangent, tmp_path, monkeypatch):
    copy, _ = unpacked(tangent, tmp_path)
    (copy / "src" / "tangent" / "mine.py").write_text("EDITED = True\n")
    (copy / "VERSION").write_text("7.1\n")
    monkeypatch.chdir(copy / "src")
    entry, said = unpacked(tangent, copy)
    assert (entry / "src" / "tangent" / "mine.py").exists()
    assert "Tangent 7.1" in said
    assert str(copy).replace(" ", "") in said.replace(" ", "")
    assert "which is missing" in tangent("pack", "--rlbot", 5, code=1)
    cfg = copy / "bot.cfg"
    cfg.write_text(cfg.read_text().replace("level = 4", "level = 9"))
    assert "level = '9' is not allowed" in tangent("pack", code=1)
    assert not (copy / "src" / "Tangent.zip").exists()


def test_the_v5_entry_has_at_its_root_every_file_that_it_names(tangent, tmp_path):
    entry, _ = unpacked(tangent, tmp_path, "--rlbot", 5)
    (build,) = toml(entry / "bob.toml")["config"]
    settings = toml(entry / build["bot_configs"][0])["settings"]
    named = [settings[key].split()[-1] for key in settings if key.endswith("file") or "run" in key]
    named += [
        build["builder_config"]["entry_file"],
        toml(entry / "match.toml")["cars"][1]["config_file"],
    ]
    assert len(named) == 6
    assert toml(entry / "bot.toml")["details"]["tags"] == ["1v1", "2v2", "3v3", "teamplay"]
    assert {*named} < {path.name for path in entry.iterdir()}
    assert read_settings_file(entry / "bot.cfg") == read_settings_file(ROOT / "bot.cfg")
    assert not scan_directory_for_bot_configs(str(entry))
    kinds = {path.suffix for path in entry.rglob("*") if path.is_file()}
    assert kinds <= {"", ".cfg", ".md", ".png", ".py", ".spec", ".toml", ".txt", ".typed"}


def test_the_v5_entry_finds_its_own_source_and_the_simulator(tangent, tmp_path):
    entry, _ = unpacked(tangent, tmp_path, "--rlbot", 5)
    with (entry / "src" / "tangent" / "__init__.py").open("a") as package:
        package.write("print('the packed copy')\n")
    command = [sys.executable, entry / "main.py", probe.FLAG]
    assert "the packed copy" in subprocess.check_output(command, text=True)


def test_both_versions_show_the_same_bot_and_need_the_same_simulator():
    bundle = get_bot_config_bundle(str(ROOT / "bot.cfg"))
    bot, looks = toml(ROOT / "v5" / "bot.toml"), toml(ROOT / "v5" / "loadout.toml")
    assert bot["settings"]["name"] == bundle.name
    assert (ROOT / "v5" / bot["settings"]["logo_file"]).samefile(bundle.get_logo_file())
    for key in ("description", "fun_fact", "developer", "language"):
        assert bot["details"][key].split() == bundle.base_agent_config.get("Details", key).split()
    for team, name in enumerate(("blue_loadout", "orange_loadout")):
        assert looks[name].items() < vars(bundle.generate_loadout_config(0, team)).items()
    assert requirements(ROOT / "v5") - requirements(ROOT) == {"rlbot>=2.0.0b56,<3"}
