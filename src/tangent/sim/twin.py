"""The twin: what v4 packets leave out, and the input delay that nothing documents.

One simulated car for each possible delay follows the real one. Every tick it is stepped with the
controls that would have reached it by then, compared with the packet, and put back on the packet's
physics. The one that keeps closest has the true delay, and carries the true jump and flip timers.
The others rest for as long as it makes no mistake.
"""

import math
from collections import deque
from collections.abc import Iterable, Sequence

import RocketSim

from tangent.control.controls import IDLE, Controls
from tangent.physics.rules import TICK, TICK_RATE, Physics
from tangent.sim import sandbox
from tangent.sim.pressing import drive
from tangent.sim.simulator import private_arena
from tangent.world import Car, Hitbox, World

DELAYS = range(5)  # ticks
USUAL_DELAY = 1
_MEMORY = 0.97  # of the evidence is kept at each tick that brings some
_SWITCH = 2.0  # ticks' worth of evidence by which another delay must lead
_TELLING = 3.0  # uu/s of extra error that counts as one tick's evidence
_MISTAKE = 1.0  # uu/s
_INQUIRY = 30  # packets after a mistake for which every delay is tried
_TELEPORT = 150.0  # uu
_LONGEST_GAP = 30  # ticks


def _error(state: RocketSim.CarState, me: Car) -> float:
    """In uu/s."""
    spin = math.dist(state.ang_vel.as_tuple(), me.spin)
    return math.dist(state.vel.as_tuple(), me.velocity) + 60.0 * spin


def _presses(state: RocketSim.CarState) -> int:
    """Of jump, since the car was last on its wheels."""
    return int(state.has_jumped + state.has_double_jumped + state.has_flipped)


class _Guess:
    """The car as it would be under one delay."""

    def __init__(self, delay: int, rules: Physics) -> None:
        self.delay = delay
        self.arena = private_arena(rules)
        self.car = self.arena.add_car(0)
        self.blame = 0.0
        self._unseen: deque[RocketSim.CarState] = deque()  # for each packet that it may yet show in

    def refit(self, hitbox: Hitbox, rules: Physics) -> None:
        state, self.arena = self.car.get_state(), private_arena(rules, self.arena)
        self.car = self.arena.add_car(0, sandbox.body_for(hitbox))
        self.car.set_state(state)

    def wake(self, state: RocketSim.CarState) -> None:
        sandbox.place(self.arena, self.car, state)
        self._unseen.clear()

    def follow(self, sent: Iterable[Controls], me: Car) -> float:
        """Step on to the packet, take on its physics, and say how far off it was, in uu/s."""
        before = self.car.get_state()
        for controls in sent:
            drive(self.arena, self.car, controls, 1)
        state = self.car.get_state()
        if math.dist(state.pos.as_tuple(), me.position) > _TELEPORT:
            self.car.set_state(sandbox.fresh_state(me))
            return math.inf
        error = _error(state, me)
        # The jolt says whether the game took a press of jump. It may have missed it, or be late.
        if _presses(state) > _presses(before) and _error(before, me) < error / 2.0:
            state, self._unseen = before, deque([state] * DELAYS[-1])
        elif self._unseen and _error(pressed := self._unseen.pop(), me) < error / 2.0:
            state, self._unseen = pressed, deque()
        if not me.boost - 1.0 < state.boost <= me.boost:  # The packet rounds up.
            state.boost = max(0.0, me.boost - 0.5)
        if not me.can_dodge and not state.has_flipped:
            state.has_double_jumped = True
        self.car.set_state(sandbox.write_physics(state, me))
        return error


class Twin:
    def __init__(self, hitbox: Hitbox, rules: Physics, delays: Sequence[int] = DELAYS) -> None:
        self._twins = [_Guess(delay, rules) for delay in delays]
        self._best = min(self._twins, key=lambda twin: abs(twin.delay - USUAL_DELAY))
        self._ahead = _Guess(0, rules)  # runs on past the packet
        self.refit(hitbox, rules)
        self._sent: deque[tuple[int, Controls]] = deque(maxlen=len(DELAYS) + 2)
        self._tick, self._time = 0, -math.inf
        self._inquiry = 0  # packets left of it
        self.lost_track = True  # the last packet did not follow from the one before
        self.state = RocketSim.CarState()  # of our car in the world last returned

    def refit(self, hitbox: Hitbox, rules: Physics) -> None:
        for twin in (*self._twins, self._ahead):
            twin.refit(hitbox, rules)

    @property
    def delay(self) -> int:
        """Ticks from a packet to the step on which the answer to it first acts."""
        return self._best.delay

    @property
    def sent(self) -> Controls:
        """The newest controls."""
        return self._sent_by(self._tick)

    def catch_up(self, world: World) -> World:
        """The world as it will be when the controls chosen now begin to act."""
        self._follow(world)
        self.state, ball = self._best.car.get_state(), world.ball
        if self.delay and world.live:
            arena, car = self._ahead.arena, self._ahead.car
            sandbox.place(arena, car, self.state)
            arena.ball.set_state(sandbox.ball_state(ball))
            for tick in range(self._tick - self.delay, self._tick):
                drive(arena, car, self._sent_by(tick), 1)
            self.state, ball = car.get_state(), sandbox.read_ball(arena.ball.get_state())
            self.state.ball_hit_info = RocketSim.BallHitInfo()
        me = sandbox.read_car(self.state, world.me)
        return world._replace(time=world.time + self.delay * TICK, me=me, ball=ball)

    def record(self, controls: Controls) -> None:
        """Note what was sent in answer to the last packet."""
        if self._sent and self._sent[-1][0] == self._tick:
            self._sent.pop()
        self._sent.append((self._tick, controls))

    def _sent_by(self, tick: int) -> Controls:
        return next((sent for at, sent in reversed(self._sent) if at <= tick), IDLE)

    def _follow(self, world: World) -> None:
        gap, self._time = (world.time - self._time) * TICK_RATE, world.time
        self.lost_track = not (world.live and -0.5 < gap < _LONGEST_GAP)
        if self.lost_track:
            self._sent.clear()
            self._inquiry = _INQUIRY
            for twin in self._twins:
                twin.car.set_state(sandbox.fresh_state(world.me))
            return
        ticks = range(self._tick, self._tick + round(gap))
        self._tick = ticks.stop
        errors = {
            twin: twin.follow([self._sent_by(tick - twin.delay) for tick in ticks], world.me)
            for twin in (self._twins if self._inquiry else [self._best])
        }
        self._inquiry = max(self._inquiry - 1, 0)
        if errors[self._best] > _MISTAKE:
            self._inquiry = _INQUIRY
            for resting in self._twins - errors.keys():
                resting.wake(self._best.car.get_state())
        least, most = min(errors.values()), max(errors.values())
        self.lost_track = least == math.inf
        # A bump or a touch throws every twin off alike, and says nothing about the delay.
        if most < math.inf and most - least > max(_MISTAKE, least / 2.0):
            for twin, error in errors.items():
                twin.blame = twin.blame * _MEMORY + min(1.0, (error - least) / _TELLING)
            best = min(self._twins, key=lambda twin: twin.blame)
            if best.blame < self._best.blame - _SWITCH:
                self._best = best
