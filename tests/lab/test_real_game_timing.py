"""What the real game does and a tidy host would not: uneven timing, late starts, hot reloads."""

import shutil
from collections import Counter

import pytest

from tangent_lab.host.bots import read_team
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.frame import Phase
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.layout import BALL_REST, Ball, Car, driving
from tangent_lab.scenarios.run import Run, play_run
from tests.lab.helpers import ROOT, advance, place

OPEN_NET = Ball((300, 3000, BALL_REST))
LINED_UP = driving(0, 1000, 1.5, 800, 80)

# Added to a copy of the entry file. The host has no file watcher, so a packet with the ball high
# above the centre spot stands in for it, and the rest is rlbot's own reload.
RELOAD_ON_CUE = """
import inspect

def _get_output(self, packet, usual=Tangent.get_output):
    if packet.game_ball.physics.location.z > 1900:
        frames = (frame.frame.f_locals.get("self") for frame in inspect.stack(0))
        manager = next(owner for owner in frames if hasattr(owner, "reload_agent"))
        manager.reload_agent()
        self = manager.agent  # RLBot reloads between two ticks, so the old agent never plays on.
    return usual(self, packet)

Tangent.get_output = _get_output
"""


def happens(session, seconds, event):
    """Play until `event` holds of a frame, for at most this long."""
    for _ in range(seconds * TICK_RATE):
        session.tick()
        if event(session.frame):
            return True
    return False


def scores_within(session, seconds):
    return happens(session, seconds, lambda frame: frame.phase is Phase.GOAL) and session.ball.y > 0


@pytest.mark.parametrize(
    "conditions",
    [Conditions(delay=(0, 3)), Conditions(tick_rate=60, loss=0.05), Conditions(tick_rate=30)],
    ids=["a delay that varies", "60 Hz with lost packets", "30 Hz"],
)
def test_kickoffs_and_shots_survive_uneven_timing(pool, conditions):
    families, bots = find_families(["kickoff", "still", "bouncing"]), read_team("tangent")
    results = [play_run(Run(family, 1, bots, conditions), pool) for family in families]
    assert [result.first_error for result in results if result.errors] == []
    assert Counter(result.outcome for result in results) == {"pass": len(families)}


def test_a_bot_that_first_sees_the_match_tumbling_through_the_air_lands_and_scores(start):
    session = start("tangent")
    session.set_phase(Phase.PLAY)
    place(session, OPEN_NET, Car((0, 0, 500), (1.0, -2.0, 2.5), (200, 600, 100), (3, -2, 1)))
    assert scores_within(session, 7)
    assert session.links[0].health.errors == 0


def test_a_car_demolished_in_mid_dodge_plays_on_from_its_respawn(start):
    session = start("tangent")
    session.set_phase(Phase.PLAY)
    place(session, Ball((300, 3000, 250)), LINED_UP)
    assert happens(session, 3, lambda frame: frame.packet.game_cars[0].double_jumped)
    session.pitch.demolish(0)
    place(session, Ball((0, -2000, BALL_REST)))
    advance(session, 3 * TICK_RATE + 10)
    car = session.frame.packet.game_cars[0]
    assert (car.is_demolished, car.jumped) == (False, False)
    assert scores_within(session, 9)
    assert session.links[0].health.errors == 0


def test_a_hot_reload_in_mid_match_takes_the_edit_and_goes_on_rehearsing(start, tmp_path):
    for name in ("bot.cfg", "appearance.cfg", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "src" / "tangent", tmp_path / "src" / "tangent")
    entry = (ROOT / "src" / "bot.py").read_text(encoding="utf-8")
    (tmp_path / "src" / "bot.py").write_text(entry + RELOAD_ON_CUE, encoding="utf-8")
    session = start(tmp_path / "bot.cfg")
    session.set_phase(Phase.PLAY)
    advance(session, 30)

    edited = tmp_path / "src" / "tangent" / "behaviours" / "chase.py"
    edited.write_text(edited.read_text(encoding="utf-8").replace('label = "', 'label = "new '))
    place(session, Ball((0, 0, 1950)))
    session.tick()
    # Without rehearsal it would wait for this ball to drop.
    place(session, Ball((0, 3500, 700), (0, 0, 900)), LINED_UP)
    assert happens(session, 4, lambda frame: frame.touches)
    assert session.ball.z > 600
    assert session.frame.labels[0].startswith("new ")
    assert session.links[0].health.errors == 0
