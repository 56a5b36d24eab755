"""Seats the v5 bot in the lab: a v4 agent that passes each tick to it over v5's wire."""

import messages
from rlbot.agents.base_agent import BaseAgent, SimpleControllerState
from server import Server


class Relay(BaseAgent):
    def initialize_agent(self):
        self.game = messages.Translator(self.get_field_info())
        self.server = Server()
        self.server.send(
            messages.match_configuration(self.index, self.team),
            self.game.field_info,
            messages.team_info(self.index, self.team),
        )
        self.server.receive_until("InitComplete")

    def get_output(self, packet):
        now = packet.game_info.seconds_elapsed
        self.server.send_prediction(
            messages.prediction_rows(self.get_ball_prediction_struct(), now)
        )
        self.server.send(self.game.packet(packet))
        controls = vars(self.server.receive_until("PlayerInput")[-1].controller_state)
        self.game.jump_held[self.index] = controls["jump"]
        assert "Tangent's tick failed" not in (log := self.server.log), log
        assert "without rehearsal" not in log, log
        del controls["kind"]
        return SimpleControllerState(**controls)

    def retire(self):
        self.server.close()
