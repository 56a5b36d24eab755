"""Gives controls to a RocketSim 2.2.1 car so that it answers them as a car in the game does.

The rules are those of RocketSim 3, which was matched to the game again. Twin, rehearsal and the
lab's host all press through here.
"""

import math

import RocketSim

from tangent.physics.rules import TICK, TICK_RATE
from tangent.world import Inputs

_UNCANCELLABLE = 5  # ticks at the start of a flip
_ROLL_TORQUE, _PITCH_TORQUE = 260.0, 224.0  # rad/s^2 in a flip
_STICK_TORQUE = 12.46  # rad/s^2 of pitch, which only RocketSim allows on the tick of a dodge
_DEAD_ZONE = 0.5  # of the sticks together, inside which a second press is a jump
_SHORTEST_BOOST = 0.1  # s
_TRACE = 1e-6  # an input that RocketSim counts as given, and that moves nothing


def press(car: RocketSim.Car, controls: Inputs) -> int:
    """Call it once before a step. It answers how many ticks may pass before the next call."""
    state, good_for = car.get_state(), TICK_RATE
    if state.is_on_ground:
        car.set_controls(RocketSim.CarControls(*controls))
        return good_for
    throttle, steer, pitch, yaw, roll, boost, jump, _ = controls
    if state.boost and (boost or 0.0 < state.boosting_time < _SHORTEST_BOOST):
        throttle = _TRACE  # The game's boost includes full throttle, which RocketSim would add.
    if state.is_flipping:
        # Yaw and roll act all through a flip. RocketSim heeds them only while it is cancelled.
        against = math.copysign(1.0, state.flip_rel_torque.y)
        locked = _UNCANCELLABLE - round(state.flip_time * TICK_RATE)
        if locked > 0 and pitch * against > 0.0:
            pitch, good_for = 0.0, locked
        pitch = against * max(pitch * against, _TRACE)
    elif jump and not state.last_controls.jump and state.has_flip_or_jump():
        pitch, good_for = pitch or _TRACE, 1  # Even a side flip then has a way to be cancelled.
        if abs(pitch) + abs(yaw) + abs(roll) >= _DEAD_ZONE and not any(state.wheels_with_contact):
            _start_spinning(car, state, -pitch, yaw + roll)
    car.set_controls(RocketSim.CarControls(throttle, steer, pitch, *controls[3:]))
    return good_for


def drive(arena: RocketSim.Arena, car: RocketSim.Car, controls: Inputs, ticks: int) -> None:
    """Step on with these controls held."""
    while ticks > 0:
        held = min(ticks, press(car, controls))
        arena.step(held)
        ticks -= held


def _start_spinning(
    car: RocketSim.Car, state: RocketSim.CarState, ahead: float, right: float
) -> None:
    """The game spins a car on the tick of its dodge, and RocketSim only from the next."""
    if max(abs(ahead), abs(right)) < 0.1 or state.is_auto_flipping:
        return  # A stall, or no dodge at all.
    axes, share = state.rot_mat, TICK / math.hypot(ahead, right)
    pitching = ahead * (_PITCH_TORQUE * share - _STICK_TORQUE * TICK)
    rolling = -right * _ROLL_TORQUE * share
    gain = axes.right.as_numpy() * pitching + axes.forward.as_numpy() * rolling
    state.ang_vel = RocketSim.Vec(*(state.ang_vel.as_numpy() + gain).tolist())
    car.set_state(state)
