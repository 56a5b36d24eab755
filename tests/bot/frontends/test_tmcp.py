from contextlib import closing
from queue import Queue
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rlbot.matchcomms.client import MatchcommsClient
from rlbot.matchcomms.server import launch_matchcomms_server

from tangent.frontends.v4.tmcp import TeamRadio, read_claim
from tangent.world import Claim
from tests.bot.builders import ball, car, rival, think, world
from tests.bot.frontends.agents import agent, packet

CALL = {"tmcp_version": [1, 0], "team": 0, "index": 2, "action": {"type": "BALL", "time": 12.5}}
json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3)
    | st.dictionaries(st.sampled_from(["type", "time"]), inner),
)


def radio():
    client = SimpleNamespace(incoming_broadcast=Queue(), outgoing_broadcast=Queue())
    return TeamRadio(client, 0, 0), client.incoming_broadcast, client.outgoing_broadcast


def test_a_teammates_call_is_a_claim():
    assert read_claim(CALL, 0) == Claim(2, ball_time=12.5)


@pytest.mark.parametrize(
    "change",
    [
        {"team": 1},
        {"tmcp_version": [0, 9]},
        {"index": 900},
        {"action": {"type": "BALL", "time": float("nan")}},
    ],
)
def test_other_teams_versions_and_nonsense_are_ignored(change):
    assert read_claim(CALL | change, 0) is None


@given(json, st.sampled_from(["tmcp_version", "action"]))
def test_any_json_is_ignored(junk, key):
    assert read_claim(junk, 0) is None
    assert read_claim(CALL | {key: junk}, 0) is None or junk == [1, 0]


def test_a_flood_is_read_a_little_at_a_time_and_never_piles_up():
    ours, inbox, _ = radio()
    for _ in range(500):
        inbox.put(CALL)
    assert ours.listen() == (Claim(2, 12.5),)
    assert inbox.qsize() == 480
    for _ in range(5000):
        inbox.put("noise")
    ours.listen()
    assert inbox.empty()


def test_only_changes_are_sent_and_at_most_ten_a_second():
    attack = think(world(car(0, -1000), ball(0, 0)))
    defend = think(world(car(0, -4000), ball(0, 0), rival(0, 300)))

    def sent(thoughts):
        ours, _, outbox = radio()
        for tick, thought in enumerate(thoughts):
            situation = thought.situation._replace(
                world=thought.situation.world._replace(time=tick / 120)
            )
            ours.announce(thought._replace(situation=situation))
        return [message["action"]["type"] for message in outbox.queue]

    assert sent([attack] * 60 + [defend] * 60) == ["BALL", "DEFEND"]
    assert 5 <= len(sent([attack, defend] * 60)) <= 10


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_teammate_hears_our_intent_over_rlbots_own_server():
    with (
        closing(launch_matchcomms_server()) as server,
        closing(MatchcommsClient(server.root_url)) as mate,
    ):
        bot = agent()
        bot.matchcomms_root = server.root_url
        with closing(bot.matchcomms):
            for second in range(1000):  # Both ends connect in the background.
                bot.get_output(packet(second, cars=3))
                if not mate.incoming_broadcast.empty():
                    break
                mate.thread.join(0.02)
            heard = read_claim(mate.incoming_broadcast.get_nowait(), 0)
    assert heard.slot == 0
    assert heard.ball_time > 0
