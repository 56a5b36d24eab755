"""Delay, loss, rate, skew, messages and drawing: what passes between a bot and the game."""

import pytest
from pytest import approx

from tangent_lab.host.rules import Rules
from tangent_lab.scenarios.layout import driving
from tests.lab.helpers import OUT_OF_THE_WAY, advance, place

STEERS_THE_FRAME = "return Controls(steer=packet.game_info.frame_num / 10000)"


def ages(session, ticks):
    """How many ticks old the acting controls were, on each tick once some have arrived."""
    advance(session, 10)
    seen = []
    session.observers.append(lambda f: seen.append(f.number - round(f.controls[0][1] * 10000)))
    advance(session, ticks)
    return seen


def test_controls_act_as_late_as_the_delay_says(start, write_bot):
    bot = write_bot(STEERS_THE_FRAME)
    assert set(ages(start(bot), 20)) == {1}
    for delay in (0, 2, 3):
        assert set(ages(start(bot, delay=(delay, delay)), 20)) == {delay}
    assert set(ages(start(bot, delay=(0, 3)), 900)) == {0, 1, 2, 3}


def test_a_bot_gets_the_lower_of_its_own_rate_and_the_hosts_less_lost_packets(start, write_bot):
    bot = write_bot("self.say(self.ticks)", rate=60)

    def packets(**conditions):
        session = start(bot, **conditions)
        advance(session, 1200)
        return int(session.frame.labels[0])

    assert packets() == 600
    assert packets(tick_rate=30) == 300
    assert packets(loss=0.25) == approx(450, abs=35)


def test_skew_changes_boost_either_way_by_seed(start, write_bot):
    bot = write_bot("return Controls(boost=True)")

    def gain(seed, skew):
        session = start(bot, seed=seed, skew=skew, delay=(0, 0))
        place(session, OUT_OF_THE_WAY, driving(-2000, 500, 0, 1420, 100))
        advance(session, 60)
        return session.frame.packet.game_cars[0].physics.velocity.x - 1420

    assert {round(gain(seed, 0.1) / gain(seed, 0), 2) for seed in range(6)} == {0.9, 1.1}


def test_in_real_time_a_bot_that_is_still_thinking_misses_frames(start, write_bot, tmp_path):
    go_on = tmp_path / "go on"
    bot = write_bot(
        f"while not os.path.exists({str(go_on)!r}): time.sleep(0.01)", module="import os, time"
    )
    session = start(bot, real_time=True)
    advance(session, 20)
    go_on.touch()
    session.finish()
    assert session.links[0].health.missed_frames == 19


def test_team_messages_reach_everyone_else_and_team_chat_only_teammates(start, write_bot):
    bot = write_bot(
        """
        if self.ticks == 1:
            self.matchcomms.outgoing_broadcast.put({"from": self.index})
            self.send_quick_chat(True, 3)
        else:
            queue = self.matchcomms.incoming_broadcast
            self.say(([queue.get()["from"] for _ in range(queue.qsize())], self.chats))
        """,
        methods="""
        chats = ()

        def handle_quick_chat(self, index, team, quick_chat):
            self.chats += (index,)
        """,
    )
    session = start(bot, bot, bot)
    advance(session, 2)
    assert session.frame.labels == ["([], ())"] * 3  # they take as long as controls
    advance(session, 1)
    assert session.frame.labels == ["([1, 2], (2,))", "([0, 2], ())", "([0, 1], (0,))"]


def test_a_label_stays_until_its_group_is_replaced(start, write_bot):
    bot = write_bot("""
    if self.ticks in (1, 4):
        self.renderer.begin_rendering("plan")
        if self.ticks == 1:
            self.say("first")
            self.say("second")
    """)
    session, labels = start(bot), []
    session.observers.append(lambda frame: labels.append(frame.labels[0]))
    advance(session, 4)
    assert labels == ["first", "first", "first", ""]
    unseen = start(bot, rules=Rules(countdown=False, rendering=False))
    advance(unseen, 1)
    assert unseen.frame.labels == [""]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("return None", "returned None"),
        ("return Controls(steer=float('nan'))", "must be finite"),
        ("self.renderer.draw_string_2d(0, 0, 1.5, 1, 'a', self.renderer.red())", "ArgumentError"),
    ],
)
def test_a_faulty_tick_is_counted_and_the_car_holds_its_input(start, write_bot, fault, message):
    session = start(write_bot(f"if self.ticks == 1: return Controls(throttle=1)\n{fault}"))
    advance(session, 6)
    health = session.links[0].health
    assert health.errors == 5 and message in health.first_error
    assert session.frame.controls[0][0] == 1


def test_each_use_of_a_bots_last_guard_is_an_error(start, write_bot):
    session = start(write_bot("self.guard_uses = self.ticks // 2; self.logger.error('guarded')"))
    advance(session, 6)
    assert (session.links[0].health.errors, session.links[0].health.first_error) == (3, "guarded")


def test_a_bot_is_loaded_in_the_frameworks_order_without_tangent_imported(start, write_bot):
    bot = write_bot(
        "print('noise'); self.say((self.calls, 'tangent' in sys.modules, os.getcwd()))",
        module="import os, sys",
        methods="""
        def init_match_config(self, config):
            self.calls = [config.enable_lockstep, None in vars(config.mutators).values()]

        def load_config(self, header):
            self.calls.append("config")

        def initialize_agent(self):
            self.calls.append(self.get_field_info().num_goals)
        """,
    )
    session = start(bot)
    advance(session, 1)
    assert session.frame.labels[0] == str(([True, False, "config", 2], False, str(bot.parents[1])))
