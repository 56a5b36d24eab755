"""What an opponent is expected to do with the ball: take it, bring it round, and run at goal."""

import cmath
from typing import NamedTuple

import numpy as np

from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3
from tangent.reach.drives import LOOKS, STEP, TIMES, Places, Reals, place_of
from tangent.reach.race import Race
from tangent.world import World

PUSH = 900.0  # uu/s that a touch adds along the car's line
_TURN_RATE = 1.2  # rad/s at which a ball is brought round
_FREE_TURN, _WIDEST_TURN = 0.5, 1.1  # rad by which a shot can surely, and at most, turn it
_GATHER, _TOP_PACE = 450.0, 1900.0  # uu/s^2 and uu/s of a run at goal
_NEAREST = 900.0  # uu from goal, by when the shot has come


class Run(NamedTuple):
    """Their expected play, with a row for each moment at which a drive is judged."""

    ball: Places  # where they would shoot from
    pace: Reals
    wait: Reals  # s more until they could
    ready: Reals  # from 0 to 1: whether they could shoot now


def expected_run(world: World, race: Race, start: float) -> Run:
    taken, spot, (taker, *_) = race.opponents[0]
    goal = place_of(field.goal_centre(-world.me.attacks))
    if race.carrier:
        taken, spot, coming = world.time, world.ball.position, world.ball.velocity
    else:
        push = (spot - taker.position).flat().unit() * PUSH
        coming = push + race.path.velocity(taken) * 0.5 + taker.velocity * 0.2
    ball, (pace, heading) = place_of(spot), cmath.polar(place_of(coming))
    rows, since = [], max(taken, world.time)
    for time in (start + TIMES[LOOKS]).tolist():
        passed, since = max(0.0, time - since), max(since, time)
        turn = cmath.phase((goal - ball) / cmath.rect(1.0, heading))
        turned = clamp(turn, -_TURN_RATE * passed, _TURN_RATE * passed)
        run = min(pace * passed, max(0.0, abs(goal - ball) - _NEAREST))
        ball += cmath.rect(run, heading + turned / 2.0)
        ball = place_of(field.inside(Vec3(ball.real, ball.imag), 150.0))
        heading, wide = heading + turned, abs(turn - turned)
        pace = clamp(pace + _GATHER * passed * (1.0 - wide), 600.0, max(pace, _TOP_PACE))
        aimed = clamp((_WIDEST_TURN - wide) / (_WIDEST_TURN - _FREE_TURN), 0.0)
        wait = max(0.0, taken - time) + max(0.0, wide - _FREE_TURN) / _TURN_RATE
        rows.append((ball, pace, wait, aimed * clamp(1.0 + (time - taken) / (2.0 * STEP), 0.0)))
    return Run(*(np.array(column)[:, None] for column in zip(*rows, strict=True)))
