"""Tangent's entry point, which RLBot loads. The stages of a tick are in `tangent/pipeline.py`:

packet -> behaviour selector -> shot alignment -> arc-then-line ETA planner -> controller state
"""

from time import perf_counter

from rlbot.agents.base_agent import BaseAgent, SimpleControllerState
from rlbot.matchconfig.match_config import MatchConfig
from rlbot.parsing.custom_config import ConfigHeader, ConfigObject
from rlbot.utils.structures.game_data_struct import GameTickPacket

from tangent.control.controls import IDLE, Controls
from tangent.frontends.loading import build_pipeline
from tangent.frontends.pacing import Pacer
from tangent.frontends.v4.drawing import Painter
from tangent.frontends.v4.output import controller_state, drive_at_ball
from tangent.frontends.v4.packet import PacketReader
from tangent.frontends.v4.reloading import import_afresh
from tangent.frontends.v4.settings import declare_settings, read_settings
from tangent.frontends.v4.tmcp import TeamRadio
from tangent.pipeline import Pipeline
from tangent.tuning import Tuning
from tangent.world import Car

_HOT_RELOADED = "Tangent" in globals()  # A reload runs this file again over what it defined.


class Tangent(BaseAgent):  # type: ignore[misc]
    def __init__(self, name: str, team: int, index: int) -> None:
        super().__init__(name, team, index)
        if _HOT_RELOADED:
            import_afresh(__name__)
        self.tuning = Tuning()
        self.guard_uses = 0
        self._rendering = True
        self._lockstep = False
        self._pipeline: Pipeline | None = None
        self._built_for: object = None
        self._pacer = Pacer()
        self._tick_seconds = 0.0
        self._controls = IDLE
        self._said: set[str] = set()

    @staticmethod
    def create_agent_configurations(config: ConfigObject) -> None:
        declare_settings(config)

    def init_match_config(self, match_config: MatchConfig | None) -> None:
        if match_config:
            self._rendering = match_config.enable_rendering
            self._lockstep = match_config.enable_lockstep

    def load_config(self, config_object_header: ConfigHeader) -> None:
        self.tuning, problems = read_settings(config_object_header)
        for problem in problems:
            self.logger.error(problem)

    def initialize_agent(self) -> None:
        self._reader = PacketReader(
            self.get_field_info, self.get_match_settings, self.get_ball_prediction_struct
        )
        self._radio: TeamRadio | None = None
        self._painter = Painter(self.renderer) if self._rendering and self.tuning.draw else None

    def get_output(self, game_tick_packet: GameTickPacket) -> SimpleControllerState:
        started = perf_counter()
        try:
            self._controls = self._tick(game_tick_packet)
        except Exception as error:  # RLBot would leave the car on its last input.
            self.guard_uses += 1
            if self._is_news(type(error).__name__):
                self.logger.exception("Tangent's tick failed; it drives at the ball when one does.")
            self._controls = drive_at_ball(game_tick_packet, self.index)
        self._tick_seconds = perf_counter() - started
        return controller_state(self._controls)

    def _tick(self, packet: GameTickPacket) -> Controls:
        world = self._reader.read(packet, self.index, self._controls.jump)
        if world is None:
            return IDLE
        # In lockstep the game waits for us, so no tick is too slow.
        self._pacer.update(world.time, 0.0 if self._lockstep else self._tick_seconds)
        if world.teammates and not self._radio and self.matchcomms_root:
            self._radio = TeamRadio(self.matchcomms, self.team, self.index)
        if self._radio:
            world = world._replace(claims=self._radio.listen())
        thought = self._pipeline_for(world.me).tick(world, self._pacer.effort)
        if self._radio:
            self._radio.announce(thought)
        if self._painter:
            self._painter.draw(thought)
        return thought.controls

    def _pipeline_for(self, me: Car) -> Pipeline:
        """The car's body and the match's rules are only known from packets, and may come late."""
        if self._pipeline is None or self._built_for != (me.hitbox, me.rules):
            self._pipeline, reason = build_pipeline(me, self.tuning)
            self._built_for = me.hitbox, me.rules
            if reason and self._is_news(reason):
                self.logger.warning(f"Tangent plays without rehearsal: {reason}.")
        return self._pipeline

    def _is_news(self, message: str) -> bool:
        news = message not in self._said
        self._said.add(message)
        return news
