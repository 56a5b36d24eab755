"""What takes a flick past a keeper."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.physics.vectors import Vec3
from tangent.reach.intercept import Runner
from tangent.value.flick import evading_chance
from tests.bot.builders import ball, predicted, rival

EAST = 0.0


def flick(across, climb=500, height=300):
    """It leaves 0.3 s from now, 2,000 uu out, for this place on their goal line."""
    return predicted(ball(0, 3100, height, (across * 1.4, 2800, climb)), 0.3, slices=150)


def in_the_air(x, yaw, speed=900):
    keeper = rival(x, 3900, yaw, speed)
    keeper = keeper._replace(position=keeper.position._replace(z=90), on_wheels=False)
    return [Runner.of(keeper._replace(velocity=keeper.velocity + Vec3(0, 0, 400)), 0.0)]


def test_a_keeper_who_has_jumped_stops_the_flick_that_it_drifts_into_and_not_the_other():
    crossing = in_the_air(-300, EAST)
    assert evading_chance(flick(600), crossing) < 0.3
    assert evading_chance(flick(-600), crossing) > 0.7


def test_a_keeper_who_jumped_too_far_away_is_beaten_in_front():
    assert evading_chance(flick(600), in_the_air(-900, EAST)) > 0.7


def test_a_low_flick_is_saved_where_one_under_the_bar_goes_in():
    keepers = in_the_air(-800, EAST)
    assert evading_chance(flick(600, 100, 200), keepers) < evading_chance(flick(600), keepers) / 3


def test_a_second_keeper_must_be_beaten_too():
    beaten, placed = in_the_air(-900, EAST), in_the_air(-300, EAST)
    assert evading_chance(flick(600), beaten + placed) < evading_chance(flick(600), placed)


@given(st.floats(-650, 650), st.floats(-2000, 2000), st.floats(-3, 3), st.floats(0, 2000))
def test_a_flick_and_its_mirror_image_have_the_same_chance(across, x, yaw, speed):
    chance = evading_chance(flick(across), in_the_air(x, yaw, speed))
    assert 0 <= chance <= 1
    mirrored = evading_chance(flick(-across), in_the_air(-x, math.pi - yaw, speed))
    assert mirrored == pytest.approx(chance, abs=0.01)
