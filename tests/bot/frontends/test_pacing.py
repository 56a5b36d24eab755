import math
from itertools import accumulate

import pytest

from tangent.frontends.pacing import Pacer


def efforts(gaps, cost, pacer=None, start=0):
    """Play frames that are `gaps` ticks apart, skipping to the newest as RLBot does.

    A tick takes `cost(effort)` seconds. Returns each tick's effort, and the share of frames seen.
    """
    pacer, frames = pacer or Pacer(), [start + tick / 120 for tick in accumulate(gaps)]
    free, spent, seen = 0.0, 0.0, []
    for time, following in zip(frames, [*frames[1:], math.inf], strict=True):
        if free < following:
            pacer.update(time, spent)
            seen.append(pacer.effort)
            spent = cost(pacer.effort)
            free = max(free, time) + spent
    return seen, len(seen) / len(frames)


@pytest.mark.parametrize(
    ("gaps", "seconds"),
    [([2], 0.007), ([2], 0.014), ([2, 1, 3, 2], 0.011), ([4], 0.025)],
    ids=["60 fps", "60 fps, nearly full", "60 fps, uneven", "30 fps"],
)
def test_a_slow_game_whose_frames_are_all_made_gets_more_rehearsal(gaps, seconds):
    seen, _ = efforts(gaps * 200, lambda _: seconds)
    assert set(seen[100:]) == {2.0}


@pytest.mark.parametrize("gap", [1, 2])
def test_a_slow_machine_rehearses_less_until_it_keeps_up_and_more_once_it_can(gap):
    pacer = Pacer()

    def slow(effort):
        return 0.002 + 0.03 * effort

    efforts([gap] * 120, slow, pacer)
    seen, share = efforts([gap] * 600, slow, pacer, start=gap)
    assert max(seen) < 0.3 * gap
    assert share > 0.97
    seen, _ = efforts([gap] * 600, lambda _: 0.002, pacer, start=6 * gap)
    assert seen[-1] >= 1


def test_lost_packets_change_nothing():
    assert set(efforts(([1] * 9 + [2]) * 30, lambda _: 0.002)[0]) == {1}


def test_a_host_that_waits_for_every_answer_gets_full_effort():
    pacer = Pacer()
    for tick in range(1, 100):
        pacer.update(tick / 120, 0.1)
    assert pacer.effort == 1
