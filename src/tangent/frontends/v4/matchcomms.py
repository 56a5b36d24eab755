"""TMCP's envelope in RLBot v4, where everyone hears everything and a message names its sender."""

from contextlib import suppress
from queue import Empty

from rlbot.matchcomms.client import MatchcommsClient

from tangent.frontends.tmcp import Message, Radio

_MOST_READ = 20  # messages a tick, so that a flood costs no frames
_LONGEST_QUEUE = 2000  # messages; past this they are all stale and thrown away


def listen(client: MatchcommsClient, radio: Radio, team: int, index: int) -> None:
    inbox = client.incoming_broadcast
    if inbox.qsize() > _LONGEST_QUEUE:
        with inbox.mutex:
            inbox.queue.clear()
    with suppress(Empty):
        for _ in range(min(inbox.qsize(), _MOST_READ)):
            match inbox.get_nowait():
                case {"team": int(of), "index": int(slot)} as message:
                    if of == team and slot != index:
                        radio.hear(slot, message)


def send(client: MatchcommsClient, message: Message, team: int, index: int) -> None:
    client.outgoing_broadcast.put_nowait(message | {"team": team, "index": index})
