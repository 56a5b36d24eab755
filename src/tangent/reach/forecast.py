"""What the next car to the ball is expected to do: take it, bring it round, and run at goal."""

import cmath
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3
from tangent.reach.drives import Numbers, place_of
from tangent.reach.intercept import Intercept
from tangent.reach.race import Race
from tangent.world import World

_PUSH = 900.0  # uu/s that a touch adds along the car's line
_TURN_RATE = 1.2  # rad/s at which a ball is brought round
_FREE_TURN = 0.5  # rad by which a shot itself can turn it
_GATHER, _TOP_PACE = 600.0, 2000.0  # uu/s^2 and uu/s of a run at goal
_NEAREST = 900.0  # uu from goal, by when the shot has come
_CLEAR_LEAD = 0.25  # s by which a teammate must be first, to be counted on
_KEPT = 1.0  # s after an opponent could have had the ball, for which a teammate runs on with it
_LONGEST_WAIT = 2.0  # s that is counted on, however far off the opponents are
_COUNTER = 0.3  # s from taking it off that teammate to a shot


class Threat(NamedTuple):
    """The opponents' next ball, as seen from some moment, or from each of several."""

    ball: Numbers  # where they will have it
    wait: Numbers  # s until they do
    calm: Numbers  # s until they could shoot it


def _sent_on(taker: Intercept, path: BallPath) -> complex:
    """The ball's velocity after a plain touch. One that is met head-on goes back no slower."""
    line, kept = taker.approach, path.velocity(taker.time) * 0.5
    push = line * (_PUSH - min(kept.dot(line), 0.0)) + taker.runner.car.velocity * 0.2
    return place_of(push + kept)


def forecast(world: World, race: Race, times: Sequence[float], *, mate: bool) -> Threat:
    """A row for each of these game times. With `mate`, a teammate may take the ball first."""
    ours = race.teammates[0] if race.teammates else race.mine
    first = mate and ours.time + _CLEAR_LEAD < race.their_time and not race.carrier
    if first or not race.opponents:
        lost = race.their_time + _KEPT
        run = _run(ours, _sent_on(ours, race.path), (min(time, lost) for time in times), world.time)
        waits = (clamp(race.their_time - time, 0.0, _LONGEST_WAIT) for time in times)
        rows = [(ball, w, w + _COUNTER) for (ball, _, _), w in zip(run, waits, strict=True)]
    elif race.carrier:
        taker = race.opponents[0]._replace(time=world.time, ball=world.ball.position)
        rows = list(_run(taker, place_of(world.ball.velocity), times, world.time))
    else:
        taker = race.opponents[0]
        rows = list(_run(taker, _sent_on(taker, race.path), times, world.time))
    return Threat(*(np.array(column)[:, None] for column in zip(*rows, strict=True)))


def _run(taker: Intercept, going: complex, times: Iterable[float], now: float) -> Iterator[Threat]:
    """To the goal that `taker` attacks."""
    goal = place_of(field.goal_centre(taker.runner.car.attacks))
    ball, (pace, heading) = place_of(taker.ball), cmath.polar(going)
    since = max(taker.time, now)
    for time in times:
        passed, since = max(0.0, time - since), max(since, time)
        turn = cmath.phase((goal - ball) / cmath.rect(1.0, heading))
        turned = clamp(turn, -_TURN_RATE * passed, _TURN_RATE * passed)
        run = min(pace * passed, max(0.0, abs(goal - ball) - _NEAREST))
        ball += cmath.rect(run, heading + turned / 2.0)
        ball = place_of(field.inside(Vec3(ball.real, ball.imag), 150.0))
        heading, wide = heading + turned, abs(turn - turned)
        pace = clamp(pace + _GATHER * passed * (1.0 - wide), 600.0, max(pace, _TOP_PACE))
        wait = max(taker.time - time, 0.0)
        yield Threat(ball, wait, wait + max(wide - _FREE_TURN, 0.0) / _TURN_RATE)
