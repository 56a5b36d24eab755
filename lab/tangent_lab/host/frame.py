"""What an observer sees of each tick."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from rlbot.utils.structures.game_data_struct import GameTickPacket

from tangent_lab.host.game.bumps import Bump
from tangent_lab.host.game.prediction import Threat
from tangent_lab.host.protocol import Controls, Shape


class Phase(Enum):
    COUNTDOWN = auto()
    KICKOFF = auto()  # the cars are free and the ball is untouched
    PLAY = auto()
    GOAL = auto()
    ENDED = auto()


@dataclass(slots=True)
class Frame:
    """One object, overwritten every tick like the packet: copy what you keep. Lists are by car."""

    packet: GameTickPacket
    labels: list[str]  # what each bot showed after reading this packet
    roles: list[str]  # each agent's `role` then, such as "attack"; empty if it has none
    controls: list[Controls]  # what acts on the step after this packet
    drawings: list[dict[int, list[Shape]]]  # render groups on screen, if they are recorded
    explanations: list[Any]  # what each bot's `explain()` last gave, if recording; else None
    touches: list[int]  # cars that touched the ball on the step before this packet
    bumps: list[Bump]
    number: int = 0  # physics ticks since the game was loaded
    phase: Phase = Phase.PLAY
    live: bool = True  # the cars can move, and a goal counts
    threat: Threat | None = None


Observer = Callable[[Frame], None]
