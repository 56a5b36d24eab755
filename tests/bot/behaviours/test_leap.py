"""The answer to a hit that we are just too late for."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.control.controls import Controls
from tangent.physics.rules import STANDARD, TICK
from tangent.physics.vectors import Vec3, from_heading
from tangent.pipeline import Pipeline
from tangent.reach.intercept import Runner
from tangent.reach.meeting import meeting
from tangent.search.plain import PlainChooser
from tangent.sim import sandbox
from tangent.sim.pressing import press
from tangent.sim.simulator import private_arena
from tangent.tuning import Tuning
from tests.bot.builders import NORTH, SOUTH, ball, car, predicted, rival, think, world

LATE, STRIKER = car(200, -1500, NORTH, 1200), rival(0, 1300, SOUTH, 1500)


def against_a_hit(start, ticks):
    """Whether we touch a ball that the opponent drives through, and its pace upfield after 1 s."""
    arena, pipeline = private_arena(STANDARD), Pipeline(PlainChooser(), Tuning())
    me, other = arena.add_car(0), arena.add_car(1)
    for body, state in ((me, start.me), (other, start.opponents[0])) * 2:
        sandbox.place(arena, body, sandbox.fresh_state(state))
    me.set_state(sandbox.fresh_state(start.me))
    arena.ball.set_state(sandbox.ball_state(start.ball))
    press(other, Controls(throttle=1.0, boost=True))
    for tick in range(0, 120, ticks):
        time, now = tick * TICK, sandbox.read_ball(arena.ball.get_state())
        seen = start._replace(
            time=time,
            me=sandbox.read_car(me.get_state(), start.me),
            opponents=(sandbox.read_car(other.get_state(), start.opponents[0]),),
            ball=now,
            path=predicted(now, time, slices=120),
        )
        controls = pipeline.tick(seen).controls
        press(me, controls)
        arena.step(ticks)
    return me.get_state().ball_hit_info.is_valid, arena.ball.get_state().vel.y


@pytest.mark.parametrize("ticks", [1, 2, 4])
@pytest.mark.parametrize("x", [-300, 100, 400])
def test_a_hit_that_we_are_just_too_late_for_is_stopped_at_any_frame_rate(x, ticks):
    start = world(car(x, -1450, NORTH + x / 2000, 1300), ball(0, 0), STRIKER)
    touched, pace = against_a_hit(start, ticks)
    assert touched
    assert pace > -1000


def test_the_leap_is_square_in_front_of_their_hit():
    decision = think(world(LATE, ball(0, 0), STRIKER)).decision
    assert decision.label == "leap"
    assert abs(decision.target.x) < 60
    assert -700 < decision.target.y < -140


@pytest.mark.parametrize(
    "scene",
    [
        world(car(0, -1000, NORTH, 1500), ball(0, 0), STRIKER),
        world(car(0, -3000, NORTH, 800), ball(0, 0), STRIKER),
        world(car(200, -1300, SOUTH, 300), ball(0, 0), STRIKER),
        world(car(0, -900, NORTH, 900), ball(0, 0), rival(0, 450, SOUTH, 200)),
        world(LATE, ball(0, 0), STRIKER, car(0, -1000, NORTH, 1500, slot=1)),
        world(car(1500, -200, math.pi - 0.13, 1200), ball(0, 0), STRIKER),
        world(LATE, ball(0, 0, 380, (0, 0, 150)), STRIKER),
        world(car(-300, -1700, NORTH - 0.4, 1200), ball(-750, 0, velocity=(1200, 0, 0)), STRIKER),
    ],
    ids=[
        "we are first",
        "far too late",
        "back turned",
        "they dawdle",
        "a mate is nearer",
        "side on",
        "a high ball",
        "a fast ball",
    ],
)
def test_there_is_no_leap_where_it_has_nothing_to_stop(scene):
    assert think(scene).decision.label != "leap"


def test_a_leap_that_is_back_on_its_wheels_is_over():
    pipeline, scene = Pipeline(PlainChooser(), Tuning()), world(LATE, ball(0, 0), STRIKER)
    close = world(car(0, -750, NORTH, 1300), ball(0, 0), rival(0, 400, SOUTH, 1700))
    landed, thoughts = close._replace(me=car(900, -750, SOUTH, 1300)), [pipeline.tick(scene)]
    for tick in range(1, 80):
        time, now = tick * TICK, close if tick < 30 else landed
        thoughts.append(pipeline.tick(now._replace(time=time, path=predicted(now.ball, time))))
    assert any(thought.controls.jump for thought in thoughts[:30])
    assert thoughts[-1].decision.label != "leap"


def test_a_level_that_does_not_read_shots_does_not_leap():
    pipeline = Pipeline(PlainChooser(), Tuning(read_shots=False))
    assert pipeline.tick(world(LATE, ball(0, 0), STRIKER)).decision.label != "leap"


@given(st.floats(-0.5, 0.5), st.floats(1200, 2500), st.floats(0.2, 1.5), st.floats(0.0, 0.5))
def test_more_time_never_puts_the_meeting_further_down_the_line(angle, distance, time, more):
    line, runner = from_heading(SOUTH + angle), Runner.of(car(0, -distance, NORTH, 1200), 0.0)
    sooner, later = (meeting(Vec3(), at, line, runner) for at in (time, time + more))
    assert later.gap <= sooner.gap
    assert later.is_in_time or not sooner.is_in_time
    assert math.isclose(later.spot.unit().dot(line), 1.0)
