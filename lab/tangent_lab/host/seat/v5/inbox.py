"""What a v5 bot has sent in play since the host last asked."""

import json
from math import isfinite
from typing import Any

import rlbot_flatbuffers as flat

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import (
    BUTTONS,
    HANDICAPPED,
    Controls,
    Launch,
    Letter,
    Message,
    PlainState,
    Reply,
)
from tangent_lab.host.seat.screen import Screen, unsigned
from tangent_lab.host.seat.v5 import drawings

_NOTE = b"tangent-host:"  # starts a `MatchComm` that is for the host, and goes on as JSON
_AXES = {"rotation": ("pitch", "yaw", "roll")}


class Inbox:
    def __init__(self, launch: Launch) -> None:
        self.screen = Screen(shown=launch.rendering, record=launch.watched)
        self.packet: Message | None = None  # the last that the bot was sent
        self.errors: list[str] = []
        self._launch = launch
        self._controls: Controls | None = None
        self._role = ""
        self._mail: list[Letter] = []
        self._states: list[PlainState] = []

    def take(self, message: Any) -> None:
        """As RLBot's server does, it heeds a bot only about its own car."""
        index, team = self._launch.index, self._launch.team
        match message:
            case flat.PlayerInput() if message.player_index == index:
                self._press(tuple(getattr(message.controller_state, name) for name in BUTTONS))
            case flat.RenderGroup():
                shapes = drawings.shapes(message, self.packet) if self.screen.record else []
                self.screen.show(message.id, drawings.first_text(message), shapes)
            case flat.RemoveRenderGroup():
                self.screen.show(message.id, None, [])
            case flat.MatchComm() if message.content.startswith(_NOTE):
                self._note(message.content.removeprefix(_NOTE))
            case flat.MatchComm() if message.index == index:
                said = {key: getattr(message, key) for key in ("team_only", "display", "content")}
                self._mail.append(Message("MatchComm", index=index, team=team, **said))
            case flat.DesiredGameState():
                self._states.append(_plain_state(message))

    def reply(self, seconds: float, memory: int) -> Reply:
        """All of it, which empties the inbox."""
        label = unsigned(self.screen.label, self._launch.name)
        shown = label, self._role, self.screen.end_frame(), None
        reply = Reply(
            self._controls, seconds, *shown, self._mail, self._states, self.errors, memory
        )
        self._controls, self._mail, self._states, self.errors = None, [], [], []
        return reply

    def _press(self, controls: Any) -> None:
        if isfinite(sum(controls)):
            self._controls = controls
        else:
            self.errors.append(f"Its controls must be finite: {controls}")

    def _note(self, text: bytes) -> None:
        try:
            note = dict(json.loads(text))
            handicaps = " ".join(note.get("handicaps", ()))
        except (ValueError, TypeError, RecursionError) as error:
            raise LabError(f"its note to the host could not be read: {error}") from None
        if handicaps:
            raise LabError(f"{HANDICAPPED} {handicaps}")
        self._role = str(note.get("role", self._role))
        if "error" in note:
            self.errors.append(str(note["error"]).strip() or "it reported an error")


def _plain_state(wanted: Any) -> PlainState:
    cars = {}
    for index, car in enumerate(wanted.car_states):
        boost = {} if car.boost_amount is None else {"boost_amount": car.boost_amount}
        cars[str(index)] = _plain_body(car) | boost
    balls = wanted.ball_states
    return {"cars": cars} | ({"ball": _plain_body(balls[0])} if balls else {})


def _plain_body(body: Any) -> PlainState:
    physics = {}
    for name in ("location", "rotation", "velocity", "angular_velocity"):
        part = getattr(body.physics, name, None)
        given = {axis: getattr(part, axis, None) for axis in _AXES.get(name, "xyz")}
        physics[name] = {axis: value for axis, value in given.items() if value is not None}
    return {"physics": physics}
