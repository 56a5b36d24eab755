import math
from statistics import median

import pytest

from tangent.control.controls import IDLE, Controls
from tangent.control.flips import Flip, SpeedFlip
from tangent.control.route import Route
from tangent.physics.rules import STANDARD, TICK
from tangent.physics.vectors import Vec3
from tangent.pipeline import Pipeline
from tangent.reach.race import RaceTimer
from tangent.search.choice import Dropped
from tangent.search.rehearsing import RehearsingChooser
from tangent.search.task import Task
from tangent.sim import sandbox
from tangent.sim.twin import Twin
from tangent.strikes.catalogue import KINDS
from tangent.strikes.hit.driving import Way
from tangent.strikes.hit.plan import Hit
from tangent.tuning import Tuning
from tangent.value.catalogue import TERMS
from tangent.value.evaluator import Evaluator
from tangent.world import OCTANE
from tangent_lab.calibration.rig import Rig
from tests.bot.builders import NORTH, ball, car, rehearsed, rival, world

NORTHWARD = Vec3(0, 3000)


def searched(start, frames=40, seed=0):
    chooser = RehearsingChooser(Tuning(seed=seed))
    chooser.catch_up(start._replace(live=False))
    task = Task(start, RaceTimer().update(start), KINDS, Evaluator(TERMS, Tuning()), Tuning())
    return chooser, [chooser.improve(task) for _ in range(frames)][-1]


def performed(start, strike):
    """The ball just after the strike, driven a tick at a time."""
    rig = Rig(start.me)
    rig.arena.ball.set_state(sandbox.ball_state(start.ball))
    while rig.time < strike.time + 0.15:
        rig.step(strike.controls(rig.car, start.ball, rig.time))
    return sandbox.read_ball(rig.arena.ball.get_state())


def weaved(delays):
    """The twin, what it foresaw and what came, over a weave with this input delay on each tick."""
    rig, shadow, sent = Rig(car(0, -3000, speed=500)), Twin(OCTANE, STANDARD), [IDLE] * 4
    start, seen, driven = world(rig.car, ball(3000, 0)), [], []
    for tick, delay in enumerate(delays):
        seen.append(shadow.catch_up(start._replace(time=rig.time, me=rig.car)).me.velocity)
        driven.append(rig.car.velocity)
        sent.append(Controls(1.0, math.sin(tick / 4), boost=tick % 40 < 20))
        shadow.record(sent[-1])
        rig.step(sent[-1 - delay])
    return shadow, seen, driven


@pytest.mark.parametrize("delay", [0, 1, 2, 3])
def test_the_shadow_learns_the_delay_and_sees_past_it(delay):
    shadow, seen, driven = weaved([delay] * 90)
    assert shadow.delay == delay
    assert math.dist(seen[80], driven[80 + delay]) < 1.0


@pytest.mark.parametrize(("before", "after"), [(1, 0), (1, 2), (3, 1), (0, 3)])
def test_the_shadow_notices_a_delay_that_changes_long_after_it_was_learnt(before, after):
    shadow, seen, driven = weaved([before] * 150 + [after] * 60)
    assert shadow.delay == after
    assert math.dist(seen[200], driven[200 + after]) < 1.0


def test_the_shadow_knows_when_the_dodge_has_expired_though_no_packet_says():
    rig, shadow = Rig(car(0, 0)), Twin(OCTANE, STANDARD, delays=(0,))
    start, can_dodge = world(rig.car, ball(3000, 0)), []
    for tick in range(190):
        packet = start._replace(time=rig.time, me=rig.car._replace(can_dodge=True))
        can_dodge.append(shadow.catch_up(packet).me.can_dodge)
        shadow.record(Controls(jump=tick < 24))
        rig.step(Controls(jump=tick < 24))
    assert can_dodge[160]
    assert not can_dodge[185]


@pytest.mark.parametrize("height", [93.15, 200, 350, 550, 800, 1200])
def test_there_is_no_gap_in_height(height):
    rise = math.sqrt(2 * 650 * (height - 93.15))  # It tops out at `height`.
    start = world(
        car(0, 2500 - 700 - 1.2 * rise, speed=900, boost=100), ball(0, 2500, velocity=(0, 0, rise))
    )
    plans = [searched(start, seed=seed)[1].plan for seed in range(3)]
    assert median(plan.ball.z for plan in plans) > 0.6 * height  # One in ten lets it drop.
    assert all(performed(start, plan).velocity.y > 700 for plan in plans)


def test_a_strike_does_what_its_rehearsal_showed():
    start = world(car(-1500, 0, speed=800), ball(500, 2000, velocity=(-400, 0, 0)))
    _, choice = searched(start)
    assert choice.expected.goal.end == 1
    expected = choice.expected.velocity(choice.plan.time + 0.15)
    assert performed(start, choice.plan).velocity.unit().dot(expected.unit()) > 0.99


