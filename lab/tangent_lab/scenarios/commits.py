"""Whether two teammates have both gone for the ball."""

from math import hypot

from rlbot.utils.structures.game_data_struct import GameTickPacket, PlayerInfo, Vector3

_NEAR = 800.0  # uu from the ball
_CLOSING = 500.0  # uu/s towards it
_HEAD_ON = 0.8  # cosine of the angle between the car's velocity and the line to the ball


def double_commit(packet: GameTickPacket, team: int) -> bool:
    """Whether two of the team are both near the ball and driving or flying straight at it."""
    ball = packet.game_ball.physics.location
    cars = packet.game_cars[: packet.num_cars]
    return sum(_going_for(car, ball) for car in cars if car.team == team) > 1


def _going_for(car: PlayerInfo, ball: Vector3) -> bool:
    at, velocity = car.physics.location, car.physics.velocity
    dx, dy, dz = ball.x - at.x, ball.y - at.y, ball.z - at.z
    distance = hypot(dx, dy, dz)
    if car.is_demolished or not 0 < distance < _NEAR:
        return False
    closing: float = (velocity.x * dx + velocity.y * dy + velocity.z * dz) / distance
    return closing > max(_CLOSING, _HEAD_ON * hypot(velocity.x, velocity.y, velocity.z))
