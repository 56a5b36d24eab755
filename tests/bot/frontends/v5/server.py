"""A stand-in for RLBot v5's server, on loopback. It starts one bot as its `bot.toml` says."""

import os
import pickle
import socket
import struct
import subprocess
import tempfile
import tomllib
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

V5 = Path(__file__).parents[4] / "v5"
PYTHON = V5 / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PATIENCE = 120  # s; an emulated bot is slow to start


class Server(ExitStack):
    def __init__(self, folder=V5):
        super().__init__()
        settings = tomllib.loads((folder / "bot.toml").read_text())["settings"]
        self.agent_id = settings["agent_id"]
        self._log = self.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        codec = [PYTHON, Path(__file__).with_name("codec.py")]
        self._codec = self.enter_context(subprocess.Popen(codec, **pipes))
        with socket.create_server(("127.0.0.1", 0)) as door:
            door.settimeout(PATIENCE)
            address = {
                "RLBOT_SERVER_IP": "127.0.0.1",
                "RLBOT_SERVER_PORT": str(door.getsockname()[1]),
            }
            self.bot = subprocess.Popen(
                settings["run_command" if os.name == "nt" else "run_command_linux"],
                shell=True,
                cwd=folder,
                env=os.environ | address | {"RLBOT_AGENT_ID": self.agent_id},
                stdout=self._log,
                stderr=self._log,
            )
            self.callback(self.bot.wait, PATIENCE)
            self._link = self.enter_context(door.accept()[0])
        self._link.settimeout(PATIENCE)
        self._link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._reader = self.enter_context(self._link.makefile("rb"))
        self._blank_prediction = None

    @property
    def log(self):
        """What the bot has printed."""
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def send(self, *messages):
        self._write(*map(self._convert, messages))

    def send_prediction(self, rows):
        """The slices are a plain array in the flatbuffer, so the library need only pack it once."""
        if self._blank_prediction is None:
            slices = [SimpleNamespace(kind="PredictionSlice", game_seconds=1234.5)] * len(rows)
            self._blank_prediction = self._convert(
                SimpleNamespace(kind="BallPrediction", slices=slices)
            )
        blank = self._blank_prediction
        start = blank.index(struct.pack("<f", 1234.5))
        self._write(blank[:start] + rows.tobytes() + blank[start + rows.nbytes :])

    def receive_until(self, kind):
        """The bot's messages, up to and with the next one of this kind."""
        received = []
        while not received or received[-1].kind != kind:
            size = self._reader.read(2)
            assert size, f"The bot left:\n{self.log}"
            received.append(self._convert(self._reader.read(int.from_bytes(size))))
        return received

    def hang_up(self):
        self._link.shutdown(socket.SHUT_RDWR)

    def _write(self, *packed):
        self._link.sendall(b"".join(len(data).to_bytes(2) + data for data in packed))

    def _convert(self, request):
        pickle.dump(request, self._codec.stdin)
        self._codec.stdin.flush()
        return pickle.load(self._codec.stdout)
