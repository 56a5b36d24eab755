"""The checkout as RLBotGUI sees it, through rlbot's own scanner, parser, check and loader."""

import subprocess
import sys
import tomllib

from matplotlib.image import imread
from rlbot.matchconfig.conversions import read_match_config_from_file
from rlbot.parsing.bot_config_bundle import get_bot_config_bundle
from rlbot.parsing.directory_scanner import scan_directory_for_bot_configs

from tests.lab.helpers import ROOT

LOAD = """
import sys
from rlbot.utils.class_importer import import_agent
print(import_agent(sys.argv[1]).get_loaded_class().__name__, "tangent_lab" in sys.modules)
"""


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
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert {line for line in lines if line and not line.startswith("#")} < {
        *project["dependencies"]
    }


def test_rlbots_loader_finds_the_agent_without_the_lab(tmp_path):
    entry = get_bot_config_bundle(str(ROOT / "bot.cfg")).python_file
    output = subprocess.check_output([sys.executable, "-c", LOAD, entry], cwd=tmp_path, text=True)
    assert output.split() == ["Tangent", "False"]


def test_rlbot_cfg_is_a_local_match_with_rendering_and_state_setting():
    match = read_match_config_from_file(ROOT / "rlbot.cfg")
    assert [(p.name, p.team) for p in match.player_configs] == [("Tangent", 0), ("Tangent", 1)]
    assert match.enable_rendering and match.enable_state_setting
