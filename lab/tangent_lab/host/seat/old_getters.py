"""The framework's two older views of the game, rebuilt from the packet for bots that ask."""

from math import cos, sin

import flatbuffers
from rlbot.messages.flat import BallPrediction as FlatPrediction
from rlbot.messages.flat import Physics, PredictionSlice, Vector3
from rlbot.utils.structures.ball_prediction_struct import BallPrediction
from rlbot.utils.structures.game_data_struct import GameTickPacket
from rlbot.utils.structures.rigid_body_struct import Quaternion, RigidBodyTick


def fill_rigid_bodies(tick: RigidBodyTick, packet: GameTickPacket) -> RigidBodyTick:
    """Each body's physics with a quaternion for its rotation. Players' inputs stay zero."""
    tick.num_players = packet.num_cars
    bodies = [(tick.ball.state, packet.game_ball.physics)]
    bodies += [(tick.players[i].state, packet.game_cars[i].physics) for i in range(packet.num_cars)]
    for state, physics in bodies:
        state.frame = packet.game_info.frame_num
        state.location = physics.location
        state.velocity = physics.velocity
        state.angular_velocity = physics.angular_velocity
        turn = physics.rotation
        (cp, sp), (cy, sy), (cr, sr) = (
            (cos(angle / 2), sin(angle / 2)) for angle in (turn.pitch, turn.yaw, turn.roll)
        )
        state.rotation = Quaternion(
            cr * sp * sy - sr * cp * cy,
            -cr * sp * cy - sr * cp * sy,
            cr * cp * sy - sr * sp * cy,
            cr * cp * cy + sr * sp * sy,
        )
    return tick


def flat_prediction(prediction: BallPrediction) -> FlatPrediction.BallPrediction:
    """The same slices as a flatbuffer."""
    builder = flatbuffers.Builder(0)
    slices = []
    for piece in prediction.slices[: prediction.num_slices]:
        Physics.PhysicsStart(builder)
        for add, vector in (
            (Physics.PhysicsAddLocation, piece.physics.location),
            (Physics.PhysicsAddVelocity, piece.physics.velocity),
            (Physics.PhysicsAddAngularVelocity, piece.physics.angular_velocity),
        ):
            add(builder, Vector3.CreateVector3(builder, vector.x, vector.y, vector.z))
        physics = Physics.PhysicsEnd(builder)
        PredictionSlice.PredictionSliceStart(builder)
        PredictionSlice.PredictionSliceAddGameSeconds(builder, piece.game_seconds)
        PredictionSlice.PredictionSliceAddPhysics(builder, physics)
        slices.append(PredictionSlice.PredictionSliceEnd(builder))
    FlatPrediction.BallPredictionStartSlicesVector(builder, len(slices))
    for offset in reversed(slices):
        builder.PrependUOffsetTRelative(offset)
    vector = builder.EndVector(len(slices))
    FlatPrediction.BallPredictionStart(builder)
    FlatPrediction.BallPredictionAddSlices(builder, vector)
    builder.Finish(FlatPrediction.BallPredictionEnd(builder))
    return FlatPrediction.BallPrediction.GetRootAsBallPrediction(builder.Output(), 0)
