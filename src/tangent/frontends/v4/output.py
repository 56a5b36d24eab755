"""From our controls to RLBot's, and the controls of last resort."""

import math

from rlbot.agents.base_agent import SimpleControllerState
from rlbot.utils.structures.game_data_struct import GameTickPacket

from tangent.control.controls import Controls
from tangent.physics.scalars import clamp


def controller_state(controls: Controls) -> SimpleControllerState:
    """Always legal: RLBot would send on a stick that is out of range or not a number."""
    throttle, steer, pitch, yaw, roll = (0.0 if math.isnan(v) else clamp(v) for v in controls[:5])
    boost, jump, handbrake = map(bool, controls[5:])
    return SimpleControllerState(steer, throttle, pitch, yaw, roll, jump, boost, handbrake)


def drive_at_ball(packet: GameTickPacket, index: int) -> Controls:
    """For when the pipeline has failed, so it shares no code with it."""
    car, ball = packet.game_cars[index].physics, packet.game_ball.physics.location
    bearing = math.atan2(ball.y - car.location.y, ball.x - car.location.x)
    turn = (bearing - car.rotation.yaw + math.pi) % math.tau - math.pi
    return Controls(throttle=1.0, steer=3.0 * turn)
