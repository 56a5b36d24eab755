"""The same seed gives the same game, and another seed another."""

from dataclasses import replace
from math import pi
from random import Random

import pytest

from tangent_lab.duels.catalogue import DUELS
from tangent_lab.duels.run import DuelRun, play_duel
from tangent_lab.host.bots import read_team
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match, play_match
from tangent_lab.scenarios.layout import Car, driving
from tests.lab.helpers import OUT_OF_THE_WAY, advance, place


def test_a_rough_team_match_with_a_random_bot_repeats_bit_for_bit(write_bot):
    erratic = write_bot(
        """
        steer = random.random() - numpy.random.rand() + hash("a") % 9 / 99
        return Controls(throttle=1, steer=steer)
        """,
        module="import random, numpy",
    )
    team = read_team(f"sparring+{erratic}")
    rough = Conditions(delay=(0, 3), loss=0.05, skew=0.03)

    def packets(seed):
        seen = []
        match = Match(team, team, seed, False, Rules(3, overtime=False), rough)
        play_match(match, lambda frame: seen.append(hash(bytes(frame.packet))))
        return seen

    first = packets(1)
    assert packets(1) == first
    assert packets(2)[-1] != first[-1]


@pytest.mark.parametrize(
    "conditions",
    [Conditions(), Conditions(delay=(0, 3), loss=0.1), Conditions(delay=(2, 2), fps=60)],
    ids=["usual", "rough", "slow"],
)
def test_watching_a_duel_between_bots_that_talk_does_not_change_it(pool, write_bot, conditions):
    talker = write_bot("""
    self.matchcomms.outgoing_broadcast.put(self.ticks)
    heard = self.matchcomms.incoming_broadcast
    return Controls(throttle=1, steer=sum(heard.get() for _ in range(heard.qsize())) % 7 / 7)
    """)
    team = read_team(str(talker))
    run = DuelRun(replace(DUELS["fifty"], seconds=1), 0, team, team, conditions)

    def controls(labels):
        seen = []
        result = play_duel(run, pool, lambda frame: seen.append([*frame.controls]), labels=labels)
        return seen, [len(health.tick_seconds) for health in result.healths]

    watched = controls(labels=True)
    assert watched == controls(labels=False) and len({row[0][1] for row in watched[0]}) == 7


def test_respawns_follow_the_seed(start):
    def respawn(seed):
        session = start("idle", "idle", seed=seed)
        place(session, OUT_OF_THE_WAY, driving(0, -250, pi / 2, 2300, 0), driving(0, 0, 0, 0, 0))
        advance(session, 380)
        return round(session.frame.packet.game_cars[1].physics.location.x)

    spots = [respawn(seed) for seed in range(6)]
    assert spots == [respawn(seed) for seed in range(6)]
    assert len(set(spots)) > 1


def test_the_same_car_of_each_pair_always_wins_a_contested_pad(start):
    pads = [(3584, 0), (3584, 0), (-3584, 0), (-3584, 0), (3072, 4096), (3072, 4096)]
    cars = [Car((x, y + 100 * (-1) ** i, 100), (0, 0, 0), boost=0) for i, (x, y) in enumerate(pads)]
    winners, sessions, rng = set(), [], Random(0)
    for _ in range(20):
        blocks = [bytearray(rng.randrange(600, 9000)) for _ in range(2000)]
        del blocks[::2]  # leaves holes in the heap, so that cars get scattered addresses
        sessions.append(session := start(*["idle"] * 6))
        place(session, OUT_OF_THE_WAY, *cars)
        advance(session, 1)
        winners.add(tuple(car.boost for car in session.frame.packet.game_cars[:6]))
    assert len(winners) == 1 and sum(winners.pop()) == 300
