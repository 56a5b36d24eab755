"""What the judge sees of a moment: the ball's path, and what each team can do about it.

Each team is described as if it attacked +y, in numbers that do not change when the field is
mirrored or the cars are listed in another order. The count of numbers is the same for any size of
team. Nothing here comes from the bot, so that a change to the bot cannot move its own yardstick.
"""

from typing import Any

import numpy as np
import RocketSim
from numpy.linalg import norm
from numpy.typing import NDArray

from tangent_lab.games.game import MOMENT, MOMENT_TICKS, MOTION, Moments
from tangent_lab.host.game.arena import ball_arena
from tangent_lab.host.game.pitch import GOAL_LINE
from tangent_lab.host.rules import Rules

Array = NDArray[Any]

_TIMES = MOMENT * np.arange(31)  # s ahead, of each place on the ball's path
_GOAL = np.array([0.0, 5120.0, 0.0])
_POST, _BAR = 893.0, 643.0  # uu
_NEVER = 5.0  # s, for a car that is demolished or is not there

# A rough car. The fit makes up for what it gets wrong.
_THROTTLE_SPEED, _TOP_SPEED = 1410.0, 2300.0  # uu/s
_ACCELERATION = 1300.0  # uu/s^2
_TURN_RATE = 3.0  # rad/s
_TOUCHING = 160.0  # uu between the centres
_CLIMB = 600.0  # uu/s
_JUMP_HEIGHT = 500.0  # uu, above which a ball takes boost to reach
_FULL_RUN = 35.0  # boost that takes a car to its top speed, or up to a high ball
_LANDING = 0.3  # s


def sight(moments: Moments) -> Array:
    """By team, moment and feature."""
    path = _paths(moments["ball"])
    return np.stack([_team(moments, path, team) for team in (0, 1)]).astype(np.float32)


def _paths(balls: Moments) -> Array:
    """By moment, time ahead and axis. A ball that has gone in stays where it crossed the line."""
    arena, state, paths = ball_arena(Rules()), RocketSim.BallState(), []
    for motion in np.stack([balls[part] for part in MOTION], axis=1).tolist():
        state.pos, state.vel, state.ang_vel = (RocketSim.Vec(*vector) for vector in motion)
        arena.ball.set_state(state)
        flight = arena.get_ball_prediction(len(_TIMES), MOMENT_TICKS)
        paths.append(np.array([ball.pos.as_tuple() for ball in flight], np.float32))
    path = np.array(paths)
    end = _first(np.abs(path[..., 1]) > GOAL_LINE)
    held = np.minimum(np.arange(len(_TIMES)), end[:, None])
    return np.take_along_axis(path, held[..., None], axis=1)


def _team(moments: Moments, path: Array, team: int) -> Array:
    turn = np.array([1, 1, 1] if team == 0 else [-1, -1, 1], np.float32)
    path, velocity = path * turn, moments["ball"]["velocity"] * turn
    cars = moments["cars"][:, moments["cars"]["team"][0] == team]
    for vector in ("at", "velocity", "forward"):
        cars[vector] *= turn

    ball, rows = path[:, 0], np.arange(len(path))
    late = _arrivals(cars, path) - _TIMES  # by moment, car and time ahead
    in_play = np.abs(path[:, None, :, 1]) <= GOAL_LINE
    late = np.where(in_play, late, _NEVER)
    meeting = _first(late <= 0)
    soonest = _TIMES[meeting] + _at(late, meeting).clip(0, _NEVER - _TIMES[-1])
    first = soonest.argmin(axis=1)
    ranked = np.sort(np.c_[soonest, np.full(len(path), _NEVER)], axis=1)
    from_goal = np.where(cars["demolished"], 2 * _GOAL[1], norm(cars["at"] + _GOAL, axis=-1))
    goal_side = from_goal < norm(ball + _GOAL, axis=-1)[:, None]
    features = [
        *_ball(path, velocity),
        *_threat(path, late.min(axis=(1, 2))),
        *(ranked[:, 0] / 2, np.exp(-2 * ranked[:, 0]), np.exp(-ranked[:, 1] / 2)),
        *_first_man(cars[rows, first], ball, velocity, path[rows, meeting[rows, first]]),
        *_last_man(cars[rows, from_goal.argmin(axis=1)], ball),
        *(goal_side.any(axis=1), goal_side.mean(axis=1), cars["demolished"].mean(axis=1)),
        cars["boost"].mean(axis=1) / 50,
        np.full(len(path), 1 / cars.shape[1]),
    ]
    return np.stack(features, axis=1)


