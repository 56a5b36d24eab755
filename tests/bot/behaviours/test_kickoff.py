"""The kickoff script runs on the kickoff that it was made for, and on nothing else."""

import math
import random

import pytest

from tangent.behaviours.modes import Cruise, Perform, Strike
from tangent.control.kickoff import Kickoff
from tangent.physics.rules import STANDARD
from tangent.physics.vectors import Vec3, flat_distance
from tangent.sim import sandbox
from tangent_lab.calibration.rig import Rig
from tangent_lab.host.game.spawns import KICKOFF_SPAWNS
from tests.bot.builders import (
    NORTH,
    SOUTH,
    ball,
    car,
    for_the_other_team,
    plain_pipeline,
    rival,
    think,
    world,
)

BACK = car(0, -4608, boost=33)
CORNER_MATE = car(2048, -2560, 0.75 * math.pi, slot=1)
ON_THE_SPOT = world(BACK, ball(0, 0), rival(0, 400), kickoff=True)


def is_scripted(decision):
    return isinstance(decision.mode, Perform) and isinstance(decision.mode.routine, Kickoff)


def drive(me, seconds, change=lambda seen: seen, stride=2):
    """Yields what was seen and decided. `change` edits each world, and our car goes on from it."""
    rig, pipeline = Rig(me), plain_pipeline()
    while rig.time < seconds and flat_distance(rig.car.position, Vec3()) > 170:
        seen = change(ON_THE_SPOT._replace(time=rig.time, me=rig.car))
        if seen.me != rig.car:
            (body,) = rig.arena.get_cars()
            body.set_state(sandbox.write_physics(body.get_state(), seen.me))
        thought = pipeline.tick(seen)
        yield seen, thought
        rig.step(thought.controls, stride)


@pytest.mark.parametrize("side", [lambda blue: blue, for_the_other_team], ids=["blue", "orange"])
@pytest.mark.parametrize("spawn", KICKOFF_SPAWNS)
def test_the_script_starts_on_every_spawn(spawn, side):
    assert is_scripted(think(side(ON_THE_SPOT._replace(me=car(*spawn, boost=33)))).decision)


@pytest.mark.parametrize("stride", [1, 4], ids=["120 Hz", "30 Hz"])
@pytest.mark.parametrize("spawn", KICKOFF_SPAWNS[::2])
def test_an_undisturbed_script_runs_all_the_way_to_the_ball(spawn, stride):
    ticks = list(drive(car(*spawn, boost=45), 3, stride=stride))
    assert all(is_scripted(thought.decision) for _, thought in ticks)
    assert ticks[-1][0].time < 2.7


@pytest.mark.parametrize(
    "me",
    [
        car(0, 3000),
        car(0, 4608, SOUTH),
        car(0, -3000),
        car(500, -4608),
        car(0, -4608, SOUTH),
        car(0, -4608, NORTH + 0.4),
        car(0, -4608, speed=1400),
        BACK._replace(position=Vec3(0, -4608, 600)),
    ],
)
def test_a_ball_on_the_spot_is_ordinary_play_for_a_car_that_is_not_lined_up(me):
    assert think(ON_THE_SPOT._replace(me=me)).decision.label != "kickoff"


@pytest.mark.parametrize(
    ("boost", "rules", "mode"),
    [
        (33, {"gravity": 325.0}, Strike),
        (33, {"ground_boost": 1487.5}, Strike),
        (33, {"ball_radius": 221.54}, Strike),
        (33, {"unmodelled": "the map"}, Strike),
        (0, {}, Strike),
        (100, {"boost_burn": 0.0}, Perform),
        (34, {"ball_radius": 92.75}, Perform),
    ],
)
def test_under_other_rules_the_taker_strikes_as_at_any_other_time(boost, rules, mode):
    me = BACK._replace(boost=boost, rules=STANDARD._replace(**rules))
    *_, (_, under_way) = drive(me, 0.4)
    assert isinstance(under_way.decision.mode, mode)


@pytest.mark.parametrize("when", [0.3, 1.2, 1.9])
@pytest.mark.parametrize(
    "upset",
    [
        lambda me: me._replace(position=me.position + Vec3(300, 0, 0)),
        lambda me: me._replace(velocity=me.velocity + Vec3(450, 0, 200)),
        lambda me: me._replace(velocity=me.velocity * 0.1),
    ],
    ids=["moved", "bumped", "stopped"],
)
def test_a_car_that_is_upset_drops_the_script_for_good(upset, when):
    def change(seen):
        return seen._replace(me=upset(seen.me)) if abs(seen.time - when) < 1e-6 else seen

    for seen, thought in drive(BACK, when + 0.3, change):
        assert is_scripted(thought.decision) == (seen.time < when - 1e-6)


@pytest.mark.parametrize(
    ("velocity", "mode"),
    [
        (Vec3(-750, 940), Cruise),
        (Vec3(), Strike),
        (Vec3(-235, -190), Strike),
        (Vec3(900, -900), Strike),
    ],
    ids=["goes", "stands", "dawdles", "fetches boost"],
)
def test_the_second_car_goes_only_if_the_first_does_not(velocity, mode):
    def change(seen):
        position = CORNER_MATE.position + velocity * seen.time
        return seen._replace(
            teammates=(CORNER_MATE._replace(position=position, velocity=velocity),)
        )

    modes = [thought.decision.mode for _, thought in drive(BACK, 1.3, change)]
    assert isinstance(modes[20], Cruise)
    assert isinstance(modes[-1], mode)


@pytest.mark.parametrize(("boost", "mates"), [(33, ()), (0, ()), (33, (CORNER_MATE,))])
def test_no_car_takes_a_countdown_for_being_stuck(boost, mates):
    pipeline = plain_pipeline()
    frozen = ON_THE_SPOT._replace(me=BACK._replace(boost=boost), teammates=mates, live=False)
    for tick in range(90):
        controls = pipeline.tick(frozen._replace(time=tick / 30)).controls
        assert (controls.throttle, controls.jump) == (1.0, False)


def test_asking_why_changes_nothing():
    random.seed(0)
    asked = [(thought.explain(), thought.controls)[1] for _, thought in drive(BACK, 3)]
    random.seed(0)
    assert asked == [thought.controls for _, thought in drive(BACK, 3)]
