"""What is believed of an opponent's time to the ball."""

import pytest

from tangent.reach.intercept import Runner, intercept
from tangent.reach.race import RaceTimer
from tests.bot.builders import NORTH, SOUTH, ball, car, rival, world

NEAR, FAR = car(0, -800, NORTH, 1000), car(0, -4500, NORTH, 500)
LEAVING, CHARGING = rival(0, 2000, NORTH, 1000), rival(0, 3000, SOUTH, 1400)


def allowance(*bodies):
    """Seconds more than it would take flat out."""
    scene = world(*bodies)
    flat_out = intercept(Runner.of(scene.opponents[0], scene.time, nimble=True), scene.path)
    return RaceTimer().update(scene).their_time - flat_out.time


def test_an_opponent_who_is_beaten_and_leaving_is_expected_later_than_it_could_come():
    assert allowance(NEAR, ball(0, 0), LEAVING) == pytest.approx(0.5)


@pytest.mark.parametrize(
    "bodies",
    [
        (NEAR, ball(0, 0), CHARGING),
        (FAR, ball(0, 1000), LEAVING),
        (car(0, -400, NORTH, 2000), ball(0, 0, velocity=(0, 1800, 0)), rival(3000, 4000, NORTH)),
    ],
    ids=["it is charging", "it is first", "the ball is going in"],
)
def test_an_opponent_with_a_reason_to_hurry_is_expected_flat_out(bodies):
    assert allowance(*bodies) == 0.0
