"""Cars that meet in the host do as the game has them do, whatever the point of contact."""

from math import pi, radians
from random import Random

import pytest
from pytest import approx

from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.game.bumps import Bump
from tangent_lab.host.game.pitch import Pitch
from tangent_lab.host.protocol import NO_CONTROLS, plain_state
from tangent_lab.host.rules import Rules
from tangent_lab.scenarios.layout import Car, Layout, driving
from tests.lab.helpers import OUT_OF_THE_WAY

BUMP, DEMOLITION = Bump(0, 1, False), Bump(0, 1, True)


def meet(*cars, teams=(0, 1), demolish="Default"):
    """The bumps of a quarter of a second, and the second car just after the first of them."""
    players = [Player(read_bot("idle"), team) for team in teams]
    pitch = Pitch(players, Rules(mutators={"demolish": demolish}), 0, Random(0))
    pitch.set_state(plain_state(Layout(OUT_OF_THE_WAY, cars).game_state()))
    bumps, victim = [], None
    for _ in range(30):
        pitch.step([NO_CONTROLS] * 2)
        bumps += pitch.bumps
        victim = victim or (pitch.cars[1].get_state() if bumps else None)
    return bumps, victim


def flying(x, speed, degrees=0):
    """Along x, with its nose this far off its course."""
    return Car((x, 0, 500), (0, radians(degrees), 0), (speed, 0, 0))


@pytest.mark.parametrize(
    ("speed", "degrees", "outcome"),
    [
        (2300, 0, [DEMOLITION]),
        (2300, 180, [DEMOLITION]),
        (2300, 35, [BUMP]),  # supersonic, but under 2100 uu/s along its nose
        (1500, 60, [BUMP]),  # it meets the other with its flank
        (1500, 90, []),
        (1500, 180, []),
    ],
)
def test_speed_along_the_nose_and_a_cone_ahead_of_it_decide(speed, degrees, outcome):
    assert meet(flying(-300, speed, degrees), flying(0, 0))[0] == outcome


def test_a_supersonic_car_that_drops_onto_another_does_not_demolish_it():
    bumps, _ = meet(Car((-45, 0, 550), (0, 0, 0), (2200, 0, -650)), flying(0, 0))
    assert bumps == []


def test_a_bump_pushes_once_and_lifts_only_a_car_on_its_wheels():
    bumps, victim = meet(driving(-250, 0, 0, 1400, 0), driving(0, 0, pi / 2, 0, 0))
    assert bumps == [BUMP] and victim.vel.z == approx(270, abs=60)
    assert 1100 < abs(victim.vel.x) < 1100 + 0.6 * 1400  # the bump, and the bodies' own collision
    assert meet(flying(-250, 1400), flying(0, 0))[1].vel.z < 0


@pytest.mark.parametrize(
    ("teams", "demolish", "speed", "outcome"),
    [
        ((0, 0), "Default", 2300, BUMP),
        ((0, 0), "Friendly Fire", 2300, DEMOLITION),
        ((0, 1), "Disabled", 2300, BUMP),
        ((0, 1), "On Contact", 900, DEMOLITION),
        ((0, 0), "On Contact", 900, BUMP),
    ],
)
def test_the_demolition_mutator_is_followed(teams, demolish, speed, outcome):
    bumps, victim = meet(flying(-250, speed), flying(0, 0), teams=teams, demolish=demolish)
    assert bumps[0] == outcome and victim.is_demoed == outcome.demolition
