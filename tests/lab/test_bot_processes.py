"""Bots that do not load, die or hang: a message with the cause, and nothing left running."""

import pickle
import subprocess
import sys

import pytest

from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.remote import BotError, BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tests.lab.helpers import advance, all_gone, eventually

# A forked child holds the bot's pipes open.
STARTS_A_CHILD = """
if self.ticks == 1:
    if (child := os.fork()) == 0:
        time.sleep(60)
        os._exit(0)
    Path(__file__).with_name("pids").write_text(f"{os.getpid()} {child}\\n")
elif self.ticks == 3:
"""
MODULES = "import os, time\nfrom pathlib import Path"
forks = pytest.mark.skipif(sys.platform == "win32", reason="the bot forks")


@forks
@pytest.mark.parametrize(
    ("fate", "message"), [("os._exit(7)", "exit code 7"), ("time.sleep(60)", "hung in a tick")]
)
def test_a_bot_that_fails_takes_its_child_with_it(start, write_bot, fate, message):
    cfg = write_bot(f"{STARTS_A_CHILD}    {fate}", module=MODULES)
    with pytest.raises(BotError, match=message):
        advance(start(cfg, timeout=1.5), 5)
    assert all_gone(cfg)


@forks
def test_a_child_does_not_outlive_a_game_that_ends_well(write_bot):
    cfg = write_bot(f"{STARTS_A_CHILD}    pass", module=MODULES)
    with BotPool() as pool:
        advance(Session([Player(read_bot(cfg), 0)], Rules(), Conditions(), 0, pool), 5)
    assert all_gone(cfg)


@forks
def test_a_stuck_bot_and_its_child_do_not_outlive_a_killed_host(write_bot):
    cfg = write_bot(f"{STARTS_A_CHILD}    time.sleep(60)", module=MODULES)
    pids = cfg.with_name("pids")
    command = [sys.executable, "-m", "tangent_lab", "match", str(cfg), "idle", "--jobs", "1"]
    with subprocess.Popen(command) as host:
        started = eventually(lambda: pids.exists() and pids.read_text().endswith("\n"))
        host.kill()
    assert started and all_gone(cfg)


def test_a_missing_package_is_named_with_its_remedy_and_the_pool_plays_on(start, write_bot):
    cfg = write_bot(module="import no_such_package")
    cfg.with_name("needs.txt").touch()
    cfg.write_text(cfg.read_text() + "requirements_file = needs.txt\n")
    with pytest.raises(BotError, match=r"Install no_such_package .*needs\.txt") as caught:
        start(cfg, "idle")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.cfg, str(copy)) == (cfg, str(caught.value))
    advance(session := start("idle"), 3)
    assert len(session.links[0].health.tick_seconds) == 3


def test_a_mistyped_module_is_not_taken_for_a_package_to_install(start, write_bot):
    with pytest.raises(BotError, match=r"json\.decodr.*bot\.py, line 2\)$"):
        start(write_bot(module="import json.decodr"))


def test_a_missing_file_is_named(start, write_bot):
    with pytest.raises(BotError, match=r"failed to load.*model\.pt"):
        start(write_bot(module="open('model.pt')"))


def test_a_bot_that_wants_a_helper_process_is_refused_before_it_waits_for_one(start, write_bot):
    methods = """
    def get_helper_process_request(self):
        return HelperProcessRequest("helper.py", "key")

    def initialize_agent(self):
        raise TimeoutError
    """
    module = "from rlbot.botmanager.helper_process_request import HelperProcessRequest"
    with pytest.raises(BotError, match=r"Probe .* asks for a helper process"):
        start(write_bot(methods=methods, module=module))


def test_a_label_that_is_signed_with_the_cars_name_is_the_same_for_each_car(start, write_bot):
    cfg = write_bot("self.say(f'{self.name}: ShootAtGoal')", name="Beast from the East")
    advance(session := start(cfg, cfg), 1)
    assert session.frame.labels == ["ShootAtGoal"] * 2


STRICT = """
@staticmethod
def create_agent_configurations(config):
    config.get_header("Bot Parameters").add_value("pace", str, default="fast")

def load_config(self, header):
    self.setting_problems = [] if header.get("pace") in ("fast", "slow") else ["pace is odd."]
"""


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("[Bot Parameters]\npace = slow # for now", "pace is odd"),
        ("[Bot Parameters]\npase = slow", "no parameter pase. Did you mean pace"),
        ("[bot parameters]\nPace = slow", r"counts only under \[Bot Parameters\]"),
    ],
)
def test_a_bot_that_checks_its_settings_is_held_to_its_cfg(start, write_bot, written, message):
    cfg = write_bot(methods=STRICT)
    cfg.write_text(cfg.read_text() + written)
    with pytest.raises(BotError, match=message):
        start(cfg)


def test_any_other_bot_plays_with_stray_keys_as_it_does_in_rlbot(start, write_bot):
    cfg = write_bot("self.say('playing')")
    cfg.write_text(cfg.read_text() + "[Bot Parameters]\nleft_over = 1\n")
    advance(session := start(cfg), 1)
    assert session.frame.labels == ["playing"]


def test_a_role_reaches_the_frame_of_its_own_car(start, write_bot):
    advance(session := start("idle", write_bot("self.role = 'guard'")), 1)
    assert session.frame.roles == ["", "guard"]
