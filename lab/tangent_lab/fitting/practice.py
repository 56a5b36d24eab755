"""One car and the ball in an arena that is set up again for each trial."""

from tangent.control.controls import Controls
from tangent.physics.rules import STANDARD, TICK
from tangent.sim import sandbox
from tangent.sim.pressing import drive
from tangent.sim.simulator import new_arena, private_arena
from tangent.world import Ball, Car


class Range:
    """Controls act at once."""

    car: Car
    ball: Ball

    def __init__(self, *, pads: bool = False) -> None:
        self._arena = new_arena() if pads else private_arena(STANDARD)
        self._body = self._arena.add_car(0)
        self._pads, self.time = pads, 0.0

    def reset(self, car: Car, ball: Ball) -> None:
        if self._pads:
            self._arena.reset_kickoff(0)
        state = sandbox.fresh_state(car)
        state.last_controls.throttle = 0.02
        sandbox.place(self._arena, self._body, state)
        self._arena.ball.set_state(sandbox.ball_state(ball))
        self.car, self.ball, self.time = car, ball, 0.0

    def step(self, controls: Controls, ticks: int) -> None:
        drive(self._arena, self._body, controls, ticks)
        self.car = sandbox.read_car(self._body.get_state(), self.car)
        self.ball = sandbox.read_ball(self._arena.ball.get_state())
        self.time += ticks * TICK
