import pytest
from rlbot.agents.base_agent import BaseAgent

from tangent.frontends.settings import misplaced, read_settings_file
from tangent.tuning import PARAMETERS, Tuning
from tangent_v5.settings import strays
from tests.bot.frontends.agents import ROOT, Tangent, agent, goes_for_the_ball, packet, warnings


def test_every_default_is_inside_its_own_range():
    assert [p.name for p in PARAMETERS.values() if not p.low <= p.default <= p.high] == []


@pytest.mark.parametrize("text", ["False", "false", "NO", "0", "off"])
def test_a_switch_is_read_however_it_is_typed(text):
    assert agent(draw=text).tuning.draw is False


@pytest.mark.parametrize(
    ("key", "text", "allows"),
    [
        ("draw", "maybe", "True or False"),
        ("rehearsal_ticks", "1e9", "a whole number from 50 to 2000"),
        ("rehearsal_ticks", "300 # more", "a whole number from 50 to 2000"),
        ("time_cost", "nan", "a number from 0 to 0.4"),
        ("time_cost", "0,3", "a number from 0 to 0.4"),
        ("time_cost", "", "a number from 0 to 0.4"),
    ],
)
def test_a_bad_value_is_named_and_the_bot_plays_on_its_default(key, text, allows):
    bot = agent(**{key: text})
    (message,) = bot.logger.error.call_args.args
    assert key in message
    assert allows in message
    (problem,) = bot.setting_problems
    assert problem in message
    assert getattr(bot.tuning, key) == getattr(Tuning(), key)


def test_switching_rehearsal_off_is_said_once():
    bot = agent(rehearsal=False)
    assert goes_for_the_ball(bot)
    (warning,) = warnings(bot)
    assert "without rehearsal: it is switched off" in warning
    assert bot.handicaps == []


def test_a_seed_replays_and_another_searches_differently():
    def plans(seed):
        bot = agent(seed=seed, rehearsal_ticks=1000)
        for tick in range(10):
            bot.get_output(packet(10 + tick / 120))
        return bot.explain()["plans"]

    assert plans(7) == plans(7) != plans(8)


def test_the_shipped_cfg_holds_the_defaults():
    assert read_settings_file(ROOT / "bot.cfg") == (Tuning(), [])


@pytest.mark.parametrize(
    "saved",
    [
        b"[Bot Parameters]\nlevel = 2",
        b"\xef\xbb\xbf[Bot Parameters]\r\n\r\nLevel:2  \r\n",
        b"[Details]\nfun_fact = caf\xe9\n[ bot parameters ]\n; a note\n  LEVEL = 2\n",
    ],
)
def test_a_cfg_file_is_read_however_it_was_saved(tmp_path, saved):
    (tmp_path / "bot.cfg").write_bytes(saved)
    assert read_settings_file(tmp_path / "bot.cfg") == (Tuning(level=2), [])


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"[Bot Parameters]\nlevel = 2\nlevel = 3", "'level' in section"),
        ("[Bot Parameters]\nlevel = 2".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_cfg_file_in_doubt_gives_the_defaults_and_the_cause(tmp_path, saved, cause):
    (tmp_path / "bot.cfg").write_bytes(saved)
    tuning, (problem,) = read_settings_file(tmp_path / "bot.cfg")
    assert tuning == Tuning()
    assert cause in problem


def read_by_v4(cfg):
    bot = Tangent("Tangent", 0, 0)
    layout = Tangent.base_create_agent_configurations().parse_file(cfg)
    bot.load_config(layout.get_header("Bot Parameters"))
    return bot.tuning, bot.setting_problems


@pytest.mark.parametrize("read", [read_by_v4, read_settings_file], ids=["v4", "v5"])
@pytest.mark.parametrize(
    ("before", "typed", "words"),
    [
        ("", "level = 1", ["level is under [Details]", "only under [Bot Parameters]"]),
        ("", "[BotParameters]\nLevel = 1", ["level is under [BotParameters]", "[Bot Parameters]"]),
        ("", "levl = 1", ["levl is under [Details]", "[Bot Parameters]", "mean level?"]),
        ("", "  level = 1", ["level is indented", "[Bot Parameters]"]),
        ("[Bot Parameters]", "level = 1", ["level is under [Locations]", "[Bot Parameters]"]),
        ("[Details]", "levl = 1", ["no setting levl", "mean level?"]),
        ("[Details]", "guard_gap = 3500", ["no setting guard_gap", "no longer", "remove"]),
        ("[Details]", "rehearsal ticks = 60", ["mean rehearsal_ticks?"]),
    ],
)
def test_a_setting_that_would_be_ignored_is_named(tmp_path, read, before, typed, words):
    cfg, shipped = tmp_path / "bot.cfg", (ROOT / "bot.cfg").read_text()
    at = shipped.index(before) if before else len(shipped)
    cfg.write_text(f"{shipped[:at]}{typed}\n{shipped[at:]}")
    tuning, (problem,) = read(cfg)
    assert tuning == Tuning()
    assert [part for part in words if part not in problem] == []


def test_none_of_rlbots_own_keys_is_taken_for_a_setting():
    headers = BaseAgent.base_create_agent_configurations().headers
    assert "name" in headers["Locations"].values
    assert [line for name, of in headers.items() for line in misplaced(name, of.values)] == []


@pytest.mark.parametrize("layout", ["level = 1\n{}", "{}level = 1\n"], ids=["first", "last"])
def test_a_setting_in_v5s_own_file_is_sent_to_bot_cfg(tmp_path, layout):
    (toml := tmp_path / "bot.toml").write_text(layout.format((ROOT / "v5/bot.toml").read_text()))
    (problem,) = strays(toml)
    assert problem.startswith("level ")
    assert "[Bot Parameters] in bot.cfg" in problem
