"""From the parts of a packet that RLBot v4 and v5 lay out alike to the parts of a `World`.

RLBot's own structures are typed `Any` here. All is copied out of them, since v4 overwrites them in
place, and nothing absurd gets through, since it would go on into native code.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from tangent.physics.ball_path import BallPath
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.rules import Physics
from tangent.physics.scalars import clamp
from tangent.physics.vectors import ZERO, Vec3, axes, packed
from tangent.world import OCTANE, Ball, Car, Hitbox, Pad, World

_FURTHEST = 12_000.0  # uu from the centre spot; no map is larger
_FASTEST_BALL = 20_000.0  # uu/s
_FASTEST_SPIN = 100.0  # rad/s
_LATEST = 1e6  # s; a float32 clock is too coarse to drive by long before this
_BIG_RESPAWN, _SMALL_RESPAWN = 10.0, 4.0  # s
_OFF_PATH = 300.0  # uu between the ball and its prediction, which is then someone else's
_LARGE_BALL = 100.0  # uu of radius


def read_world(
    info: Any,
    teams: Sequence[Any],
    index: int,
    cars: Sequence[Car],
    ball: Ball | None,
    prediction: BallPath | None,
    pads: tuple[Pad, ...],
    *,
    live: bool,
) -> World | None:
    """The world of the car at `index`, or None if that car or the ball is absent."""
    me, time = next((car for car in cars if car.slot == index), None), info.seconds_elapsed
    if me is None or ball is None or not abs(time) < _LATEST:
        return None
    if not (prediction and _is_about(prediction, ball, time)):
        prediction = BallPath.guessed(time, ball.position, ball.velocity, me.rules)
    elif me.rules.ball_radius > _LARGE_BALL:
        prediction = _kept_above(prediction, me.rules.ball_radius)
    on_spot = ball.position.flat().length() < 1.0 and ball.velocity.flat().length() < 1.0
    goals = [*(team.score for team in teams), 0, 0]
    timed = not (info.is_overtime or info.is_unlimited_time)
    return World(
        time,
        me,
        ball,
        prediction,
        tuple(car for car in cars if car.team == me.team and car is not me),
        tuple(car for car in cars if car.team != me.team),
        pads,
        live=live,
        # Sources disagree on the flags in a countdown, and the pause can end before the touch.
        kickoff=on_spot and ball.position.z < me.rules.ball_radius + 20.0,
        score=(goals[me.team], goals[1 - me.team]),
        clock=max(0.0, info.game_time_remaining) if timed else math.inf,
    )


def _is_about(path: BallPath, ball: Ball, time: float) -> bool:
    """Whether the framework's prediction is fresh, sane and of this ball."""
    return (
        time - 6.0 < path.start < time + 0.1 < path.end - 1.0 < time + 10.0
        and path.extent < _FASTEST_BALL
        and math.dist(path.position(time), ball.position) < _OFF_PATH
    )


def _kept_above(path: BallPath, radius: float) -> BallPath:
    """The framework predicts a standard ball, which would sink a larger one into the floor."""
    rows = path.rows.copy()
    sunk = rows[:, 2] < radius
    rows[sunk, 2], rows[sunk, 5] = radius, 0.0
    return BallPath(path.start, rows, path.spacing)


def read_ball(physics: Any) -> Ball | None:
    position = _vector(physics.location, _FURTHEST)
    velocity = _vector(physics.velocity, _FASTEST_BALL)
    spin = _vector(physics.angular_velocity, _FASTEST_SPIN)
    return Ball(position, velocity, spin or ZERO) if position and velocity else None


def read_car(
    player: Any, slot: int, rules: Physics, *, on_wheels: bool, can_dodge: bool, jump_held: bool
) -> Car | None:
    physics, turn = player.physics, player.physics.rotation
    angles = turn.pitch, turn.yaw, turn.roll
    position = _vector(physics.location, _FURTHEST)
    velocity = _vector(physics.velocity, 2.0 * TOP_SPEED)
    if not (position and velocity and math.isfinite(sum(angles) + player.boost)):
        return None
    spin = _vector(physics.angular_velocity, _FASTEST_SPIN) or ZERO
    forward, right, up = axes(*angles)
    state = clamp(player.boost, 0.0, 100.0), on_wheels, can_dodge, jump_held
    identity = _read_hitbox(player), rules, slot, min(player.team, 1)
    return Car(position, velocity, spin, forward, right, up, *state, *identity)


def _read_hitbox(player: Any) -> Hitbox:
    box, offset = player.hitbox, _vector(player.hitbox_offset, 50.0)
    length, width, height = box.length, box.width, box.height
    is_a_car = 50.0 < length < 200.0 and 50.0 < width < 150.0 and 20.0 < height < 80.0
    return Hitbox(length, width, height, offset) if offset and is_a_car else OCTANE


def place_pads(spots: Iterable[Any]) -> list[Pad]:
    """The field's pads, in the order that this version of RLBot gives them."""
    return [
        Pad(position, spot.is_full_boost, 0.0, slot)
        for slot, spot in enumerate(spots)
        if (position := _vector(spot.location, _FURTHEST))
    ]


def time_pads(pads: Iterable[Pad], states: Sequence[Any]) -> tuple[Pad, ...]:
    """The pads, each with its wait. A state's timer counts up from the pickup."""
    timed = []
    for pad in pads:
        if pad.slot < len(states) and not (state := states[pad.slot]).is_active:
            respawn = _BIG_RESPAWN if pad.big else _SMALL_RESPAWN
            wait = min(respawn, max(0.1, respawn - state.timer))
            pad = Pad(pad.position, pad.big, wait, pad.slot)
        timed.append(pad)
    return tuple(timed)


def _vector(vector: Any, longest: float) -> Vec3 | None:
    """None for one that is too long to be true, or not a number."""
    copy = vector.x, vector.y, vector.z
    return packed(Vec3, copy) if math.hypot(*copy) < longest else None
