"""Team Match Communication Protocol 1.0: say what we are doing, and hear teammates' claims.

This is the content. Each version of RLBot has its own envelope, which names the sender.
"""

import math
from typing import Any

from tangent.behaviours.demolish import Demolish
from tangent.behaviours.errands import GetBoost
from tangent.behaviours.modes import Perform, Strike
from tangent.physics.field import HALF_LENGTH, POST
from tangent.physics.vectors import ZERO, Vec3
from tangent.thought import Thought
from tangent.world import Claim

_VERSION = [1, 0]
_UNKNOWN = -1  # for a time
_LATEST = 1e6  # s
_INTERVAL = 0.1  # s between two messages, and the change in a time that is worth one
_NEW_DIRECTION = 0.5  # between two unit vectors, about 30 degrees: the change that is worth one
_GOAL_AREA = 1000.0  # uu out from the goal line, in which a car is in place to defend
_BESIDE_POST = 200.0  # uu
_MOST_CARS = 64

Message = dict[str, Any]


class Radio:
    def __init__(self) -> None:
        self._claims: dict[int, Claim] = {}
        self._sent: Message = {}
        self._sent_at = -math.inf

    @property
    def claims(self) -> tuple[Claim, ...]:
        """Each teammate's latest; silence means no change."""
        return tuple(self._claims.values())

    def hear(self, slot: int, message: object) -> None:
        """Take in whatever the teammate at `slot` has sent."""
        if 0 <= slot < _MOST_CARS and (claim := _read_claim(slot, message)):
            self._claims[slot] = claim

    def news(self, thought: Thought) -> Message | None:
        """What to send now: only a change, and at most ten a second."""
        world = thought.situation.world
        if not world.teammates or 0.0 <= world.time - self._sent_at < _INTERVAL:
            return None
        action = _action(thought)
        if not _differs(action, self._sent):
            return None
        self._sent, self._sent_at = action, world.time
        return {"tmcp_version": _VERSION, "action": action}


def _read_claim(slot: int, message: object) -> Claim | None:
    """None for anything but a well-formed message. A minor version breaks nothing."""
    match message:
        case {"tmcp_version": [1, int()], "action": action}:
            match action:
                case {"type": "BALL", "time": int(time) | float(time)} if abs(time) < _LATEST:
                    # A call with no time holds until its sender says something else.
                    return Claim(slot, ball_time=math.inf if time == _UNKNOWN else time)
                case {"type": "BOOST", "target": int(pad)}:
                    return Claim(slot, pad=pad)
                case {"type": "DEMO" | "READY" | "DEFEND"}:
                    return Claim(slot)
    return None


def _differs(action: Message, sent: Message) -> bool:
    return bool(
        any(action.get(key) != sent.get(key) for key in ("type", "target"))
        or abs(action.get("time", 0.0) - sent.get("time", 0.0)) > _INTERVAL
        or math.dist(action.get("direction", ZERO), sent.get("direction", ZERO)) > _NEW_DIRECTION
    )


def _action(thought: Thought) -> Message:
    situation, decision = thought.situation, thought.decision
    world = situation.world
    if isinstance(decision.mode, Strike | Perform):
        direction = (decision.aim - decision.target).unit() if decision.aim else ZERO
        return {"type": "BALL", "time": _known(situation.my_time), "direction": list(direction)}
    if decision.label == GetBoost.label and world.pads:
        pad = min(world.pads, key=lambda p: (p.position - decision.target).length())
        return {"type": "BOOST", "target": pad.slot}
    if decision.label == Demolish.label and world.opponents:
        victim = min(world.opponents, key=lambda car: (car.position - world.me.position).length())
        return {"type": "DEMO", "time": _UNKNOWN, "target": victim.slot}
    # DEFEND tells teammates that the net is covered, so we must be there and be staying.
    if all(_in_goal_area(spot, -world.me.attacks) for spot in (world.me.position, decision.target)):
        return {"type": "DEFEND"}
    return {"type": "READY", "time": _known(situation.race.mine.time)}


def _known(time: float) -> float:
    return float(time) if math.isfinite(time) else _UNKNOWN


def _in_goal_area(spot: Vec3, end: float) -> bool:
    return abs(spot.x) < POST + _BESIDE_POST and spot.y * end > HALF_LENGTH - _GOAL_AREA
