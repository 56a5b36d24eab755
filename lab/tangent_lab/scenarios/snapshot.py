"""A packet's ball and cars as a layout."""

from typing import Any

from rlbot.utils.structures.game_data_struct import GameTickPacket

from tangent_lab.scenarios.layout import Ball, Car, Layout, Vector


def snapshot(packet: GameTickPacket) -> Layout:
    ball = packet.game_ball.physics
    return Layout(
        Ball(_xyz(ball.location), _xyz(ball.velocity), _xyz(ball.angular_velocity)),
        [_car(car.physics, car.boost) for car in packet.game_cars[: packet.num_cars]],
    )


def _car(physics: Any, boost: int) -> Car:
    turn = physics.rotation
    motion = _xyz(physics.velocity), _xyz(physics.angular_velocity)
    return Car(_xyz(physics.location), (turn.pitch, turn.yaw, turn.roll), *motion, boost)


def _xyz(vector: Any) -> Vector:
    return vector.x, vector.y, vector.z
