"""Cfg files as people save them: the same bot, or a message that names the cause."""

import shutil

import pytest

from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_bot, read_team
from tangent_lab.host.match_file import read_match_file
from tests.lab.helpers import ROOT


def test_windows_line_ends_and_accents_give_the_same_bot(write_bot):
    cfg = write_bot(name="Zoë")
    clean = read_bot(cfg)
    cfg.write_bytes(cfg.read_text(encoding="utf-8").replace("\n", " \r\n").encode())
    assert read_bot(cfg) == clean


@pytest.mark.parametrize("file", ["bot.cfg", "looks.cfg"])
@pytest.mark.parametrize(
    ("encoding", "message"),
    [("utf-8-sig", "byte-order mark"), ("utf-16", "not UTF-8"), ("cp1252", "not UTF-8")],
)
def test_an_encoding_that_rlbot_chokes_on_is_named(write_bot, file, encoding, message):
    cfg = write_bot()
    path = cfg.with_name(file)
    path.write_text(path.read_text() + "# Zoë\n", encoding=encoding)
    with pytest.raises(LabError, match=message):
        read_bot(cfg)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("= 120", "= 120 # fast", "120 # fast"),
        ("name = Probe", "name = A\nname = B", "'name'.*already exists"),
        ("name = Probe", "", "name"),
        ("[Locations]", "My bot\n[Locations]", "line 1"),
        ("looks.cfg", "gone.cfg", "missing.*gone.cfg"),
        ("bot.py", "gone.py", "gone.py does not exist"),
        ("python_file = bot.py", "", "no python_file"),
    ],
)
def test_a_malformed_cfg_is_explained(write_bot, old, new, message):
    cfg = write_bot()
    cfg.write_text(cfg.read_text().replace(old, new))
    with pytest.raises(LabError, match=message):
        read_bot(cfg)


def test_a_missing_cfg_is_named():
    with pytest.raises(LabError, match=r"absent\.cfg: there is no such"):
        read_team("sparring+absent.cfg")


def test_a_plus_in_a_path_does_not_split_a_team(write_bot, tmp_path):
    folder = shutil.move(write_bot().parent, tmp_path / "C++ bots")
    team = read_team(f"{folder}/bot.cfg+idle", 3)
    assert [bot.name for bot in team] == ["Probe", "Idle", "Idle"]


@pytest.fixture
def match_file(write_bot):
    def write(old, new):
        path = write_bot().with_name("rlbot.cfg")
        path.write_text((ROOT / "rlbot.cfg").read_text().replace(old, new))
        return path

    return write


def test_mutators_come_from_rlbot_cfg(match_file):
    header = "[Mutator Configuration]"
    path = match_file(header, f"{header}\nGravity = Low\nMatch Length = 10 Minutes")
    _, _, rules = read_match_file(path)
    assert (rules.value("gravity"), rules.seconds, rules.state_setting) == (-325, 600, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Soccer", "Hoops", "not 'Hoops'"),
        ("DFHStadium", "Pillars", "not game_map Pillars"),
        ("type_1 = rlbot", "type_1 = human", "participant 1 is human"),
        ("team_1 = 1", "team_1 = 0", "each team needs"),
        ("[Mutator Configuration]", "[Mutator Configuration]\nBall Type = Cube", "Cube"),
        ("[Team Configuration]", "[Scripts]\nscript_config_0 = a.cfg", "scripts"),
    ],
)
def test_a_match_that_the_host_cannot_play_is_refused(match_file, old, new, message):
    with pytest.raises(LabError, match=message):
        read_match_file(match_file(old, new))
