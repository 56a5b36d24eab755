"""A game as the host shows it to a v5 bot, and what a test needs in order to seat a real one."""

import os
from importlib.util import find_spec
from pathlib import Path
from random import Random

import numpy as np
import pytest

from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.frame import Frame
from tangent_lab.host.game.packets import PacketWriter, field_info
from tangent_lab.host.game.pitch import Pitch
from tangent_lab.host.protocol import BUTTONS, NO_CONTROLS, V5_SLICES, Start, plain_state
from tangent_lab.host.rules import Rules, match_config
from tangent_lab.host.v5.view import View
from tangent_lab.scenarios.layout import BALL_REST, Ball, Car, Layout

V5 = Path(__file__).parents[1] / "v5"
PYTHON = V5 / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UPFIELD, DOWNFIELD = (0, np.pi / 2, 0), (0, -np.pi / 2, 0)  # rotations
needs_library = pytest.mark.skipif(
    not PYTHON.exists(), reason="needs RLBot v5's library in v5/.venv: run .ci/v5-environment"
)


@pytest.fixture(scope="module", autouse=True)
def seats_python():
    """Import it into a module that seats a v5 bot."""
    with pytest.MonkeyPatch.context() as patch:
        if not find_spec("rlbot_flatbuffers"):
            patch.setenv("TANGENT_V5_PYTHON", str(PYTHON))
        yield


class Game:
    """Open play at 10 s, with no bots. Car 0 faces +y, with the ball ahead and to its right."""

    def __init__(self, cars=2, seed=0, ball_speed=0, **mutators):
        self.rules = Rules(mutators=mutators)
        self.players = [Player(read_bot("idle"), index % 2) for index in range(cars)]
        config = match_config(self.players, self.rules, lockstep=True)
        self.pitch = pitch = Pitch(self.players, self.rules, 0.0, Random(seed))
        self.start = Start(0, config, field_info(pitch), {}, seed, watched=True)
        self.writer = PacketWriter(pitch, config, self.rules.value("gravity"), debounce=0)
        nothing = [None] * cars
        self.frame = Frame(
            *(self.writer.packet, nothing, nothing, [NO_CONTROLS] * cars, nothing, nothing),
            *(pitch.touches, pitch.bumps, 1200 - 12),
        )
        self.frame.packet.game_info.is_round_active = True
        self.frame.packet.game_info.game_time_remaining = 200
        self.view = View(self.frame, pitch, self.writer, self.rules, 0.0, Random(seed))
        spots = [(100 * i, 4500 if i % 2 else -1500 - 200 * i, 17) for i in range(cars)]
        ball = Ball((-1200, 500, BALL_REST), (ball_speed, 0, 0))
        self.place(ball, *(Car(spot, UPFIELD, boost=60) for spot in spots))
        self.step(12)  # for the wheels to find the floor

    def place(self, ball, *cars):
        self.pitch.set_state(plain_state(Layout(ball, cars).game_state()))
        self.writer.write(self.frame.number)
        self.view.restart()

    def step(self, ticks=1, car=0, **pressed):
        """Returns that car as v5 then shows it."""
        buttons = dict(zip(BUTTONS, NO_CONTROLS, strict=True)) | pressed
        self.frame.controls[car] = tuple(buttons.values())
        for _ in range(ticks):
            self.pitch.step(self.frame.controls)
            self.frame.number += 1
            self.writer.write(self.frame.number)
            self.view.follow(predict=True)
        return self.packet().players[car]

    def packet(self):
        return self.view.tick().packet

    def slices(self):
        """The prediction, as a row for each slice: its twelve floats of physics, then its time."""
        tick = self.view.tick()
        return np.frombuffer(tick.path, np.float32).reshape(-1, 13)[tick.first_slice :][:V5_SLICES]
