from tests.bot.frontends.agents import in_a_fresh_process

UNUSED = """
assert goes_for_the_ball(agent())
loaded = {Path(m.__file__) for m in sys.modules.values() if getattr(m, "__file__", None)}
print("unused:", sorted(map(str, set((ROOT / "src").rglob("*.py")) - loaded)))
"""


def test_every_file_that_rlbot_watches_in_a_match_is_one_that_the_bot_uses():
    """Every 20 ticks, RLBot looks at each Python file under the folder of `src/bot.py`."""
    assert in_a_fresh_process(UNUSED).splitlines()[-1] == "unused: []"
