"""A recorded game, as one array of moments. Units are uu, seconds and radians."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
import RocketSim
from numpy.typing import NDArray
from rlbot.utils.structures.game_data_struct import GameTickPacket

from tangent_lab.host.conditions import TICK_RATE

MOMENT_TICKS = 12
MOMENT = MOMENT_TICKS / TICK_RATE  # s

FOLDS = 5

MOTION, AXES = ("at", "velocity", "spin"), ("forward", "right", "up")
_BALL = [(name, "<f4", 3) for name in MOTION]
_CAR = [
    *((name, "<f4", 3) for name in MOTION + AXES),
    ("boost", "<f4"),
    ("on_wheels", "?"),
    ("can_dodge", "?"),
    ("team", "u1"),
    ("demolished", "?"),
    ("touched", "?"),  # the ball, since the moment before
    ("collected", "<f4"),  # boost, since the moment before
    ("label", "<u2"),  # a place in the game's `words`, as is the next
    ("role", "<u2"),
]
_NO_HISTORY = (False, 0.0, 0, 0)

Moments = NDArray[np.void]  # of `moment_type`
Varied = Mapping[str, tuple[str, str, str]]  # by setting: its two values, and the one played


@cache
def moment_type(cars: int) -> np.dtype[np.void]:
    return np.dtype([("time", "<f8"), ("ball", _BALL), ("cars", _CAR, (cars,))])


def moment_of(packet: GameTickPacket) -> np.void:
    """What one packet shows. `np.array` makes `Moments` of a list of these."""
    cars = [
        (
            *_motion(car.physics),
            *_axes(car.physics.rotation),
            *(car.boost, car.has_wheel_contact, not car.double_jumped, car.team, car.is_demolished),
            *_NO_HISTORY,
        )
        for car in packet.game_cars[: packet.num_cars]
    ]
    row = packet.game_info.frame_num / TICK_RATE, _motion(packet.game_ball.physics), cars
    moment: np.void = np.array([row], moment_type(len(cars)))[0]
    return moment


def _motion(physics: Any) -> tuple[tuple[float, float, float], ...]:
    return tuple(
        (v.x, v.y, v.z) for v in (physics.location, physics.velocity, physics.angular_velocity)
    )


def _axes(rotation: Any) -> list[tuple[float, float, float]]:
    matrix = RocketSim.Angle(rotation.yaw, rotation.pitch, rotation.roll).as_rot_mat()
    return [getattr(matrix, axis).as_tuple() for axis in AXES]


@dataclass(frozen=True, eq=False)
class Game:
    """One episode of a duel, in the field's own axes: blue attacks +y."""

    moments: Moments
    team: int  # of the bot under test
    net: int  # 1 if that team scored at its end, -1 if it conceded, 0 if time ran out
    limit: float  # s that it was allowed
    seed: int
    names: tuple[str, str] = ("", "")  # of that team and the other
    words: tuple[str, ...] = ("",)  # the labels and roles that were shown; the first is none
    varied: Varied = field(default_factory=dict)

    @property
    def ours(self) -> NDArray[np.bool_]:
        """By car."""
        ours: NDArray[np.bool_] = self.moments["cars"]["team"][0] == self.team
        return ours

    @property
    def size(self) -> int:
        return int(self.ours.sum())

    @property
    def start(self) -> int:
        """Games that share this may share their start, so they are not independent."""
        return self.seed // 2

    @property
    def sign(self) -> int:
        """Turns a value for blue into one for the bot under test, and back."""
        return 1 - 2 * self.team

    @property
    def clock(self) -> NDArray[Any]:
        """Seconds from the start to each moment."""
        return np.subtract(self.moments["time"], self.moments["time"][0])

    @property
    def seconds(self) -> float:
        return float(self.clock[-1]) + MOMENT

    @property
    def ball_distances(self) -> NDArray[Any]:
        """By moment and car."""
        gaps = self.moments["cars"]["at"] - self.moments["ball"]["at"][:, None]
        return np.asarray(np.linalg.norm(gaps, axis=-1))

    def shown(self, kind: str) -> NDArray[np.str_]:
        """Each "label" or "role", by moment and car of ours."""
        return np.take(np.array(self.words), self.moments["cars"][kind][:, self.ours])

    def changes(self, values: NDArray[Any]) -> NDArray[Any]:
        """From each moment's value for blue to the next one's, or to the goal that ended it."""
        return np.diff(values, append=self.sign * self.net or values[-1])

    def surprises(self, values: NDArray[Any], trust: float) -> NDArray[Any]:
        """At each moment, the changes still to come, fading to 1/e in `trust` seconds."""
        from scipy.signal import lfilter

        faded = lfilter([1], [1, -np.exp(-MOMENT / trust)], self.changes(values)[::-1])
        return np.asarray(faded[::-1])


def folds_of(starts: Sequence[int]) -> list[int]:
    """For holding games out of a fit: those from one start stay together."""
    return [int(rank) % FOLDS for rank in np.unique(starts, return_inverse=True)[1]]
