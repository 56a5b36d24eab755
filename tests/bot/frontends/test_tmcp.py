import math
from contextlib import closing
from queue import Queue
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rlbot.matchcomms.client import MatchcommsClient
from rlbot.matchcomms.server import launch_matchcomms_server

from tangent.behaviours.modes import Drive
from tangent.frontends.tmcp import Radio
from tangent.frontends.v4.matchcomms import listen
from tangent.physics.vectors import Vec3
from tangent.world import Claim
from tests.bot.builders import ball, car, for_the_other_team, think, world
from tests.bot.frontends.agents import agent, packet

CALL = {"tmcp_version": [1, 0], "team": 0, "index": 2, "action": {"type": "BALL", "time": 12.5}}
MATE = car(3500, -4500, slot=2)
json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3)
    | st.dictionaries(st.sampled_from(["type", "time"]), inner),
)


def heard(*messages, inbox=None):
    """The claims that car 0 of blue has after one tick's listening."""
    inbox, radio = inbox or Queue(), Radio()
    for message in messages:
        inbox.put(message)
    listen(SimpleNamespace(incoming_broadcast=inbox), radio, 0, 0)
    return radio.claims


def driving(start, target, team=0):
    """The thought of a car that is not going for the ball. The places are written for blue."""
    seen = world(car(*start), ball(0, 0), MATE)
    thought = think(for_the_other_team(seen) if team else seen)
    goal = Vec3(*target, 0) * (-1 if team else 1)
    return thought._replace(
        decision=thought.decision._replace(label="defend", target=goal, mode=Drive())
    )


@pytest.mark.parametrize("version", [[1, 0], [1, 1]])
def test_a_teammates_call_is_a_claim_in_any_minor_version(version):
    assert heard(CALL | {"tmcp_version": version}) == (Claim(2, ball_time=12.5),)


def test_a_call_with_no_time_holds_until_the_next_message():
    unknown = CALL | {"action": {"type": "BALL", "time": -1, "direction": [0, 0, 0]}}
    assert heard(unknown) == (Claim(2, ball_time=math.inf),)
    assert heard(unknown, CALL | {"action": {"type": "READY", "time": -1}}) == (Claim(2),)


@pytest.mark.parametrize(
    "change",
    [
        {"team": 1},
        {"tmcp_version": [0, 9]},
        {"tmcp_version": [2, 0]},
        {"index": 900},
        {"index": 0},
        {"action": {"type": "BALL", "time": float("nan")}},
    ],
)
def test_other_teams_versions_and_nonsense_are_ignored(change):
    assert heard(CALL | change) == ()


@given(json)
def test_any_json_is_ignored(junk):
    assert heard(junk, CALL | {"action": junk}, CALL | {"tmcp_version": [junk]}) == ()


def test_a_flood_is_read_a_little_at_a_time_and_never_piles_up():
    inbox = Queue()
    assert heard(*[CALL] * 500, inbox=inbox) == (Claim(2, 12.5),)
    assert inbox.qsize() == 480
    heard(*["noise"] * 5000, inbox=inbox)
    assert inbox.empty()


@pytest.mark.parametrize("team", [0, 1])
@pytest.mark.parametrize(
    ("start", "target", "says"),
    [
        ((300, -4900), (0, -5000), "DEFEND"),
        ((0, -2000), (0, -5000), "READY"),
        ((300, -4900), (0, -2000), "READY"),
        ((3000, -4600), (3000, -4600), "READY"),
        ((300, 4900), (0, 5000), "READY"),
    ],
    ids=["in the net", "on the way", "moving up", "in the corner", "in their net"],
)
def test_defend_is_said_only_in_place_in_our_net(start, target, says, team):
    action = Radio().news(driving(start, target, team))["action"]
    assert action["type"] == says
    assert ("time" in action) == (says == "READY")


def test_only_changes_are_sent_and_at_most_ten_a_second():
    attack = think(world(car(0, -1000), ball(0, 0), MATE))
    defend = driving((0, -5000), (0, -5000))

    def sent(thoughts):
        radio, messages = Radio(), []
        for tick, thought in enumerate(thoughts):
            situation = thought.situation._replace(
                world=thought.situation.world._replace(time=tick / 120)
            )
            messages.append(radio.news(thought._replace(situation=situation)))
        return [message["action"]["type"] for message in messages if message]

    assert sent([attack] * 60 + [defend] * 60) == ["BALL", "DEFEND"]
    assert 5 <= len(sent([attack, defend] * 60)) <= 10


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_teammate_hears_our_intent_over_rlbots_own_server():
    with (
        closing(launch_matchcomms_server()) as server,
        closing(MatchcommsClient(server.root_url)) as mate,
    ):
        bot, radio = agent(), Radio()
        bot.matchcomms_root = server.root_url
        with closing(bot.matchcomms):
            for second in range(1000):  # Both ends connect in the background.
                bot.get_output(packet(second, cars=3))
                if not mate.incoming_broadcast.empty():
                    break
                mate.thread.join(0.02)
            listen(mate, radio, 0, 2)
    (claim,) = radio.claims
    assert claim.slot == 0
    assert claim.ball_time > 0
