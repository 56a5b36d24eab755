"""What it adds to have the ball on our roof, and not merely to be next to it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tangent.control.carry import time_to_roof
from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import chance, clamp
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach.intercept import Intercept, Runner
from tangent.tunable import tuned
from tangent.value.outcome import Worth
from tangent.value.possession import SURE_THING, possession
from tangent.value.weights import CARRY
from tangent.world import Ball, Car

_ROOF = 75.0  # uu of error in the ball's next landing that the car can put right
_SPREAD = 220.0  # uu more, for each second until then
_DRIFT = 450.0  # uu/s between the ball and the car
_BOUNCE = 700.0  # uu/s at which it lands
_ENOUGH_BOOST = 25.0  # for a fast carry and its flick
_DRY = 0.25  # share of a carry's worth that is left with an empty tank
_BRISK = 900.0  # uu/s
_STANDING = 0.75  # share that is left at a standstill, since a carry gathers speed slowly
_WALL_ROOM = 700.0  # uu
_TURNING_TIME = 0.8  # s for which a carry all but holds its line
_WIDEST_TURN = 2.2  # rad from their goal, beyond which it cannot be brought round
_DIVES_IN = 0.5  # chance that an opponent who is holding back challenges after all
_CHARGE = 1200.0  # uu/s towards the ball, at which it surely does
_AT_HAND = 200.0  # uu
_HELD, _ONWARD = 0.7, 0.8  # the hold, and the rad from their goal, of a ball that is gathered
_NO_RUN_UP, _RUN_UP = 1800.0, 2200.0  # uu from goal where a carry has none, and more for all of it
_NO_ANGLE, _ANGLE = 0.95, 0.45  # rad wide of the goal's axis, likewise
_LEAST = 0.25  # share that either leaves
_TIME_IN_HAND = 0.7  # s
_PAST_ONE = 0.35  # chance of getting past each defender but the last, and keeping the ball
_SET_UP = 0.45  # s that a flick needs


@dataclass(frozen=True)
class ControlTuning:
    catch_worth: float = tuned(CARRY["promise"], -0.5, 1.0, "goals", "extra worth of a good carry")
    retry_worth: float = tuned(0.35, 0.0, 0.7, "goals", "worth of time to try a catch again")


def hold(car: Car, ball: Ball) -> float:
    """How surely the ball is this car's to carry: 1 at rest on the roof, and 0 when it is loose."""
    wait, drift = time_to_roof(car, ball), (ball.velocity - car.velocity).flat()
    landing = (ball.position - car.position).flat() + drift * wait - car.forward * 15.0
    bounce = ball.velocity.z - car.rules.gravity * wait
    low = max(0.0, 1.5 * car.rules.ball_radius - ball.position.z) / 25.0 if not wait else 0.0
    errors = landing.length() / (_ROOF + _SPREAD * wait), drift.length() / _DRIFT, bounce / _BOUNCE
    # A long tail, so that the search can tell a near miss from a wide one.
    return max(car.up.z, 0.0) / math.pow(math.hypot(1.0, *errors, low), 3.0)


def is_gathered(car: Car, ball: Ball) -> bool:
    """Whether the ball is on the roof and bound for their goal."""
    if math.dist(car.position, ball.position) > _AT_HAND:
        return False
    turn = angle_between(ball.velocity, field.goal_centre(car.attacks) - ball.position)
    return turn < _ONWARD and hold(car, ball) > _HELD


def with_control(
    worth: Worth, car: Car, path: BallPath, theirs: Sequence[Runner], tuning: ControlTuning
) -> Worth:
    """`worth` is that of the ball left to fly, which counts as far as the ball is not held."""
    ball = Ball(path.position(path.start), path.velocity(path.start))
    held = grip(car, ball, path.start, theirs)
    taker, promise = carried(car, ball, path.start, theirs)
    carry = possession(taker, theirs, path, ours=True) + tuning.catch_worth * promise
    loose = {name: (1.0 - held) * part for name, part in worth.items()}
    return loose | {"carry": held * min(carry, SURE_THING)}


def carried(car: Car, ball: Ball, time: float, theirs: Sequence[Runner]) -> tuple[Intercept, float]:
    """A carrier as the ball's taker, and from 0 to 1 how much more its carry promises."""
    promise = carry_quality(car, ball) * one_on_one(theirs, ball.position)
    return Intercept(time, ball.position, Runner.of(car, time)), promise


def one_on_one(theirs: Iterable[Runner], ball: Vec3) -> float:
    """The chance that a carry from here comes down to us and a keeper."""
    back = sum(runner.car.is_goal_side(ball) for runner in theirs)
    return _PAST_ONE ** max(back - 1, 0)


def second_try(worth: float, lead: float, tuning: ControlTuning) -> float:
    """With `lead` seconds in hand, a catch that is only `worth` this as rehearsed is tried again.

    A hit that gives the ball away is not, though it would look as good without this.
    """
    room_to_improve = clamp(1.0 - worth / SURE_THING, 0.0)
    return tuning.retry_worth * chance(lead - _TIME_IN_HAND, 0.2) * room_to_improve


def carry_quality(car: Car, ball: Ball) -> float:
    """From 0 to 1: a carry needs a tank, pace, room, and a way to goal."""
    tank = _DRY + (1.0 - _DRY) * min(car.boost / _ENOUGH_BOOST, 1.0)
    lane = (field.goal_centre(car.attacks) - ball.position).flat()
    turn = angle_between(ball.velocity + car.forward * 300.0, lane)
    pace = _STANDING + (1.0 - _STANDING) * min(ball.velocity.flat().length() / _BRISK, 1.0)
    ahead = ball.position + ball.velocity.flat() * _TURNING_TIME
    room = clamp(field.nearest_wall(ahead)[0] / _WALL_ROOM, 0.0, 1.0)
    onward = max(0.0, 1.0 - turn / _WIDEST_TURN)
    runway = clamp((lane.length() - _NO_RUN_UP) / _RUN_UP, _LEAST)
    square = clamp((_NO_ANGLE - abs(math.atan2(lane.x, lane.y * car.attacks))) / _ANGLE, _LEAST)
    return tank * pace * room * onward * runway * square


def grip(car: Car, ball: Ball, time: float, theirs: Iterable[Runner]) -> float:
    """The chance that a ball is held at game time `time`, and left alone for a flick's set-up."""
    soon = ball.position + ball.velocity.flat() * _SET_UP
    pressure = max((_pressure(runner, soon, time + _SET_UP) for runner in theirs), default=0.0)
    return hold(car, ball) * (1.0 - pressure)


def _pressure(opponent: Runner, ball: Vec3, time: float) -> float:
    """A car that could challenge by `time`, and is not coming, may not."""
    car = opponent.car
    coming = clamp(car.velocity.dot((ball - car.position).unit()) / _CHARGE, 0.0)
    return chance(opponent.slack(ball, time), 0.15) * (_DIVES_IN + (1.0 - _DIVES_IN) * coming)
