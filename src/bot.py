"""Tangent's entry point for RLBot v4. The stages of a tick are in `tangent/pipeline.py`:

packet -> behaviour selector -> shot alignment -> arc-then-line ETA planner -> controller state
"""

from rlbot.agents.base_agent import BOT_CONFIG_AGENT_HEADER, BaseAgent, SimpleControllerState
from rlbot.matchconfig.match_config import MatchConfig
from rlbot.parsing.custom_config import ConfigHeader, ConfigObject
from rlbot.utils.structures.game_data_struct import GameTickPacket

from tangent.control.controls import IDLE, Controls
from tangent.frontends.drawing import LEGEND
from tangent.frontends.driver import Driver, drive_at_ball
from tangent.frontends.glossary import GLOSSARY
from tangent.frontends.settings import read_settings
from tangent.frontends.v4.match_rules import settings_of
from tangent.frontends.v4.matchcomms import listen, send
from tangent.frontends.v4.output import controller_state, draw
from tangent.frontends.v4.packet import PacketReader
from tangent.frontends.v4.reloading import import_afresh
from tangent.tuning import PARAMETERS, Tuning

_HOT_RELOADED = "Tangent" in globals()  # A reload runs this file again over what it defined.


class Tangent(BaseAgent):  # type: ignore[misc]
    def __init__(self, name: str, team: int, index: int) -> None:
        super().__init__(name, team, index)
        if _HOT_RELOADED:
            import_afresh(__name__)
        self.tuning = Tuning()
        self.setting_problems: list[str] = []  # A match goes ahead with these; the lab refuses to.
        self._match: MatchConfig | None = None

    @staticmethod
    def create_agent_configurations(config: ConfigObject) -> None:
        """Every key is declared as text, since RLBot would end the bot on a mistyped number."""
        header = config.get_header(BOT_CONFIG_AGENT_HEADER)
        header.whole_file = config  # `load_config` gets only this section, and only known keys.
        for parameter in PARAMETERS.values():
            header.add_value(parameter.name, str, description=parameter.meaning)

    def init_match_config(self, match_config: MatchConfig | None) -> None:
        self._match = match_config

    def load_config(self, config_object_header: ConfigHeader) -> None:
        parser = config_object_header.whole_file.get_raw_file()
        self.tuning, self.setting_problems = read_settings(parser)
        for problem in self.setting_problems:
            self.logger.error(f"bot.cfg: {problem} Using the default.")

    def initialize_agent(self) -> None:
        match = self._match
        self._reader = PacketReader(
            self.get_field_info,
            lambda: self.get_match_settings() or settings_of(match),
            self.get_ball_prediction_struct,
        )
        self._driver = Driver(
            self.tuning, self.logger, lockstep=bool(match and match.enable_lockstep)
        )
        self._draws = self.tuning.draw and (not match or match.enable_rendering)

    def get_output(self, game_tick_packet: GameTickPacket) -> SimpleControllerState:
        packet = game_tick_packet
        controls = self._driver.answer(
            lambda: self._tick(packet),
            lambda: drive_at_ball(packet.game_cars[self.index].physics, packet.game_ball.physics),
        )
        return controller_state(controls)

    def _tick(self, packet: GameTickPacket) -> Controls:
        driver = self._driver
        world = self._reader.read(packet, self.index, driver.controls.jump)
        if world is None:
            return IDLE
        talks = world.teammates and self.matchcomms_root
        if talks:
            listen(self.matchcomms, driver.radio, self.team, self.index)
        thought = driver.think(world)
        if talks and (message := driver.radio.news(thought)):
            send(self.matchcomms, message, self.team, self.index)
        if self._draws and (shapes := driver.painter.news(thought)):
            draw(self.renderer, shapes)
        return thought.controls

    def explain(self) -> dict[str, object] | None:
        """Why the last answer was what it was, for the lab's replays."""
        thought = self._driver.thought
        return thought.explain() | {"glossary": GLOSSARY, "legend": LEGEND} if thought else None

    @property
    def role(self) -> str:
        """Its part in a team: "attack", "support" or "guard". Empty with no teammates."""
        thought = self._driver.thought
        return thought.situation.role.value if thought and thought.situation.world.teammates else ""

    @property
    def handicaps(self) -> list[str]:
        """How it is not playing as it was set up to, which the lab reports."""
        return self._driver.handicaps

    @property
    def guard_uses(self) -> int:
        """Ticks that failed so far, which the lab counts as errors."""
        return self._driver.guard_uses
