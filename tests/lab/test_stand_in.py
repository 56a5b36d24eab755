"""Another bot drives our car under some of our labels or roles, and none of that is kept."""

from dataclasses import replace
from pathlib import Path

import pytest

from tangent_lab.duels.catalogue import DUELS
from tangent_lab.duels.run import DuelRun, play_duel
from tangent_lab.host.bots import StandIn, read_bot, read_team
from tangent_lab.host.conditions import Conditions
from tests.lab.measuring import ONE_JOB, read_json

# In turns of 20 packets: a label, another, and that other with a role.
TAKES_TURNS = """
turn = self.ticks // 20 % 3
self.say("Get boost" if turn == 0 else "shot")
self.role = "guard" if turn == 2 else "attack"
return Controls(throttle=1)
"""
BRIEF = replace(DUELS["fifty"], seconds=1)


def test_it_sees_every_packet_and_drives_only_under_the_labels_and_roles(pool, write_bot):
    other = read_bot(write_bot("return Controls(throttle=-1, steer=self.ticks / 1024)"))
    ours = replace(
        read_bot(write_bot(TAKES_TURNS)), stand_in=StandIn(other, ("get_boost", "GUARD"))
    )
    seen = []

    def watch(frame):
        seen.append((frame.labels[1], frame.roles[1], *frame.controls[1][:2]))

    play_duel(DuelRun(BRIEF, 1, (ours,), read_team("idle")), pool, watch)
    assert {moment[:3] for moment in seen} == {
        ("Get boost", "attack", -1),
        ("shot", "attack", 1),
        ("shot", "guard", -1),
    }
    packets_missed = {tick - 1024 * steer for tick, (*_, steer) in enumerate(seen) if steer}
    assert len(packets_missed) == 1


def test_one_that_never_drives_leaves_the_game_as_it_would_be(pool):
    def course(ours):
        seen, rough = [], Conditions(delay=(0, 3), loss=0.2, fps=60)
        run = DuelRun(BRIEF, 0, (ours,), read_team("sparring"), rough)
        play_duel(run, pool, lambda frame: seen.append(bytes(frame.packet.game_cars[0].physics)))
        return seen

    ours = read_bot("sparring")
    assert course(ours) == course(replace(ours, stand_in=StandIn(read_bot("idle"), ("absent",))))


@pytest.mark.parametrize(
    "line", ["duels keeper --runs 1 --opponent idle --bot", "match --seconds 1 --no-overtime"]
)
def test_the_report_gives_its_share_and_names_a_label_that_never_showed(tangent, write_bot, line):
    stand_in = ("--stand-in", "idle", "--during", "guard", "shoot", "--json", "a.json", *ONE_JOB)
    output = tangent(*line.split(), write_bot(TAKES_TURNS), *stand_in)
    figures = read_json("a.json")["stand_in"]
    assert figures["share"] == figures["during"]["guard"] == pytest.approx(1 / 3, abs=0.05)
    assert f"Idle stood in for {figures['share']:.1%} of the time" in output
    assert "Never shown, so not measured: shoot. The bot showed " in output


def test_a_stand_in_that_raises_fails_the_command(tangent, write_bot):
    stand_in = ("--stand-in", write_bot("1 / 0"), "--during", "shot", *ONE_JOB)
    output = tangent("duels", "keeper", "--bot", "idle", *stand_in, code=1)
    assert "Probe (stand-in) raised an error on most ticks" in output


@pytest.mark.parametrize("command", ["match", "duels"])
def test_its_controls_are_never_saved(tangent, command):
    stand_in = ("--stand-in", "idle", "--during", "shot")
    assert "never kept" in tangent(command, *stand_in, "--save-goals", "goals", code=1)
    assert not Path("goals").exists()
    assert "Give both" in tangent(command, *stand_in[:2], code=2)
