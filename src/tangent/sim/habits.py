"""How the opponents flick: a prior, and what the flicks seen in this match add to it.

Each part of a flick is linear in a few cues that the packet shows. Every flick updates the weights
by recursive least squares, so a habit that the prior lacks, such as always hooking left, is learnt.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, Vec3, turn_between
from tangent.world import Ball, Car

# Rounded from the flicks that Tangent has faced in simulation. The columns are the cues: a
# constant, the ball's place to the right and ahead on the roof, and the bearing of the goal.
_PRIOR = (
    (0.33, 0.0, 0.0, 0.0),  # s from the jump until the ball is on its way
    (620.0, 0.0, 270.0, 0.0),  # uu/s over the speed of the carry
    (470.0, 0.0, -50.0, 0.0),  # uu/s upwards
    (0.0, 0.19, 0.0, 0.09),  # rad to the right of the carry
)
_PRIOR_WEIGHT = 4.0  # flicks' worth of experience
_ROOF = 50.0  # uu in one unit of a place on the roof
_USUAL_PLACE = 1.8  # of those ahead, at the dodge
_BEARING = 0.2  # rad in one unit of bearing
_AIMED = 0.35  # rad from the goal's mouth within which a flick is taken to be a shot
_INSIDE_POST = 150.0  # uu
_RELEASE_HEIGHT = 205.0  # uu
_SOONEST = 0.07  # s from a dodge until the ball is on its way


class WindUp(NamedTuple):
    """A carrier that has jumped, or is supposed to jump now, and has yet to dodge."""

    jumped_at: float
    time: float
    car: Car
    ball: Ball


class Habits:
    def __init__(self) -> None:
        self._weights = np.array(_PRIOR)
        self._doubt = np.eye(len(_PRIOR[0])) / _PRIOR_WEIGHT

    def likely_shot(self, wind_up: WindUp) -> tuple[float, Ball]:
        """When the ball will be on its way, and from where and how fast."""
        ball, time = wind_up.ball, wind_up.time
        delay, gain, climb, turn = (self._weights @ self._cues(wind_up)).tolist()
        release = max(wind_up.jumped_at + delay, time + _SOONEST)
        carry = ball.velocity.flat()
        start = (ball.position + carry * (release - time)).flat()
        heading = _into_goal(start, carry.unit().turned(turn), wind_up.car.attacks)
        velocity = heading * (carry.length() + max(gain, 0.0)) + UP * climb
        return release, Ball(start + UP * max(_RELEASE_HEIGHT, ball.position.z), velocity)

    def learn(self, wind_up: WindUp, velocity: Vec3) -> None:
        """From the last moment before a dodge, and the velocity that the ball left with."""
        carry, cues = wind_up.ball.velocity.flat(), self._cues(wind_up)
        seen = (
            wind_up.time - wind_up.jumped_at + _SOONEST / 2.0,
            velocity.flat().length() - carry.length(),
            velocity.z,
            turn_between(carry, velocity),
        )
        spread = self._doubt @ cues
        step = spread / (1.0 + cues @ spread)
        self._weights += np.outer(seen - self._weights @ cues, step)
        self._doubt -= np.outer(step, spread)

    def _cues(self, wind_up: WindUp) -> NDArray[np.float64]:
        car, ball = wind_up.car, wind_up.ball
        left = max(0.0, wind_up.jumped_at + float(self._weights[0, 0]) - wind_up.time)
        place = ball.position - car.position + (ball.velocity - car.velocity) * left
        line = ball.velocity.flat().unit()
        to_goal = field.goal_centre(car.attacks) - ball.position
        cues = (
            1.0,
            clamp((place.y * line.x - place.x * line.y) / _ROOF, -2.0, 2.0),
            clamp(place.dot(line) / _ROOF - _USUAL_PLACE, -2.0, 1.0),
            clamp(turn_between(line, to_goal) / _BEARING, -3.0, 3.0),
        )
        return np.array(cues)


def _into_goal(start: Vec3, heading: Vec3, end: float) -> Vec3:
    """The nearest heading that is on target, if that is near enough to have been meant."""
    edge = Vec3(field.POST - _INSIDE_POST)
    goal = field.goal_centre(end) - start
    low, high = sorted(turn_between(heading, post) for post in (goal - edge, goal + edge))
    turn = clamp(0.0, low, high)
    return heading.turned(turn) if abs(turn) < _AIMED and heading.dot(goal) > 0.0 else heading
