"""Native code never takes the bot down. Each case has a process of its own, in case it does."""

import shutil
import subprocess
import sys
from unittest.mock import patch

import pytest

from tangent.frontends import probe
from tests.bot.frontends.agents import ROOT, in_a_fresh_process

EVERY_SIZE = """
for diameter in (20.1, 182.5, 426, 443.08, 999, 1e9):
    bot = agent(match=match_settings(boost_strength="10x", ball_max_speed="Super Fast"))
    for tick in range(12):
        made = packet(10 + tick / 120)
        shape = made.game_ball.collision_shape
        shape.type, shape.sphere.diameter = 1, diameter
        made.game_ball.physics.location.z = min(diameter / 2 + 2, 600)
        throttle = bot.get_output(made).throttle
    print("played", throttle != 0 and not bot.guard_uses, len(warnings(bot)))
"""
PLAY = """
bot = agent()
assert goes_for_the_ball(bot) and "RocketSim" not in sys.modules
(warning,) = warnings(bot)
print(warning)
print(*bot.handicaps)
"""


def test_a_ball_of_any_size_is_played_and_a_gigantic_one_is_rehearsed():
    lines = [line for line in in_a_fresh_process(EVERY_SIZE).splitlines() if "played" in line]
    assert lines == ["played True 0"] * 5 + ["played True 1"]


@pytest.mark.parametrize(
    ("simulator", "cause"),
    [
        ("import os; os.abort()", "crashes"),
        ("raise ImportError('DLL load failed')", "DLL load failed"),
    ],
)
def test_a_simulator_that_fails_here_is_done_without_and_the_remedy_named(
    tmp_path, simulator, cause
):
    (tmp_path / "RocketSim.py").write_text(simulator)
    warning, handicap = in_a_fresh_process(PLAY, tmp_path).splitlines()
    assert cause in handicap
    for words in ("without rehearsal", cause, "Visual C++ Redistributable"):
        assert words in warning


@pytest.mark.parametrize(
    ("platform", "error", "trusted"),
    [
        ("linux", subprocess.TimeoutExpired("probe", 60), False),
        ("win32", PermissionError(), False),
        ("linux", PermissionError(), True),
    ],
)
def test_a_probe_that_gives_no_answer(platform, error, trusted):
    with (
        patch.dict(sys.modules, {"RocketSim": None}),
        patch.object(probe, "_runtimes", list),
        patch.object(subprocess, "run", side_effect=error),
        patch.object(sys, "platform", platform),
    ):
        assert (probe.simulator_fault.__wrapped__() is None) == trusted


@pytest.mark.parametrize("module", ["search/rehearsing.py", "sim/simulator.py"])
def test_a_mistyped_import_of_ours_is_not_blamed_on_the_simulator(tmp_path, module):
    shutil.copytree(ROOT / "src" / "tangent", tmp_path / "tangent")
    with (tmp_path / "tangent" / module).open("a") as source:
        source.write("import tangent.mistyped\n")
    start = "from tangent.frontends.driver import *; Driver(Tuning(), Logger(''))"
    done = subprocess.run([sys.executable, "-c", start], cwd=tmp_path, capture_output=True)
    assert done.returncode
    assert b"tangent.mistyped" in done.stderr
