"""RLBot v5's messages as plain namespaces, made from v4's structures.

They have the fields of `rlbot.flat` that the bot reads, and `kind` names the class there.
"""

from types import SimpleNamespace

import numpy as np
from rlbot.utils.structures.ball_prediction_struct import MAX_SLICES

COUNTDOWN, KICKOFF, ACTIVE, GOAL_SCORED, REPLAY, PAUSED, ENDED = range(1, 8)
ON_GROUND, JUMPING, IN_AIR = 0, 1, 4
FLIP_WINDOW = 1.45  # s from a full jump; v4 does not show the true timer


def message(kind, **fields):
    return SimpleNamespace(kind=kind, **fields)


def copied(kind, source, names, **more):
    return message(kind, **{name: getattr(source, name) for name in names.split()}, **more)


def vector(source):
    return copied("Vector3", source, "x y z")


def physics(source):
    parts = ("location", "velocity", "angular_velocity")
    rotation = copied("Rotator", source.rotation, "pitch yaw roll")
    return message("Physics", rotation=rotation, **{p: vector(getattr(source, p)) for p in parts})


def match_configuration(index=0, team=0, **changes):
    me = message(
        "PlayerConfiguration",
        variety=message("CustomBot", name="Tangent"),
        team=team,
        player_id=100 + index,
    )
    fields = {"game_map_upk": "Stadium_P", "game_mode": 0, "mutators": None, "enable_rendering": 0}
    return message("MatchConfiguration", player_configurations=[me], **fields | changes)


def mutators(**options):
    return message("MutatorSettings", __match_args__=tuple(options), **options)


def team_info(index, team):
    car = message("ControllableInfo", index=index, identifier=100 + index)
    return message("ControllableTeamInfo", team=team, controllables=[car])


def prediction_rows(prediction, now):
    """720 slices from 1/120 s ahead, each as its time and then the twelve floats of its physics."""
    known = np.frombuffer(prediction, np.float32, MAX_SLICES * 13).reshape(-1, 13)
    known = known[: prediction.num_slices]
    times = now + np.arange(1, 721) / 120
    columns = [np.interp(times, known[:, -1], column) for column in known[:, :-1].T]
    return np.column_stack([times, *columns]).astype("<f4")


class Translator:
    """One match as v5 would show it."""

    def __init__(self, field):
        pads = field.boost_pads[: field.num_boosts]
        self._pad_order = sorted(
            range(len(pads)), key=lambda i: (pads[i].location.y, pads[i].location.x)
        )
        spots = [
            copied("BoostPad", pads[i], "is_full_boost", location=vector(pads[i].location))
            for i in self._pad_order
        ]
        self.field_info = message("FieldInfo", boost_pads=spots)
        self.jump_held = {}  # by car
        self._jumped_at = {}

    def packet(self, packet):
        info, ball = packet.game_info, packet.game_ball
        shape = message("SphereShape", diameter=ball.collision_shape.sphere.diameter)
        clock = "seconds_elapsed game_time_remaining is_overtime is_unlimited_time world_gravity_z"
        return message(
            "GamePacket",
            players=[
                self._player(slot, car, info.seconds_elapsed)
                for slot, car in enumerate(packet.game_cars[: packet.num_cars])
            ],
            boost_pads=[
                copied("BoostPadState", packet.game_boosts[i], "is_active timer")
                for i in self._pad_order
            ],
            balls=[message("BallInfo", physics=physics(ball.physics), shape=shape)],
            match_info=copied("MatchInfo", info, clock, match_phase=_phase(info, ball)),
            teams=[copied("TeamInfo", team, "team_index score") for team in packet.teams],
        )

    def _player(self, slot, car, now):
        if not car.jumped:
            self._jumped_at[slot] = now
        since, held = now - self._jumped_at.get(slot, now), self.jump_held.get(slot, False)
        air_state = ON_GROUND if car.has_wheel_contact else IN_AIR
        if car.jumped and held and since < 0.2:
            air_state = JUMPING
        waiting = car.jumped and air_state == IN_AIR and since < FLIP_WINDOW
        return message(
            "PlayerInfo",
            physics=physics(car.physics),
            hitbox=copied("BoxShape", car.hitbox, "length width height"),
            hitbox_offset=vector(car.hitbox_offset),
            team=car.team,
            boost=float(car.boost),
            air_state=air_state,
            has_jumped=car.jumped,
            has_double_jumped=False,
            has_dodged=car.double_jumped,
            dodge_timeout=FLIP_WINDOW - since if waiting else -1.0,
            demolished_timeout=3.0 if car.is_demolished else -1.0,
            last_input=message("ControllerState", jump=held),
        )


def _phase(info, ball):
    if info.is_match_ended:
        return ENDED
    if info.is_round_active:
        return KICKOFF if info.is_kickoff_pause else ACTIVE
    return GOAL_SCORED if abs(ball.physics.location.y) > 5120 else COUNTDOWN
