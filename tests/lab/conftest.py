from contextlib import contextmanager
from itertools import count
from textwrap import dedent, indent

import psutil
import pytest
from click.testing import CliRunner

from tangent_lab.cli import main
from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session

BOT = """\
from rlbot.agents.base_agent import BaseAgent, SimpleControllerState as Controls
{module}

class Bot(BaseAgent):
    ticks = 0

    def say(self, text):
        self.renderer.draw_string_2d(0, 0, 1, 1, str(text), self.renderer.white())

    def get_output(self, packet):
        self.ticks += 1
{tick}
        return Controls()

{methods}
"""
CFG = """\
[Locations]
name = {name}
python_file = bot.py
looks_config = looks.cfg
maximum_tick_rate_preference = {rate}
"""


@pytest.fixture
def write_bot(tmp_path):
    """Writes a bot whose get_output runs `tick`, and returns its cfg."""
    numbers = count()

    def write(tick="", *, methods="", module="", name="Probe", rate=120, car_id=23):
        folder = tmp_path / f"bot {next(numbers)}"
        folder.mkdir()
        tick, methods = indent(dedent(tick), 8 * " "), indent(dedent(methods), 4 * " ")
        loadout = f"car_id = {car_id}\n"
        files = {
            "bot.py": BOT.format(module=module, tick=tick, methods=methods),
            "looks.cfg": f"[Bot Loadout]\n{loadout}[Bot Loadout Orange]\n{loadout}",
            "bot.cfg": CFG.format(name=name, rate=rate),
        }
        for file, text in files.items():
            (folder / file).write_text(text, encoding="utf-8")
        return folder / "bot.cfg"

    return write


@pytest.fixture(scope="module")
def pool():
    with BotPool() as pool:
        yield pool


@pytest.fixture
def start(pool):
    """Starts a session at a kickoff with no countdown. Teams alternate from blue."""

    def start(*cfgs, seed=0, rules=None, teams=None, **conditions):
        teams = teams or [index % 2 for index in range(len(cfgs))]
        players = [Player(read_bot(cfg), team) for cfg, team in zip(cfgs, teams, strict=True)]
        rules = rules or Rules(countdown=False)
        session = Session(players, rules, Conditions(**conditions), seed, pool, labels=True)
        session.kick_off()
        return session

    return start


@pytest.fixture
def tangent(tmp_path, monkeypatch):
    """Runs the command line in an empty folder; it must end cleanly, with this exit code."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0):
        with _no_stray_bots():
            result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run


@contextmanager
def _no_stray_bots():
    before = set(psutil.Process().children(recursive=True))
    yield
    left = set(psutil.Process().children(recursive=True)) - before
    assert not [process for process in left if "bot_process" in " ".join(process.cmdline())]
