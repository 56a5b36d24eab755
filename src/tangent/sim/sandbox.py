"""The conversions in and out of a private RocketSim arena."""

import RocketSim

from tangent.physics.vectors import Vec3, packed
from tangent.world import Ball, Car, Hitbox

_BODIES = range(6)  # RocketSim's presets


def body_for(hitbox: Hitbox) -> RocketSim.CarConfig:
    """The preset nearest to a reported hitbox. The simulated box is 2.5 uu larger each way."""

    def mismatch(body: RocketSim.CarConfig) -> float:
        size = Vec3(*body.hitbox_size.as_tuple()) - Vec3(2.5, 2.5, 2.5)
        return (size - Vec3(*hitbox[:3])).length()

    return min(map(RocketSim.CarConfig, _BODIES), key=mismatch)


def ball_state(ball: Ball) -> RocketSim.BallState:
    vx, vy, vz = ball.velocity
    velocity = RocketSim.Vec(vx, vy, vz or -1e-3)  # At exactly zero it would sleep in mid-air.
    position, spin = RocketSim.Vec(*ball.position), RocketSim.Vec(*ball.spin)
    return RocketSim.BallState(pos=position, vel=velocity, ang_vel=spin)


def read_ball(state: RocketSim.BallState) -> Ball:
    position, velocity, spin = state.pos.as_tuple(), state.vel.as_tuple(), state.ang_vel.as_tuple()
    return packed(Ball, (packed(Vec3, position), packed(Vec3, velocity), packed(Vec3, spin)))


def write_physics(state: RocketSim.CarState, car: Car) -> RocketSim.CarState:
    """Overwrite where a simulated car is and how it moves, and leave its timers alone."""
    state.pos = RocketSim.Vec(*car.position)
    state.vel = RocketSim.Vec(*car.velocity)
    state.ang_vel = RocketSim.Vec(*car.spin)
    state.rot_mat = RocketSim.RotMat(*car.forward, *car.right, *car.up)
    return state


def fresh_state(car: Car) -> RocketSim.CarState:
    """A simulated car from what one packet says, with no history."""
    state = write_physics(RocketSim.CarState(), car)
    state.boost = car.boost
    state.is_on_ground = car.on_wheels
    state.has_jumped = state.has_double_jumped = not car.can_dodge
    if car.dodge:
        state.has_double_jumped, state.has_flipped, state.is_flipping = False, True, True
        state.flip_time, (ahead, right, _) = car.dodge
        state.flip_rel_torque = RocketSim.Vec(-right, ahead, 0.0)
    return state


def read_car(state: RocketSim.CarState, like: Car) -> Car:
    """A simulated car, with the identity and body of `like`. This is the hottest of paths."""
    axes = state.rot_mat
    physics = (
        packed(Vec3, state.pos.as_tuple()),
        packed(Vec3, state.vel.as_tuple()),
        packed(Vec3, state.ang_vel.as_tuple()),
        packed(Vec3, axes.forward.as_tuple()),
        packed(Vec3, axes.right.as_tuple()),
        packed(Vec3, axes.up.as_tuple()),
    )
    rest = state.boost, state.is_on_ground, state.has_flip_or_jump(), state.last_controls.jump
    return packed(Car, physics + rest + like[len(physics) + len(rest) :])


def place(arena: RocketSim.Arena, car: RocketSim.Car, state: RocketSim.CarState) -> None:
    """Set a car's state, and the wheels' own, which RocketSim only takes from a step."""
    car.set_state(state)
    car.set_controls(state.last_controls)
    arena.step(1)
    car.set_state(state)
