"""A bot.toml as people save it is read, or else the message says what to change."""

import sys

import pytest

from tangent_lab.errors import LabError
from tangent_lab.host import remote
from tangent_lab.host.bots import read_bot, read_team
from tangent_lab.versions import digest

COMMAND = "run_command" if sys.platform == "win32" else "run_command_linux"
TOML = f"""\
[settings]
name = "Zoë [bold]"
agent_id = "tests/zoe"
{COMMAND} = "start me"
root_dir = "my code"
loadout_file = 'my code\\looks.toml'

[settings.environment]
PACE = "fast"
"""


@pytest.fixture
def toml(tmp_path):
    (code := tmp_path / "Mes bots+é" / "my code").mkdir(parents=True)
    (code / "looks.toml").write_text("[blue_loadout]\ncar_id = 403\n")
    (toml := code.with_name("zoe.bot.toml")).write_text(TOML, encoding="utf-8")
    return toml


def edit(toml, old, new):
    toml.write_text(TOML.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_it_is_read_with_a_mark_windows_line_ends_and_spaces_in_paths(toml, encoding, newline):
    toml.write_text(TOML, encoding=encoding, newline=newline)
    bot, partner = read_team(f"{toml}+idle")
    assert (bot.name, bot.car_ids, partner.name) == ("Zoë [bold]", (403, 23), "Idle")
    folder = str(toml.with_name("my code"))
    assert bot.program == ("tests/zoe", "start me", folder, {"PACE": "fast"}, False)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[settings]", "[settings", "is not TOML.*line 1"),
        ("[settings]", "[match]", r"needs name under \[settings\]"),
        ("agent_id", "Agent_ID", "would ignore Agent_ID. Write agent_id"),
        ('"start me"', '""', f"needs {COMMAND} under"),
        ('"Zoë [bold]"', "7", "name takes text in quotes, not 7"),
        ('"fast"', "true", "PACE takes text in quotes"),
        ('"my code"', '"gone"', "root_dir .*gone is not a folder"),
        ("looks.toml", "gone.toml", "loadout_file that is missing"),
    ],
)
def test_a_mistake_in_it_is_named(toml, old, new, message):
    edit(toml, old, new)
    with pytest.raises(LabError, match=message):
        read_bot(toml)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named(toml, encoding):
    toml.write_text(TOML, encoding=encoding)
    with pytest.raises(LabError, match="is not TOML in UTF-8"):
        read_bot(toml)


def test_a_folder_or_a_mistyped_name_is_not_taken_for_a_revision(tangent, toml):
    assert "it has zoe.bot.toml" in tangent("match", toml.parent, code=1)
    assert "absent.toml: there is no such file" in tangent("match", "absent.toml", code=1)


def test_without_the_package_the_remedy_is_given(tangent, toml, monkeypatch):
    monkeypatch.setattr(remote, "find_spec", lambda _: None)
    monkeypatch.delenv("TANGENT_V5_PYTHON", raising=False)
    output = tangent("match", toml, "--jobs", 1, code=1)
    assert "Zoë [bold]" in output and "rlbot-flatbuffers" in output and "set TANGENT_V5" in output
    monkeypatch.setenv("TANGENT_V5_PYTHON", "no such python")
    assert "no such python, which is no program" in tangent("match", toml, "--jobs", 1, code=1)


def test_it_has_no_parameters_to_tune(tangent, toml):
    assert "declares no parameters" in tangent("settings", toml, code=1)


def test_its_version_follows_its_executable_and_not_its_log(toml):
    (program := toml.with_name("my code") / "zoe").write_bytes(b"\x7fELF 1")
    first = digest(read_bot(toml))
    program.with_name("zoe.log").write_text("played")
    assert digest(read_bot(toml)) == first
    program.write_bytes(b"\x7fELF 2")
    assert digest(read_bot(toml)) != first
