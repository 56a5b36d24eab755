from dataclasses import asdict

import pytest

from tangent.control.controls import Controls
from tangent.levels import LEVELS, Handicap, Level, at_level
from tangent.tuning import Tuning
from tests.bot.builders import ball, car, for_the_other_team, world
from tests.bot.frontends.agents import agent, goes_for_the_ball


def test_full_strength_is_the_default_and_changes_nothing():
    seen, pressed = world(car(0, -1000, speed=2200), ball(0, 2000)), Controls(boost=True)
    handicap = Handicap(LEVELS[Tuning().level])
    assert at_level(Tuning(rehearsal_ticks=2000)) == Tuning(rehearsal_ticks=2000)
    assert handicap.perceive(seen) is seen
    assert handicap.press(pressed, seen) == pressed


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_lower_level_has_nothing_that_the_next_lacks_and_still_goes_for_the_ball(level):
    lower, higher = (asdict(at_level(Tuning(level=n))) for n in (level, level + 1))
    assert all(lower[name] <= higher[name] for name in lower.keys() - {"rehearsal_ticks"})
    assert LEVELS[level].reaction > LEVELS[level + 1].reaction
    assert goes_for_the_ball(agent(level=level))


def test_a_level_switches_nothing_back_on():
    assert not at_level(Tuning(level=3, rehearsal=False)).rehearsal


def test_a_touch_is_noticed_only_after_the_reaction_time():
    handicap = Handicap(Level(reaction=0.3))

    def believed_speed(tick):
        struck = ball(0, 100 * max(0, tick - 5), velocity=(0, 2000 * (tick >= 5), 0))
        return handicap.perceive(world(car(0, -1000), struck, time=tick / 20)).ball.velocity.y

    noticed = [tick / 20 for tick in range(15) if believed_speed(tick) > 1000]
    assert noticed[0] == pytest.approx(0.25 + 0.3, abs=0.051)
    assert noticed[-1] == 0.7


@pytest.mark.parametrize("restart", [{"time": 1.1, "kickoff": True}, {"time": 0.5}])
def test_a_kickoff_or_a_new_match_is_seen_at_once(restart):
    handicap = Handicap(Level(reaction=0.3))
    handicap.perceive(world(car(0, -1000), ball(2000, 4000), time=1.0))
    seen = world(car(0, -4000), ball(0, 0), **restart)
    assert handicap.perceive(seen).ball == seen.ball


@pytest.mark.parametrize("side", [lambda seen: seen, for_the_other_team], ids=["blue", "orange"])
@pytest.mark.parametrize(("upfield", "error"), [(3000, 50), (-4500, 0)])
def test_the_ball_is_misjudged_but_not_in_front_of_our_own_goal(upfield, error, side):
    seen = side(world(car(0, -1000), ball(0, upfield)))
    believed = Handicap(Level(misjudgement=50)).perceive(seen)
    assert (believed.ball.position - seen.ball.position).length() == pytest.approx(error)
    assert (believed.path.position(1) - seen.path.position(1)).length() == pytest.approx(error)


@pytest.mark.parametrize(
    ("speed", "kickoff", "goes"), [(500, False, True), (1800, False, False), (1800, True, True)]
)
def test_a_beginner_eases_off_at_speed_except_at_a_kickoff(speed, kickoff, goes):
    seen = world(car(0, -2000, speed=speed), ball(0, 0), kickoff=kickoff)
    pressed = Handicap(LEVELS[1]).press(Controls(throttle=1, boost=True), seen)
    assert pressed == Controls(throttle=goes, boost=goes)
