import re
import time
from pathlib import Path

import psutil

from tangent_lab.host.protocol import plain_state
from tangent_lab.scenarios.layout import BALL_REST, Ball, Layout

ROOT = Path(__file__).resolve().parents[2]
OUT_OF_THE_WAY = Ball((3000, 0, BALL_REST))


def place(session, ball=OUT_OF_THE_WAY, *cars):
    session.set_state(plain_state(Layout(ball, cars).game_state()))


def advance(session, ticks):
    for _ in range(ticks):
        session.tick()


def eventually(holds):
    for _ in range(400):
        if holds():
            return True
        time.sleep(0.05)
    return False


def all_gone(cfg):
    def gone(pid):
        try:
            return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return eventually(lambda: all(map(gone, cfg.with_name("pids").read_text().split())))


def row(output, title):
    """The cells after `title` in the first table row that starts with it."""
    line = next(line for line in output.splitlines() if line.startswith(title))
    return re.split(r"\s{3,}", line.strip())[1:]
