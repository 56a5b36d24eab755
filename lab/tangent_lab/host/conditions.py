"""How the host treats the bots: the ways in which a real machine differs from a perfect one."""

from dataclasses import dataclass
from typing import Any

TICK_RATE = 120  # physics ticks a second


@dataclass(frozen=True)
class Conditions:
    delay: tuple[int, int] = (1, 1)  # least and most ticks before controls act
    loss: float = 0.0  # share of packets that a bot never sees
    tick_rate: int = TICK_RATE  # most packets a second; a bot's own preference may be lower
    skew: float = 0.0  # share by which boost, jump and hit strength are off, untold
    fps: int = TICK_RATE  # the game's frame rate: packets leave and controls arrive on its frames
    prediction_error: float = 0.0  # share by which the predicted ball bounces, grips and drags off
    debounce: int = 0  # ticks by which has_wheel_contact lags, except at a jump
    real_time: bool = False  # run by the wall clock, and wait for no bot
    timeout: float = 30.0  # seconds without an answer after which a bot has hung
    bot_output: bool = False  # let what bots print through to standard error


# The conditions that change the course of a game in lockstep, with their least and most.
SHAPING_PLAY: dict[str, tuple[Any, Any]] = {
    "delay": (0, 3),
    "loss": (0.0, 0.9),
    "tick_rate": (1, TICK_RATE),
    "skew": (0.0, 0.5),
    "fps": (15, TICK_RATE),
    "prediction_error": (0.0, 0.5),
    "debounce": (0, 12),
}
LIKE_THE_GAME = {"fps": 60, "prediction_error": 0.03, "debounce": 3}