def _arrivals(cars: Moments, path: Array) -> Array:
    """Seconds that each car needs to reach each place on the path."""
    way = path[:, None] - cars["at"][:, :, None]
    heading = _unit(way[..., :2])
    distance = (norm(way[..., :2], axis=-1) - _TOUCHING).clip(0)
    angle = np.arccos(_dot(heading, _unit(cars["forward"][:, :, None, :2])).clip(-1, 1))
    fuel = (cars["boost"] / _FULL_RUN).clip(0, 1)[..., None]
    speed = _dot(heading, cars["velocity"][:, :, None, :2])
    top = np.maximum(speed, _THROTTLE_SPEED + fuel * (_TOP_SPEED - _THROTTLE_SPEED))
    flat_out = (np.sqrt(speed**2 + 2 * _ACCELERATION * distance) - speed) / _ACCELERATION
    cruising = distance / top + (top - speed) ** 2 / (2 * _ACCELERATION * top)
    drive = np.where(speed + _ACCELERATION * flat_out < top, flat_out, cruising)
    delay = angle / _TURN_RATE + _LANDING * ~cars["on_wheels"][..., None]
    rise = (way[..., 2] - _TOUCHING).clip(0)
    climb = rise / _CLIMB + (rise > _JUMP_HEIGHT) * (1 - fuel) * _NEVER
    near = (distance / _TOUCHING).clip(0, 1)  # a car that is there need not turn
    return np.where(
        cars["demolished"][..., None], 2 * _NEVER, np.maximum(near * (drive + delay), climb)
    )


def _ball(path: Array, velocity: Array) -> list[Array]:
    ball = path[:, 0]
    return [
        *(np.abs(ball[:, 0]) / 3000, ball[:, 1] / 4000, np.log1p(ball[:, 2] / 200)),
        _dot(velocity, _unit(_GOAL - ball)) / 1500,
        velocity[:, 2] / 1000,
        *(_opening(path[:, ahead]) for ahead in (0, 10, 20)),
        *(path[:, ahead, 1] / 4000 for ahead in (10, 20)),
    ]


def _threat(path: Array, late: Array) -> list[Array]:
    """To the team's own goal. It is `late` by this many seconds for its best chance of a touch."""
    inside = path[..., 1] < -GOAL_LINE
    bound, end = inside[:, -1], _first(inside)
    crossing = path[np.arange(len(path)), end]
    return [
        bound,
        bound * np.exp(-_TIMES[end]),
        bound * np.tanh(3 * late),
        bound * (1 + np.tanh(5 * late - 1)),
        bound * np.abs(crossing[:, 0]) / _POST,
        bound * crossing[:, 2] / _BAR,
    ]


def _first_man(car: Moments, ball: Array, velocity: Array, meeting: Array) -> list[Array]:
    """The car that can be at the ball soonest, which it does at `meeting`."""
    gap, shot = ball - car["at"], _unit(_GOAL - meeting)
    lined_up = _dot(_unit(meeting - car["at"]), shot)
    close = np.exp(-norm(gap[:, :2], axis=-1) / 300)
    carrying = close * np.exp(-norm(velocity - car["velocity"], axis=-1) / 500) * (gap[:, 2] > 100)
    return [
        *(meeting[:, 1] / 4000, np.log1p(meeting[:, 2] / 200), _opening(meeting)),
        *(lined_up, lined_up * _opening(meeting), np.tanh(gap[:, 1] / 800)),
        *(close, 2 * carrying, 2 * carrying * _dot(car["velocity"], shot) / 1000),
        *_car(car, ball),
    ]


def _last_man(car: Moments, ball: Array) -> list[Array]:
    """The car nearest to its own goal."""
    home, ball_home = -_GOAL - car["at"], -_GOAL - ball
    return [
        norm(home, axis=-1) / 4000,
        np.tanh((norm(ball_home, axis=-1) - norm(home, axis=-1)) / 1500),
        _dot(_unit(car["at"] - ball), _unit(ball_home)),
        _dot(car["velocity"], _unit(home)) / 1500,
        *_car(car, ball),
    ]


def _car(car: Moments, ball: Array) -> list[Array]:
    gap = ball - car["at"]
    return [
        np.log1p(norm(gap, axis=-1) / 1000),
        _dot(car["velocity"], _unit(gap)) / 1500,
        _dot(car["forward"], _unit(gap)),
        norm(car["velocity"], axis=-1) / 1500,
        np.log1p(car["at"][:, 2] / 200),
        np.sqrt(car["boost"].clip(0) / 50),
        car["on_wheels"],
    ]


def _opening(ball: Array) -> Array:
    """The angle between the posts of the goal at +y."""
    depth = (_GOAL[1] - ball[:, 1]).clip(1)
    angle: Array = np.arctan2(_POST - ball[:, 0], depth) + np.arctan2(_POST + ball[:, 0], depth)
    return angle.clip(0, 1.5)


def _first(holds: Array) -> Array:
    """The first time ahead at which it does, or else the last."""
    return np.where(holds.any(axis=-1), holds.argmax(axis=-1), len(_TIMES) - 1)


def _at(values: Array, places: Array) -> Array:
    return np.take_along_axis(values, places[..., None], axis=-1)[..., 0]


def _dot(one: Array, other: Array) -> Array:
    product: Array = (one * other).sum(axis=-1)
    return product


def _unit(vectors: Array) -> Array:
    unit: Array = vectors / (norm(vectors, axis=-1, keepdims=True) + 1e-6)
    return unit
