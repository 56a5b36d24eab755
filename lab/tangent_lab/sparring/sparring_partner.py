"""The simple bot that Tangent's design grew from: pick a target, steer at it, flip.

With the ball on its roof it carries it at the goal, and flicks it as its `flick` parameter says.
It shares no code with Tangent, so that it stays a fixed yardstick.
"""

import random
from math import atan2, hypot, pi

from rlbot.agents.base_agent import BOT_CONFIG_AGENT_HEADER, BaseAgent, SimpleControllerState
from rlbot.parsing.custom_config import ConfigHeader, ConfigObject
from rlbot.utils.structures.game_data_struct import GameTickPacket, PlayerInfo

from tangent_lab.sparring import dribbling

Point = tuple[float, float]  # on the floor, uu

FAR = 1500.0  # uu from the ball, beyond which it aims one second ahead
FLIP_AT_BALL = 0.2  # seconds from contact
FLIP_SECONDS = 1.0


class SparringPartner(BaseAgent):
    @staticmethod
    def create_agent_configurations(config: ConfigObject) -> None:
        config.get_header(BOT_CONFIG_AGENT_HEADER).add_value("flick", str, default="any")

    def load_config(self, config_object_header: ConfigHeader) -> None:
        name = config_object_header.get("flick").lower()
        choices = {"any": list(dribbling.FLICKS.values()), "none": []}
        choices |= {key: [flick] for key, flick in dribbling.FLICKS.items()}
        self._flicks = choices.get(name, [])
        allowed = f"flick = {name!r} is not allowed; it takes {', '.join(choices)}."
        self.setting_problems = [] if name in choices else [allowed]

    def initialize_agent(self) -> None:
        self._flick: dribbling.Flick | None = None  # the kind of the last flip, if it was one
        self._flip_began = -FLIP_SECONDS

    def get_output(self, packet: GameTickPacket) -> SimpleControllerState:
        car, now = packet.game_cars[self.index], packet.game_info.seconds_elapsed
        label, (x, y) = self._choose(packet)
        at, velocity = car.physics.location, car.physics.velocity
        self.renderer.draw_string_3d(at, 1, 1, label, self.renderer.white())
        self.renderer.draw_line_3d(at, (x, y, 20), self.renderer.team_color())
        if not packet.game_info.is_round_active:
            self._flip_began = -FLIP_SECONDS
            return SimpleControllerState(throttle=1.0)
        if now - self._flip_began < FLIP_SECONDS:
            elapsed = now - self._flip_began
            return dribbling.flick(self._flick, elapsed) if self._flick else _flip(elapsed)
        self._flick = None
        if label == "carry":
            if self._flicks and abs(y - at.y) < dribbling.FLICK_RANGE:
                self._flick, self._flip_began = random.choice(self._flicks), now
            return dribbling.carry(car, packet.game_ball, y)

        turn = (atan2(y - at.y, x - at.x) - car.physics.rotation.yaw + pi) % (2 * pi) - pi
        speed, distance = hypot(velocity.x, velocity.y), hypot(x - at.x, y - at.y)
        low_ball = packet.game_ball.physics.location.z < 200
        strike = (
            label in ("kickoff", "chase") and low_ball and distance < 200 + FLIP_AT_BALL * speed
        )
        travel = car.boost == 0 and 1100 < speed < 2000 and distance > 2500
        if car.has_wheel_contact and at.z < 50 and abs(turn) < 0.15 and (strike or travel):
            self._flip_began = now
        return SimpleControllerState(
            throttle=1.0,
            steer=_clamp(3 * turn),
            boost=car.has_wheel_contact and abs(turn) < 0.3 and not car.is_super_sonic,
            handbrake=abs(turn) > 1.8 and at.z < 50,
            pitch=_clamp(-2 * car.physics.rotation.pitch),
            roll=_clamp(-car.physics.rotation.roll),
            jump=_on_its_roof(car) and now % 0.4 < 0.2,
        )

    def _choose(self, packet: GameTickPacket) -> tuple[str, Point]:
        car, ball = packet.game_cars[self.index], packet.game_ball.physics.location
        at, forward = car.physics.location, -1 if self.team else 1
        if ball.x == ball.y == 0:
            return "kickoff", (ball.x, ball.y)
        if dribbling.has_ball_on_roof(car, packet.game_ball):
            return "carry", (0.0, 5120.0 * forward)
        if car.has_wheel_contact and at.z > 150:
            return "get_off_wall", (0.8 * at.x, 0.8 * at.y)
        if (at.y - ball.y) * forward > 0:
            return "defend", (ball.x / 2, (ball.y - 5120 * forward) / 2)
        if hypot(ball.x - at.x, ball.y - at.y) > FAR:
            ahead = self.get_ball_prediction_struct().slices[60].physics.location
            return "track_ball", (ahead.x, ahead.y)
        return "chase", (ball.x, ball.y)


def _flip(elapsed: float) -> SimpleControllerState:
    """Jump, let go, then jump again with the nose down."""
    jump = elapsed < 0.06 or 0.12 < elapsed < 0.2
    return SimpleControllerState(
        throttle=1.0, jump=jump, pitch=-1.0 if 0.1 < elapsed < 0.7 else 0.0
    )


def _on_its_roof(car: PlayerInfo) -> bool:
    return bool(abs(car.physics.rotation.roll) > 2.5 and car.physics.location.z < 60)


def _clamp(value: float) -> float:
    return max(-1.0, min(1.0, value))
