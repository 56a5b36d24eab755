import re
from pathlib import Path

from tangent_lab.host.protocol import plain_state
from tangent_lab.scenarios.layout import BALL_REST, Ball, Layout

ROOT = Path(__file__).resolve().parents[2]
OUT_OF_THE_WAY = Ball((3000, 0, BALL_REST))


def place(session, ball=OUT_OF_THE_WAY, *cars):
    session.set_state(plain_state(Layout(ball, cars).game_state()))


def advance(session, ticks):
    for _ in range(ticks):
        session.tick()


def row(output, title):
    """The cells after `title` in the first table row that starts with it."""
    line = next(line for line in output.splitlines() if line.startswith(title))
    return re.split(r"\s{3,}", line.strip())[1:]
