"""How long each car that has a stand-in showed each label and role, and so who drove it."""

from collections import Counter
from typing import NamedTuple

from tangent_lab.host.bots import StandIn
from tangent_lab.host.frame import Frame
from tangent_lab.host.link import Health
from tangent_lab.host.session import Session


class Shift(NamedTuple):
    """One stand-in's part in one game."""

    stand_in: StandIn
    health: Health
    shown: Counter[tuple[str, str]]  # live ticks, by the label and role of the car's own bot


def watch_stand_ins(session: Session) -> list[Shift]:
    """They fill in as the session is played."""
    shifts = {
        index: Shift(stand_in, link.health, Counter())
        for index, link in session.stand_ins.items()
        if (stand_in := session.players[index].bot.stand_in)
    }

    def count(frame: Frame) -> None:
        for index, shift in shifts.items():
            shift.shown[frame.labels[index], frame.roles[index]] += frame.live

    if shifts:
        session.observers.append(count)
    return list(shifts.values())
