"""What a tick needs around the pipeline under either version of RLBot: pace, level and a guard."""

import math
from collections.abc import Callable
from logging import Logger
from time import perf_counter
from typing import Any

from tangent.control.controls import IDLE, Controls, legal
from tangent.frontends import probe
from tangent.frontends.drawing import Painter
from tangent.frontends.pacing import Pacer
from tangent.frontends.tmcp import Radio
from tangent.levels import LEVELS, Handicap, at_level
from tangent.pipeline import Pipeline
from tangent.search.chooser import Chooser
from tangent.search.plain import PlainChooser
from tangent.thought import Thought
from tangent.tuning import Tuning
from tangent.world import World


class Driver:
    def __init__(self, tuning: Tuning, logger: Logger, *, lockstep: bool = False) -> None:
        self.radio = Radio()
        self.painter = Painter()
        self.controls = IDLE  # the last answer
        self.thought: Thought | None = None  # behind it, if there was one
        self.guard_uses = 0
        self.handicaps: list[str] = []  # how it is not playing as it was set up to
        self._tuning, self._logger, self._lockstep = at_level(tuning), logger, lockstep
        self._pacer = Pacer()
        self._handicap = Handicap(LEVELS[tuning.level])
        self._tick_seconds = 0.0
        self._said: set[str] = set()
        self._pipeline = Pipeline(self._chooser(), self._tuning)

    def answer(self, tick: Callable[[], Controls], last_resort: Callable[[], Controls]) -> Controls:
        """Run a front end's tick. If that raised, RLBot would leave the car on its last input."""
        started, self.thought = perf_counter(), None
        try:
            controls = tick()
        except Exception as error:
            self.guard_uses += 1
            if self._is_news(type(error).__name__):
                self._logger.exception(
                    "Tangent's tick failed; it drives at the ball when one does."
                )
            controls = last_resort()
        self.controls = legal(controls)
        # In lockstep the game waits for us, so no tick is too slow.
        self._tick_seconds = 0.0 if self._lockstep else perf_counter() - started
        return self.controls

    def think(self, world: World) -> Thought:
        if world.rules.unmodelled:
            self._stand_down(f"{world.rules.unmodelled} is not the standard one")
        self._pacer.update(world.time, self._tick_seconds)
        world = self._handicap.perceive(world._replace(claims=self.radio.claims))
        thought = self._pipeline.tick(world, self._pacer.effort)
        self.thought = thought._replace(controls=self._handicap.press(thought.controls, world))
        return self.thought

    def _chooser(self) -> Chooser:
        if not self._tuning.rehearsal:
            self._stand_down("it is switched off in bot.cfg, by name or by a low level")
        elif fault := probe.simulator_fault():
            reason = f"RocketSim or its meshes could not be loaded ({fault}). {probe.REMEDY}"
            self.handicaps.append(self._stand_down(reason))
        else:
            # Imported here so that a machine without RocketSim still has a bot.
            from tangent.search.rehearsing import RehearsingChooser

            return RehearsingChooser(self._tuning)
        return PlainChooser()

    def _stand_down(self, reason: str) -> str:
        if self._is_news(message := f"Tangent plays without rehearsal: {reason}."):
            self._logger.warning(message)
        return message

    def _is_news(self, message: str) -> bool:
        news = message not in self._said
        self._said.add(message)
        return news


def drive_at_ball(car: Any, ball: Any) -> Controls:
    """For when the pipeline has failed, so it shares no code with it. Takes RLBot's `physics`."""
    bearing = math.atan2(ball.location.y - car.location.y, ball.location.x - car.location.x)
    turn = (bearing - car.rotation.yaw + math.pi) % math.tau - math.pi
    return Controls(throttle=1.0, steer=3.0 * turn)