def test_a_ball_up_the_wall_is_played_from_the_wall_on_an_empty_tank():
    start = world(car(3200, -1500, 1.0, 1300, boost=0), ball(4002, 0, 500, velocity=(0, 200, 700)))
    assert searched(start)[1].plan.name == "wall hit"


def test_a_car_that_cannot_be_in_time_is_rehearsed_for_far_less_than_one_that_can():
    spot = Vec3(0, 1000, 93.15)
    plan = Hit(way=Way.GROUND, time=2.5, ball=spot, point=spot.flat(), route=Route(spot.flat()))
    touch, whole = rehearsed(plan, world(car(0, -1500, NORTH, 900, boost=0), ball(0, 1000)))
    gap, part = rehearsed(plan, world(car(0, -4500, NORTH, 900, boost=0), ball(0, 1000)))
    assert touch.time == pytest.approx(plan.time, abs=0.25)
    assert gap > 500
    assert part < whole / 4


def test_the_shot_goes_wide_of_the_keeper():
    start = world(car(0, 1500, speed=1200), ball(0, 3300), rival(450, 5000))
    path = searched(start, 80)[1].expected
    assert path.position(path.goal.time).x < -100


def test_a_strike_is_dropped_by_name_when_the_ball_is_hit_away():
    start = world(car(0, 0, speed=800), ball(0, 2000))
    chooser, _ = searched(start, 10)
    moved = world(start.me, ball(0, 2000, velocity=(1500, 0, 0)))
    assert chooser.review(moved, RaceTimer().update(moved)) is None
    assert chooser.dropped is Dropped.BALL_MOVED


def test_the_same_worlds_give_the_same_strike():
    start = world(car(900, -500, speed=600), ball(0, 1500, 400))
    assert searched(start, 15)[1].plan == searched(start, 15)[1].plan


def is_flicked_in(x):
    """From a carry up the field at `x`, with packets at 60 Hz."""
    rig = Rig(car(x, -500, NORTH, 900))
    rig.arena.ball.set_state(sandbox.ball_state(ball(x, -480, 152, velocity=(0, 900, 0))))
    pipeline = Pipeline(RehearsingChooser(Tuning()), Tuning())
    controls, flicked = IDLE, False
    while (now := sandbox.read_ball(rig.arena.ball.get_state())).position.y < 5200 and rig.time < 6:
        thought = pipeline.tick(world(rig.car, now, time=rig.time))
        label, choice = thought.decision.label, thought.choice
        flicked |= label == "carry" and choice is not None and choice.plan.name == "flick"
        rig.step(controls)
        rig.step(controls := thought.controls)
    return flicked and now.position.y > 5200


def test_a_ball_on_the_roof_is_mostly_carried_and_then_flicked_in():
    assert sum(map(is_flicked_in, (-900, -300, 0, 600, 1200))) >= 3


def flipped(routine, lose=lambda press: False, late_by=0):
    """The car 0.4 s into a flip, and its twin's state. The game may miss some presses of jump."""
    rig, twin = Rig(car(0, -3000, speed=1200)), Twin(OCTANE, STANDARD)
    start, arriving, last, held, presses = world(rig.car, ball(3000, 0)), {}, IDLE, IDLE, 0
    for tick in range(48):
        seen = twin.catch_up(start._replace(time=rig.time, me=rig.car._replace(can_dodge=True)))
        twin.record(controls := routine.controls(seen.me, seen.time))
        presses += (pressed := controls.jump and not last.jump)
        if not (pressed and lose(presses)):
            arriving[tick + 1 + late_by * (presses > 1)] = controls
        last = controls
        rig.step(held := arriving.get(tick, held))
    return rig.arena.get_cars()[0].get_state(), twin.state


@pytest.mark.parametrize("lost", [{1}, {2}, {2, 3}], ids=["jump", "dodge", "dodge twice"])
@pytest.mark.parametrize("flip", [Flip(TICK, NORTHWARD), SpeedFlip(TICK, NORTHWARD, 1.0)])
def test_a_press_that_the_game_misses_is_noticed_and_made_again(flip, lost):
    real, believed = flipped(flip, lost.__contains__)
    assert real.has_flipped
    assert believed.flip_time == pytest.approx(real.flip_time, abs=1.5 * TICK)


def test_a_second_jump_that_the_game_misses_is_made_again():
    class DoubleJump:
        def controls(self, me, time):
            return Controls(jump=time < 0.1 or (me.can_dodge and not me.jump_held))

    real, believed = flipped(DoubleJump(), {2}.__contains__)
    assert real.has_double_jumped and believed.has_double_jumped


@pytest.mark.parametrize("late_by", [1, 2])
def test_a_dodge_that_is_only_late_is_still_known_as_one(late_by):
    real, believed = flipped(Flip(TICK, NORTHWARD), late_by=late_by)
    assert real.has_flipped
    assert believed.flip_time == pytest.approx(real.flip_time, abs=2.5 * TICK)
