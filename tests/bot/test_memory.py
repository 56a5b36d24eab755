"""What is learned in a match lasts the match, and comes only from live play."""

import pickle
from unittest.mock import patch

import pytest
import RocketSim

from tangent.control.controls import IDLE
from tangent.physics.rules import STANDARD
from tangent.physics.vectors import Vec3
from tangent.pipeline import Pipeline
from tangent.search.rehearsing import RehearsingChooser
from tangent.sim.habits import WindUp
from tangent.tuning import Tuning
from tangent.world import Hitbox
from tangent_lab.calibration.rig import Rig
from tests.bot.builders import ball, car, plain_pipeline, played, rival, world
from tests.bot.frontends.agents import agent, packet

OTHERS = car(3000, -5000, slot=1), rival(0, 4608)
KICKOFF = world(car(0, -4608, boost=33), ball(0, 0), *OTHERS, kickoff=True)


def a_kickoff():
    """The worlds of a run from the spawn to the end of its follow-through."""
    rig, pipeline, worlds = Rig(KICKOFF.me), plain_pipeline(), []
    while rig.time < 3.8:
        on_spot = rig.car.position.y < -170
        worlds.append(KICKOFF._replace(time=rig.time, me=rig.car, kickoff=on_spot))
        rig.step(pipeline.tick(worlds[-1]).controls, 4)
    return worlds


def memory(pipeline):
    return pickle.dumps((pipeline._selector, pipeline._roles, pipeline._race))


def test_a_replayed_kickoff_teaches_nothing():
    pipeline = plain_pipeline()
    on_spawn, *under_way = (seen._replace(live=False) for seen in a_kickoff())
    pipeline.tick(on_spawn)
    before = memory(pipeline)
    for seen in under_way:
        pipeline.tick(seen)
    assert memory(pipeline) == before
    pipeline.tick(under_way[-1]._replace(live=True))
    assert memory(pipeline) != before


def test_a_replayed_flick_teaches_no_habit():
    def habits(live):
        chooser = RehearsingChooser(Tuning(rehearsal_ticks=50))
        pipeline, carrier = Pipeline(chooser, Tuning(rehearsal_ticks=50)), rival(0, 0, speed=1000)
        jumped = carrier._replace(velocity=Vec3(0, -1000, 300), on_wheels=False)
        dodged, carried = jumped._replace(can_dodge=False), ball(0, -20, 150, (0, -1000, 0))
        scenes = [(carried, carrier), (carried, jumped), (carried, dodged)]
        for tick, scene in enumerate([*scenes, (ball(0, -400, 300, (900, -2000, 500)), dodged)]):
            pipeline.tick(world(car(0, -4000), *scene, time=tick / 8, live=live))
        return chooser._reader.habits.likely_shot(WindUp(0.0, 0.0, jumped, carried))[1].velocity

    assert habits(live=False).x == 0 < habits(live=True).x


def test_a_goal_reaches_the_book_though_no_live_packet_shows_it():
    def book_after(score):
        pipeline = plain_pipeline()
        for seen in a_kickoff():
            pipeline.tick(seen)
        pipeline.tick(seen._replace(time=4.0, score=score, live=False))
        countdown = pipeline.tick(KICKOFF._replace(time=20.0, score=score, live=False))
        assert countdown.decision.label == "kickoff"
        book = pipeline._selector._by_priority[0]._book
        return [result for results in book._results.values() for result in results]

    assert (book_after((0, 1)), book_after((1, 0))) == ([-1], [1])


@pytest.mark.parametrize(("pause", "live"), [(False, False), (True, True)])
def test_overtimes_countdown_is_not_live_though_the_game_says_so(pause, live):
    made = packet()
    made.game_ball.physics.location.x = made.game_ball.physics.location.y = 0
    made.game_info.is_overtime, made.game_info.is_kickoff_pause = True, pause
    assert agent()._reader.read(made, 0, False).live == live


@pytest.mark.parametrize(
    "change",
    [
        {"rules": STANDARD._replace(gravity=325.0)},
        {"rules": STANDARD._replace(ball_radius=221.54)},
        {"rules": STANDARD._replace(unmodelled="the gravity")},
        {"hitbox": Hitbox(127.93, 83.28, 31.3, Vec3(9.0, 0.0, 15.75))},
    ],
    ids=["gravity", "ball size", "unmodelled", "hitbox"],
)
def test_a_change_of_physics_builds_no_arena_and_keeps_the_measured_delay(change):
    chooser, tuning = RehearsingChooser(Tuning()), Tuning(rehearsal_ticks=50)
    pipeline, start = Pipeline(chooser, tuning), world(car(900, -3000), ball(0, 2000))
    rig, on_the_way = Rig(start.me), [IDLE] * 3
    with patch.object(RocketSim, "Arena", side_effect=AssertionError):
        while rig.time < 0.7:
            on_the_way.append(pipeline.tick(start._replace(time=rig.time, me=rig.car)).controls)
            rig.step(on_the_way.pop(0))
        for me in (rig.car._replace(**change), rig.car):
            pipeline.tick(start._replace(time=rig.time, me=me))
    assert chooser._twin.delay == 3


def test_rehearsal_follows_a_ball_that_grows_in_mid_match():
    pipeline = Pipeline(RehearsingChooser(Tuning()), Tuning())
    played(world(car(0, 0), ball(0, 1500)), 0.05, pipeline)
    large = car(0, 0, rules=STANDARD._replace(ball_radius=200.0))
    for tick in range(30):
        best = pipeline.tick(world(large, ball(0, 1500, 204), time=1 + tick / 120)).best
    assert best.expected.rows[:, 2].min() > 195
