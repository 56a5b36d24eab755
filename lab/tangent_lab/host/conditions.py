"""How the host treats the bots: the ways in which a real machine differs from a perfect one."""

from dataclasses import dataclass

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


# What changes the course of a game in lockstep, as against how it is run and shown.
SHAPING_PLAY = ("delay", "loss", "tick_rate", "skew", "fps", "prediction_error", "debounce")
LIKE_THE_GAME = {"fps": 60, "prediction_error": 0.03, "debounce": 3}
