"""Tangent on the official RLBot v5 library. The stages of a tick are in `tangent/pipeline.py`."""

import json
from contextlib import suppress
from pathlib import Path

from rlbot import flat
from rlbot.managers import Bot

from tangent.control.controls import IDLE, Controls
from tangent.frontends.driver import Driver, drive_at_ball
from tangent.frontends.settings import read_settings_file
from tangent_v5.host import Host
from tangent_v5.output import controller_state, draw
from tangent_v5.packet import PacketReader, is_paused
from tangent_v5.settings import strays

AGENT_ID = "tangent-project/tangent"  # as in bot.toml, for a bot that is started by hand


class Tangent(Bot):  # type: ignore[misc]
    def __init__(self, cfg: Path, toml: Path) -> None:
        super().__init__(AGENT_ID)
        self.tuning, problems = read_settings_file(cfg)
        for problem in problems:
            self.logger.error(f"{cfg}: {problem} Using the default.")
        for problem in (misplaced := strays(toml)):
            self.logger.error(f"{toml}: {problem}")
        self._host = Host(self.send_match_comm)
        # Built now, since a teammate may speak before the handshake is over.
        self._driver = Driver(self.tuning, self.logger, lockstep=self._host.lockstep)
        self._handicaps = [*problems, *misplaced, *self._driver.handicaps]

    def initialize(self) -> None:
        self._reader = PacketReader(self.field_info, self.match_config)
        self._host.tell(handicaps=self._handicaps)

    def get_output(self, packet: flat.GamePacket) -> flat.ControllerState:
        controls = self._driver.answer(
            lambda: self._host.watch(lambda: self._tick(packet)),
            lambda: drive_at_ball(packet.players[self.index].physics, packet.balls[0].physics),
        )
        return controller_state(controls)

    def _tick(self, packet: flat.GamePacket) -> Controls:
        driver = self._driver
        if is_paused(packet):  # Keep the plan and the buttons, as a jump may be under way.
            return driver.controls
        world = self._reader.read(packet, self.ball_prediction, self.index, driver.controls.jump)
        if world is None:
            return IDLE
        thought = driver.think(world)
        self._host.show_role(thought.situation.role.value if world.teammates else "")
        if message := driver.radio.news(thought):
            self.send_match_comm(json.dumps(message).encode(), team_only=True)
        draws = self.tuning.draw and self.renderer.can_render
        if draws and (shapes := driver.painter.news(thought)):
            draw(self.renderer, shapes)
        return thought.controls

    def handle_match_comm(
        self, index: int, team: int, content: bytes, display: str | None, team_only: bool
    ) -> None:
        """The content can be any bytes, and the library would end the bot on an exception."""
        if team == self.team and index != self.index:
            with suppress(ValueError, RecursionError):
                self._driver.radio.hear(index, json.loads(content))
