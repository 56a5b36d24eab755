"""rlbot's own bot manager, driven one tick at a time by the host instead of by the game."""

import json
import logging
import sys
import time
import traceback
from queue import SimpleQueue
from typing import Any
from urllib.parse import urlparse

from rlbot.botmanager.bot_manager_struct import BotManagerStruct

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import Chat, Letter, Reply, Start, Tick
from tangent_lab.host.seat.interface import HostedGame
from tangent_lab.host.seat.loading import check_handicaps, check_settings
from tangent_lab.host.seat.screen import unsigned

# CPU time leaves out waits for a core. Windows counts it only in steps of 16 ms.
clock = time.perf_counter if sys.platform == "win32" else time.thread_time
_EXPLAIN_EVERY = 12  # physics ticks


class _LastError(logging.Handler):
    """Remembers what a bot last logged as an error, to explain a use of its guard."""

    text = "the bot used its last guard"

    def emit(self, record: logging.LogRecord) -> None:
        self.text = self.format(record)


class HostedManager(BotManagerStruct):
    """Loads and calls one agent in the framework's order, with the host in place of the game."""

    def __init__(self, start: Start, wrapper: Any, bot_config: Any) -> None:
        player = start.match_config.player_configs[start.index]
        super().__init__(
            *(None, None, None),  # the events of a loop that the host does not run
            *(bot_config, player.deduped_name, player.team, start.index, wrapper, SimpleQueue()),
            *(start.match_config, urlparse("ws:"), player.spawn_id),
        )
        self.game_interface = self.game = HostedGame(start)
        self._mail: list[Letter] = []
        self._seconds = 0.0
        self._guard_uses = 0
        self._last_error = _LastError(logging.ERROR)
        self.prepare_for_run()
        self.game_tick_packet = self.game.packet
        began = clock()
        self.load_agent()
        self.build_seconds = clock() - began
        check_settings(self.agent, bot_config)
        check_handicaps(self.agent)
        self._explain = getattr(self.agent, "explain", None) if start.watched else None
        self._explanation_due, self._explained_label = 0, ""
        self.logger.addHandler(self._last_error)  # the agent's logger has the same name
        self._get_output = self.agent.get_output
        self.agent.get_output = self._timed_output

    def tick(self, tick: Tick, memory: int) -> Reply:
        """Call the agent once. As in the framework, only a quick-chat handler's error is fatal."""
        agent, game = self.agent, self.game
        game.receive(tick)
        for letter in tick.mail:
            if isinstance(letter, Chat):
                agent.handle_quick_chat(
                    index=letter.sender, team=letter.team, quick_chat=letter.selection
                )
            elif agent._matchcomms is not None:
                agent._matchcomms.deliver(letter)
        errors, explanation = [], None
        try:
            self.call_agent(agent, type(agent))
            if game.controls is None:
                errors.append("get_output returned None")
            if agent._matchcomms is not None:
                self._mail += agent._matchcomms.collect()
            explanation = self._explanation()
        except Exception:
            errors.append(traceback.format_exc())
        check_handicaps(agent)
        guard_uses = getattr(agent, "guard_uses", 0)
        errors += [self._last_error.text] * (guard_uses - self._guard_uses)
        self._guard_uses = guard_uses
        mail, self._mail = self._mail, []
        game.recorder.end_frame()
        label, groups = unsigned(game.screen.label, self.name), game.screen.end_frame()
        shown = label, str(getattr(agent, "role", None) or ""), groups, explanation
        return Reply(game.controls, self._seconds, *shown, mail, game.states, errors, memory)

    def retire(self) -> None:
        self.logger.removeHandler(self._last_error)
        self.retire_agent(self.agent)

    def update_metadata_queue(self) -> None:
        """This is where the framework would be asked for a helper, before the agent needs it."""
        if self.agent.get_helper_process_request() is not None:
            raise LabError(
                "it asks for a helper process (get_helper_process_request), "
                "which the host does not start"
            )

    def send_quick_chat_from_agent(self, team_only: bool, quick_chat: int) -> None:
        self._mail.append(Chat(self.index, self.team, bool(team_only), int(quick_chat)))

    def _explanation(self) -> str | None:
        """As JSON, which the host can read without the bot's own classes."""
        if not callable(self._explain):
            return None
        frame, label = self.game.packet.game_info.frame_num, self.game.screen.label
        if frame < self._explanation_due and label == self._explained_label:
            return None
        self._explanation_due, self._explained_label = frame + _EXPLAIN_EVERY, label
        return json.dumps(self._explain())

    def _timed_output(self, packet: Any) -> Any:
        began = clock()
        try:
            return self._get_output(packet)
        finally:
            self._seconds = clock() - began
