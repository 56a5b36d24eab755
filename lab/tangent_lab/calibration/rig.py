"""One car in an empty arena, driven directly with no delay."""

from tangent.control.controls import Controls
from tangent.physics.jumps import REST_HEIGHT
from tangent.physics.rules import STANDARD, TICK
from tangent.physics.vectors import ZERO, Vec3, axes
from tangent.sim import sandbox
from tangent.sim.pressing import drive
from tangent.sim.simulator import private_arena
from tangent.world import Car


def car_on_floor(x: float, y: float, yaw: float, speed: float = 0.0, boost: float = 0.0) -> Car:
    forward, right, up = axes(0.0, yaw, 0.0)
    return Car(Vec3(x, y, REST_HEIGHT), forward * speed, ZERO, forward, right, up, boost)


class Rig:
    def __init__(self, car: Car) -> None:
        self.arena = private_arena(STANDARD)
        self._body = self.arena.add_car(0)
        self.car, self.time = car, 0.0
        state = sandbox.fresh_state(car)
        state.last_controls.throttle = 0.02
        sandbox.place(self.arena, self._body, state)

    def step(self, controls: Controls, ticks: int = 1) -> None:
        drive(self.arena, self._body, controls, ticks)
        self.car = sandbox.read_car(self._body.get_state(), self.car)
        self.time += ticks * TICK
