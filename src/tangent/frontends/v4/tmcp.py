"""Team Match Communication Protocol 1.0: say what we are doing, and hear teammates' claims."""

import math
from contextlib import suppress
from queue import Empty
from typing import Any

from rlbot.matchcomms.client import MatchcommsClient

from tangent.behaviours.back_up import Support
from tangent.behaviours.demolish import Demolish
from tangent.behaviours.get_boost import GetBoost
from tangent.behaviours.modes import Perform, Strike
from tangent.thought import Thought
from tangent.world import Claim

VERSION = [1, 0]
_MOST_READ = 20  # messages a tick, so that a flood costs no frames
_LONGEST_QUEUE = 2000  # messages; past this they are all stale and thrown away
_INTERVAL = 0.1  # s between two messages, and the change in a time that is worth one
_MOST_CARS = 64


class TeamRadio:
    def __init__(self, client: MatchcommsClient, team: int, index: int) -> None:
        self._client, self._team, self._index = client, team, index
        self._claims: dict[int, Claim] = {}
        self._sent: dict[str, Any] = {}
        self._sent_at = -math.inf

    def listen(self) -> tuple[Claim, ...]:
        """Each teammate's latest claim; silence means no change."""
        inbox = self._client.incoming_broadcast
        if inbox.qsize() > _LONGEST_QUEUE:
            with inbox.mutex:
                inbox.queue.clear()
        with suppress(Empty):
            for _ in range(min(inbox.qsize(), _MOST_READ)):
                claim = read_claim(inbox.get_nowait(), self._team)
                if claim and claim.slot != self._index:
                    self._claims[claim.slot] = claim
        return tuple(self._claims.values())

    def announce(self, thought: Thought) -> None:
        time = thought.situation.world.time
        if 0.0 <= time - self._sent_at < _INTERVAL:
            return
        action = _action(thought)
        same = all(action.get(key) == self._sent.get(key) for key in ("type", "target"))
        if same and abs(action.get("time", 0.0) - self._sent.get("time", 0.0)) <= _INTERVAL:
            return
        self._sent, self._sent_at = action, time
        self._client.outgoing_broadcast.put_nowait(
            {"tmcp_version": VERSION, "team": self._team, "index": self._index, "action": action}
        )


def read_claim(message: object, team: int) -> Claim | None:
    """None for anything but a well-formed message of this version from our team."""
    match message:
        case {"tmcp_version": [1, 0], "team": int(of), "index": int(slot), "action": action}:
            if of != team or not 0 <= slot < _MOST_CARS:
                return None
            match action:
                case {"type": "BALL", "time": int(time) | float(time)} if abs(time) < 1e6:
                    return Claim(slot, ball_time=time)
                case {"type": "BOOST", "target": int(pad)}:
                    return Claim(slot, pad=pad)
                case {"type": "DEMO" | "READY" | "DEFEND"}:
                    return Claim(slot)
    return None


def _action(thought: Thought) -> dict[str, Any]:
    situation, decision = thought.situation, thought.decision
    if isinstance(decision.mode, Strike | Perform):
        direction = (decision.aim - decision.target).unit() if decision.aim else (0.0, 0.0, 0.0)
        return {"type": "BALL", "time": situation.my_time, "direction": list(direction)}
    if decision.label == GetBoost.label and situation.world.pads:
        pad = min(situation.world.pads, key=lambda p: (p.position - decision.target).length())
        return {"type": "BOOST", "target": pad.slot}
    if decision.label == Support.label:
        return {"type": "READY", "time": situation.race.mine.time}
    if decision.label == Demolish.label and situation.world.opponents:
        here = situation.world.me.position
        victim = min(situation.world.opponents, key=lambda car: (car.position - here).length())
        return {"type": "DEMO", "time": -1, "target": victim.slot}
    return {"type": "DEFEND"}
