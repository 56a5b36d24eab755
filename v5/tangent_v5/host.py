"""What Tangent and the lab's host tell each other that v5 has no message for.

Under RLBot itself the host's variables are not set, and all of this does nothing.
"""

import json
import os
import random
import traceback
from collections.abc import Callable

from tangent.control.controls import Controls

_NOTE = b"tangent-host:"


class Host:
    def __init__(self, send_match_comm: Callable[[bytes], None]) -> None:
        self.lockstep = os.environ.get("TANGENT_HOST_LOCKSTEP") == "1"
        self._send = send_match_comm
        self._seed = os.environ.get("TANGENT_HOST_SEED")
        self._role = ""
        if self._seed:
            random.seed(int(self._seed))

    def tell(self, **note: object) -> None:
        if self._seed:
            self._send(_NOTE + json.dumps(note).encode())

    def show_role(self, role: str) -> None:
        if role != self._role:
            self._role = role
            self.tell(role=role)

    def watch(self, tick: Callable[[], Controls]) -> Controls:
        """The driver's guard answers for a tick that fails, so the host would not notice one."""
        try:
            return tick()
        except Exception:
            self.tell(error=traceback.format_exc())
            raise
