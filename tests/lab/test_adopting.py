"""A fitted table is printed or written whole, in the clone that the user is in."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tangent.control.carry_gains import GAINS
from tangent_lab.fitting import carry
from tangent_lab.fitting.sources import merged
from tests.lab.helpers import ROOT

GAINS_FILE = Path("src/tangent/control/carry_gains.py")


@pytest.fixture
def clone(tangent, tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src")
    shutil.copy(ROOT / "bot.cfg", tmp_path)


def run(*arguments):
    """In a process that has not imported the installed bot."""
    command = [sys.executable, "-m", "tangent_lab", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_search_starts_from_the_clones_table_and_replaces_it(clone):
    GAINS_FILE.write_text(f"GAINS = {GAINS | {'brake_from': 1e9}}")
    assert run("fit", "carry", "--generations", "1", "--write").returncode == 0
    fitted = runpy.run_path(str(GAINS_FILE))["GAINS"]
    assert fitted["brake_from"] > 1e8 and fitted["centre"] != GAINS["centre"]


def test_a_table_that_the_shell_emptied_is_named_and_help_survives(clone):
    GAINS_FILE.write_text("")
    assert "fit" in run("--help").stdout
    done = run("fit", "carry")
    assert done.returncode == 1 and "carry_gains.py is empty" in done.stderr


def test_calibrate_checks_the_clones_planner(clone):
    Path("src/tangent/reach/eta.py").write_text("raise SystemExit('the planner of the clone')")
    assert "the planner of the clone" in run("calibrate", "--runs", "1").stderr


def test_what_is_printed_is_what_would_be_written_into_a_file_with_code(clone, tangent):
    path, search = Path("src/tangent/control/turning.py"), ("fit", "turns", "--generations", 1)
    before, printed = path.read_text(), {}
    exec(tangent(*search), {}, printed)
    assert path.read_text() == before
    tangent(*search, "--write")
    assert runpy.run_path(str(path))["FITTED"]._asdict() == printed


def test_only_the_named_values_change_in_a_file_saved_on_windows():
    file = "\ufeffA = 1  # é\r\nclass T:\r\n    b: float = 2.0  # rad\r\nC = (\r\n 3,\r\n)\r\n"
    changed = merged("C = (4, 5)\nb = -0.25\nA = 10\n", file.encode())
    assert (
        changed.decode()
        == "A = 10  # é\r\nclass T:\r\n    b: float = -0.25  # rad\r\nC = (4, 5)\r\n"
    )


def test_a_table_that_cannot_be_written_is_printed(clone, tangent):
    path = Path("src/tangent/control/turning.py")
    path.write_text("FITTED = None\n")
    assert "slide_angle = " in tangent("fit", "turns", "--generations", 1, "--write", code=1)
    assert path.read_text() == "FITTED = None\n"


def test_outside_a_clone_nothing_is_searched_for_writing(tangent):
    assert "this is in none" in tangent("fit", "flicks", "--write", code=1)


def test_ctrl_c_keeps_the_generations_that_finished(clone, tangent, monkeypatch):
    def stopping_after(trials):
        left = iter(range(trials))

        def trial(_, gains, __):
            if next(left, None) is None:
                raise KeyboardInterrupt
            return gains.centre

        monkeypatch.setattr(carry, "carry_trial", trial)

    stopping_after(10)
    assert "before any result" in tangent("fit", "carry", "--write", code=130)
    assert runpy.run_path(str(GAINS_FILE))["GAINS"] == GAINS
    stopping_after(5000)
    assert "best so far" in tangent("fit", "carry", "--write", code=130)
    assert runpy.run_path(str(GAINS_FILE))["GAINS"]["centre"] > 1.2 * GAINS["centre"]
