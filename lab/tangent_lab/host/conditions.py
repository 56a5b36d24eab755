"""How the host treats the bots: the ways in which a real machine differs from a perfect one."""

from dataclasses import dataclass

TICK_RATE = 120  # physics ticks a second


@dataclass(frozen=True)
class Conditions:
    delay: tuple[int, int] = (1, 1)  # least and most ticks before controls act
    loss: float = 0.0  # share of packets that a bot never sees
    tick_rate: int = TICK_RATE  # most packets a second; a bot's own preference may be lower
    skew: float = 0.0  # share by which boost, jump and hit strength are off, untold
    real_time: bool = False  # run by the wall clock, and wait for no bot
    timeout: float = 30.0  # seconds without an answer after which a bot has hung
    bot_output: bool = False  # let what bots print through to standard error
