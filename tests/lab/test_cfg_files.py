"""Cfg files as people save them: the same bot, or a message that names the cause."""

import shutil

import pytest

from tangent_lab.errors import LabError
from tangent_lab.host.bodies import body_name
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
        ("DFHStadium", "Basin", "not game_map Basin"),
        ("[Mutator Configuration]", "[mutator configuration]", "Write .Mutator Configuration"),
        ("[Mutator Configuration]", "[Mutator Configuration]\nmax_score = 1 Goal", "Write Max"),
        ("[Mutator Configuration]", "[Mutator Configuration]\nGravity = Lwo", "Lwo. It plays"),
        ("type_1 = rlbot", "type_1 = human", "participant 1 is human"),
        ("team_1 = 1", "team_1 = 0", "each team needs"),
        ("[Mutator Configuration]", "[Mutator Configuration]\nBall Type = Cube", "Cube"),
        ("[Team Configuration]", "[Scripts]\nscript_config_0 = a.cfg", "scripts"),
    ],
)
def test_a_match_that_the_host_cannot_play_is_refused(match_file, old, new, message):
    with pytest.raises(LabError, match=message):
        read_match_file(match_file(old, new))


@pytest.mark.parametrize(
    ("line", "mutator", "option"),
    [
        ("Match Length = 5 minutes", "match_length", "5 Minutes"),
        ("match length = 10minutes", "match_length", "10 Minutes"),
        ("Max Score = 0", "max_score", "Unlimited"),
        ("Boost Strength = Default", "boost_strength", "1x"),
        ("Respawn Time = 3.0", "respawn_time", "3 Seconds"),
        ("Ball Size = 1.0", "ball_size", "Default"),
        ("Gravity =", "gravity", "Default"),
    ],
)
def test_a_mutator_is_read_as_it_was_meant(match_file, line, mutator, option):
    header = "[Mutator Configuration]"
    _, _, rules = read_match_file(match_file(header, f"{header}\n{line}"))
    assert rules.option(mutator) == option


@pytest.mark.parametrize("game_map", ["dfh stadium", "Stadium_P"])
def test_a_map_may_go_by_either_of_its_names(match_file, game_map):
    assert read_match_file(match_file("DFHStadium", game_map))[2].game_map == "DFHStadium"


@pytest.mark.parametrize("fault", ["car_id = Octane", "car_id = 23\ncar_id = 24", "oops"])
def test_a_fault_in_the_looks_file_is_blamed_on_that_file(write_bot, fault):
    cfg = write_bot()
    cfg.with_name("looks.cfg").write_text(f"[Bot Loadout]\n{fault}\n")
    with pytest.raises(LabError, match=r"looks\.cfg") as caught:
        read_bot(cfg)
    assert "bot.cfg" not in str(caught.value)


def test_only_a_car_whose_hitbox_is_unknown_gets_a_warning(write_bot, capsys):
    assert body_name(read_bot(write_bot(car_id=2269)).car_ids[0]) == "Hybrid"
    assert not capsys.readouterr().err
    read_bot(write_bot(car_id=1845))
    assert "car_id 1845 is not known" in capsys.readouterr().err


def test_tangent_is_the_clone_that_the_user_is_in(write_bot, tmp_path, monkeypatch, capsys):
    clone = write_bot(name="Edited").parent
    (clone / "src/tangent").mkdir(parents=True)
    for file in ("src/bot.py", "src/tangent/__init__.py"):
        (clone / file).touch()
    monkeypatch.chdir(clone / "src")
    assert read_bot("tangent").name == "Edited" and str(clone) in capsys.readouterr().err
    monkeypatch.chdir(write_bot(name="Somebody else's").parent)
    assert read_bot("tangent").name == "Tangent"
