import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.behaviours.selector import MINIMUM_TIME
from tangent.physics.vectors import Vec3, axes
from tangent.world import Pad
from tests.bot.builders import (
    NORTH,
    SOUTH,
    ball,
    car,
    for_the_other_team,
    plain_pipeline,
    played,
    rival,
    think,
    turned,
    world,
)


def uneven(low, high):
    """Off the exact ties on which a half turn's rounding could pick either side."""
    return st.integers(low, high).map(lambda n: n + math.sin(n + 0.3) / 3)


xs, ys, yaws = uneven(-3000, 3000), uneven(-4200, 4200), uneven(-3, 3)
cars = st.builds(car, xs, ys, yaws, uneven(-500, 2200), uneven(1, 99))
balls = st.builds(ball, xs, ys, uneven(94, 1500), st.tuples(xs, xs, uneven(-900, 900)))


def label(*parts, **fields):
    return think(world(*parts, **fields)).decision.label


@given(cars, balls, cars)
def test_a_mirrored_world_gives_the_other_team_the_same_decision(me, the_ball, other):
    pads = (Pad(Vec3(3072, -4096, 73), big=True), Pad(Vec3(0, -1024, 70), big=False))
    blue_world = world(me, the_ball, other._replace(slot=1, team=1), pads=pads)
    blue, orange = think(blue_world), think(for_the_other_team(blue_world))
    assert orange.decision.label == blue.decision.label
    assert math.dist(orange.decision.target, turned(blue.decision.target)) < 0.01
    assert orange.controls == pytest.approx(blue.controls, abs=1e-4)


def test_a_kickoff_targets_the_ball():
    decision = think(world(car(0, -4608), ball(0, 0), kickoff=True)).decision
    assert (decision.label, decision.target) == ("kickoff", (0, 0, 93.15))


def test_a_goal_side_car_that_wins_the_race_attacks_and_does_not_defend():
    assert car(0, -1000).is_goal_side(Vec3())
    assert label(car(0, -1000, speed=800), ball(0, 0), rival(0, 4500)) == "chase"


def test_caught_upfield_it_heads_home():
    decision = think(world(car(1500, 3000), ball(0, 0), rival(0, 900, speed=1000))).decision
    assert decision.label == "defend"
    assert decision.target.y < -1500


def test_a_ball_heading_in_is_saved():
    assert label(car(0, -5000), ball(300, -2000, velocity=(0, -1800, 0)), rival(0, 2000)) == "save"


def test_an_unstoppable_goal_is_left_alone():
    assert label(car(0, 3000, speed=2000), ball(0, 4000, velocity=(0, 1500, 0))) == "let_it_in"


def test_on_a_wall_with_nothing_to_play_it_makes_for_the_floor():
    forward, right, up = axes(0, NORTH, math.pi / 2)
    me = car(0, 0, position=Vec3(4079, 0, 900), forward=forward, right=right, up=up)
    thoughts = played(world(me, ball(-2000, 0), rival(-2000, 400)), 1.5, plain_pipeline())
    assert [thoughts[0].decision.label, thoughts[-1].decision.label] == ["get_off_wall", "defend"]
    assert min(thought.situation.world.me.position.z for thought in thoughts) < 30


def test_an_empty_tank_is_filled_only_when_the_race_allows():
    me, pads = car(2500, -3000, SOUTH, 1000, boost=5), (Pad(Vec3(3072, -4096, 73), big=True),)

    def fetches(*parts, pads=pads):
        thoughts = played(world(me, *parts, pads=pads), 1.2, plain_pipeline())
        fetching = (t.situation.world.me for t in thoughts if t.decision.label == "get_boost")
        return any(math.dist(car.position, pads[0].position) < 208 for car in fetching)

    far_off = ball(-3000, 4000), rival(-3000, 3200, NORTH)
    assert fetches(*far_off)
    assert not fetches(ball(0, -2500), rival(0, -1900, speed=1400))
    assert not fetches(*far_off, pads=(pads[0]._replace(wait=8.0),))


def test_a_supersonic_car_on_its_way_home_takes_a_free_demolition():
    assert (
        label(
            car(0, 2000, SOUTH, 2250),
            ball(3000, 0),
            rival(3000, 300),
            rival(50, 1000)._replace(slot=8),
        )
        == "demolish"
    )


def test_behind_with_time_running_out_it_challenges_what_it_would_shadow():
    parts = car(2000, -500, math.pi, 1400), ball(0, 0), rival(0, 700, speed=900)
    assert label(*parts) == "defend"
    assert label(*parts, score=(0, 1), clock=0.0) != "defend"


def test_track_ball_starts_above_1600_and_ends_below_1400():
    pipeline, gaps = plain_pipeline(), (1550, 1650, 1450, 1350, 1550)
    labels = [
        pipeline.tick(world(car(0, -gap), ball(0, 0), time=t)).decision.label
        for t, gap in enumerate(gaps)
    ]
    assert labels == ["chase", "track_ball", "track_ball", "chase", "chase"]


def test_a_flickering_world_cannot_make_the_label_flicker():
    pipeline, changes, last = plain_pipeline(), [], None
    for tick in range(100):
        gap = 1000 if tick % 2 else 3000
        now = pipeline.tick(world(car(0, -gap), ball(0, 0), time=tick / 120)).decision.label
        if now != last:
            changes.append(tick / 120)
        last = now
    assert len(changes) > 2
    assert min(b - a for a, b in pairwise(changes)) >= MINIMUM_TIME
