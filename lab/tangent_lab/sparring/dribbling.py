"""The sparring partner's carry and flicks. Like the rest of it, they share no code with Tangent."""

from math import atan2, cos, hypot, pi, sin
from typing import NamedTuple

from rlbot.agents.base_agent import SimpleControllerState
from rlbot.utils.structures.game_data_struct import BallInfo, PlayerInfo, Vector3


class Flick(NamedTuple):
    dodge_at: float  # seconds after the jump
    tilt: float  # pitch until then
    pitch: float  # of the dodge
    yaw: float


FLICKS = {
    "front": Flick(0.25, -0.2, -1.0, 0.0),
    "quick": Flick(0.12, -0.2, -1.0, 0.3),
    "left": Flick(0.28, -0.2, -1.0, -0.7),
    "right": Flick(0.28, -0.2, -1.0, 0.7),
}
FLICK_RANGE = 3000.0  # uu from the goal line
_PLACE = 45.0  # uu ahead on the roof, where the ball gathers speed


def has_ball_on_roof(car: PlayerInfo, ball: BallInfo) -> bool:
    at, over = car.physics.location, ball.physics.location
    near = hypot(over.x - at.x, over.y - at.y) < 110 and 110 < over.z - at.z < 200
    return bool(near and car.has_wheel_contact and abs(ball.physics.velocity.z) < 250)


def carry(car: PlayerInfo, ball: BallInfo, goal_y: float) -> SimpleControllerState:
    """Stay under the ball, a little behind it and outside the turn towards the goal."""
    yaw, over, going = car.physics.rotation.yaw, ball.physics.location, ball.physics.velocity

    def relative(of: Vector3, to: Vector3) -> tuple[float, float]:
        x, y = of.x - to.x, of.y - to.y
        return x * cos(yaw) + y * sin(yaw), y * cos(yaw) - x * sin(yaw)

    ahead, aside = relative(over, car.physics.location)
    gaining, drifting = relative(going, car.physics.velocity)
    turn = (atan2(goal_y - over.y, -over.x) - atan2(going.y, going.x) + pi) % (2 * pi) - pi
    speed = hypot(going.x, going.y)
    place = _PLACE if speed < (1650 if car.boost else 1200) else 10.0
    short = ahead + 0.2 * gaining - place
    wide = aside + 0.2 * drifting - max(-30.0, min(30.0, 150 * turn))
    return SimpleControllerState(
        throttle=-1.0 if short < -45 else max(0.0, min(1.0, 0.3 + short / 12)),
        steer=max(-1.0, min(1.0, wide * 50 / max(speed, 600))),
        boost=short > 10,
    )


def flick(kind: Flick, elapsed: float) -> SimpleControllerState:
    if elapsed < kind.dodge_at:
        held = elapsed < min(0.2, kind.dodge_at - 0.04)
        return SimpleControllerState(throttle=1.0, jump=held, pitch=kind.tilt)
    press = elapsed < kind.dodge_at + 0.05
    return SimpleControllerState(throttle=1.0, jump=press, pitch=kind.pitch, yaw=kind.yaw)
