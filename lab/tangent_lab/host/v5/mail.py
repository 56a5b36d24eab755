"""Team messages between the two versions, so that a mixed team can speak TMCP.

v4's are JSON that everyone hears, and name their own sender. v5's are any bytes, in an envelope.
"""

import json

from tangent_lab.host.protocol import Chat, Letter, Message


def for_v5(letter: Letter, sender: int, team: int) -> list[Letter]:
    if isinstance(letter, Message):
        return [letter]
    if isinstance(letter, Chat):
        return []
    return [Message("MatchComm", index=sender, team=team, content=letter.encode())]


def for_v4(letter: Letter) -> list[Letter]:
    if not isinstance(letter, Message):
        return [letter]
    try:
        content = json.loads(letter.content)
        if isinstance(content, dict):
            content = {"team": letter.team, "index": letter.index} | content
        return [json.dumps(content)]
    except (ValueError, RecursionError):
        return []
