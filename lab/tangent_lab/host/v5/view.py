"""The game as a v5 bot sees it: the `GamePacket`, and a prediction with a slice for every tick."""

from random import Random
from typing import Any

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame, Phase
from tangent_lab.host.game.packets import PacketWriter
from tangent_lab.host.game.pitch import BALL_RADIUS, Pitch
from tangent_lab.host.game.prediction import Predictor
from tangent_lab.host.protocol import BUTTONS, V5_SLICES, Message, Tick
from tangent_lab.host.rules import Rules
from tangent_lab.host.v5.parts import copied, pad_order, physics, vector

COUNTDOWN, KICKOFF, ACTIVE, GOAL_SCORED, REPLAY, PAUSED, ENDED = range(1, 8)  # `MatchPhase`
ON_GROUND, JUMPING, DOUBLE_JUMPING, DODGING, IN_AIR = range(5)  # `AirState`
_PHASES = {Phase.COUNTDOWN: COUNTDOWN, Phase.GOAL: GOAL_SCORED, Phase.ENDED: ENDED}
_NO_TIMER = -1.0
_FLIP_WINDOW = 1.25  # s from the end of a jump
_DOUBLE_JUMP_TICKS = 13  # for which the schema says that its state lasts
_SCORES = "score goals own_goals assists saves shots demolitions"


class View:
    """What v4's packet has in full comes from there, and all else from the simulator."""

    def __init__(
        self,
        frame: Frame,
        pitch: Pitch,
        writer: PacketWriter,
        rules: Rules,
        prediction_error: float,
        rng: Random,
    ) -> None:
        self._frame, self._pitch, self._touches = frame, pitch, writer.touches
        self._predictor = Predictor(pitch, rules, prediction_error, rng, 1 + V5_SLICES, stride=1)
        order = pad_order([pad.get_pos().as_tuple()[:2] for pad in pitch.pads])
        self._pads = [frame.packet.game_boosts[index] for index in order]
        self._first_frame = frame.number
        self._since_double_jump = [0] * len(pitch.cars)  # ticks

    def restart(self) -> None:
        """After the state has been set."""
        self._predictor.restart(self._frame.number)

    def follow(self, *, predict: bool) -> None:
        """After a step."""
        if predict:
            self._predictor.follow(self._frame.number, touched=bool(self._frame.touches))
        for index, car in enumerate(self._pitch.cars):
            ticks = self._since_double_jump[index] + 1
            self._since_double_jump[index] = ticks if car.get_state().has_double_jumped else 0

    def tick(self) -> Tick:
        packet, predictor = self._frame.packet, self._predictor
        ball = Message(
            "BallInfo",
            physics=physics(packet.game_ball.physics),
            shape=Message("SphereShape", diameter=2 * BALL_RADIUS),
            charge_level=-1,  # outside dropshot
        )
        game = Message(
            "GamePacket",
            players=[self._player(index) for index in range(packet.num_cars)],
            boost_pads=[copied("BoostPadState", pad, "is_active timer") for pad in self._pads],
            balls=[ball],
            match_info=self._match_info(),
            teams=[copied("TeamInfo", team, "team_index score") for team in packet.teams],
        )
        return Tick(game, predictor.path, predictor.first_slice + 1, [])

    def _match_info(self) -> Message:
        frame, info = self._frame, self._frame.packet.game_info
        played = (frame.number - self._first_frame) / TICK_RATE
        return copied(
            "MatchInfo",
            info,
            "seconds_elapsed is_overtime is_unlimited_time world_gravity_z game_speed frame_num",
            # It counts up in overtime, where v4's goes negative, and with no time limit.
            game_time_remaining=played if info.is_unlimited_time else abs(info.game_time_remaining),
            match_phase=_PHASES.get(frame.phase, KICKOFF if info.is_kickoff_pause else ACTIVE),
        )

    def _player(self, index: int) -> Message:
        car, state = self._frame.packet.game_cars[index], self._pitch.cars[index].get_state()
        air_state = self._air_state(index, state, on_wheels=car.has_wheel_contact)
        waiting = state.has_jumped and not (state.has_double_jumped or state.has_flipped)
        left = _FLIP_WINDOW - state.air_time_since_jump
        torque = state.flip_rel_torque
        pressed = dict(zip(BUTTONS, self._frame.controls[index], strict=True))
        return Message(
            "PlayerInfo",
            name=car.name,
            team=car.team,
            player_id=car.spawn_id,
            is_bot=True,
            physics=physics(car.physics),
            score_info=copied("ScoreInfo", car.score_info, _SCORES),
            hitbox=copied("BoxShape", car.hitbox, "length width height"),
            hitbox_offset=vector(car.hitbox_offset),
            latest_touch=self._touch(index),
            boost=state.boost,
            is_supersonic=state.is_supersonic,
            demolished_timeout=self._pitch.respawn_in(index) if state.is_demoed else _NO_TIMER,
            last_input=Message("ControllerState", **pressed),
            air_state=air_state,
            has_jumped=state.has_jumped,
            has_double_jumped=state.has_double_jumped,
            has_dodged=state.has_flipped,
            dodge_timeout=left if waiting and air_state != ON_GROUND and left > 0 else _NO_TIMER,
            dodge_elapsed=state.flip_time if state.has_flipped else 0.0,
            dodge_dir=Message("Vector2", x=torque.y, y=-torque.x),  # ahead, and to the right
        )

    def _air_state(self, index: int, state: Any, *, on_wheels: bool) -> int:
        if state.is_jumping:
            return JUMPING
        if on_wheels:
            return ON_GROUND
        if state.is_flipping:
            return DODGING
        just_now = 0 < self._since_double_jump[index] <= _DOUBLE_JUMP_TICKS
        return DOUBLE_JUMPING if just_now and state.has_double_jumped else IN_AIR

    def _touch(self, index: int) -> Message | None:
        if (touch := self._touches.get(index)) is None:
            return None
        at, normal = vector(touch.hit_location), vector(touch.hit_normal)
        return Message("Touch", game_seconds=touch.time_seconds, location=at, normal=normal)
