import pytest

from tangent.frontends.settings import read_settings_file
from tangent.tuning import PARAMETERS, Tuning
from tests.bot.frontends.agents import ROOT, agent, goes_for_the_ball, packet, warnings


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
        (b"[Bot Parameters]\nlevl = 2", "no setting levl"),
        (b"[Bot Parameters]\nlevel = 2\nlevel = 3", "'level' in section"),
        ("[Bot Parameters]\nlevel = 2".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_cfg_file_in_doubt_gives_the_defaults_and_the_cause(tmp_path, saved, cause):
    (tmp_path / "bot.cfg").write_bytes(saved)
    tuning, (problem,) = read_settings_file(tmp_path / "bot.cfg")
    assert tuning == Tuning()
    assert cause in problem
