"""This match's physics: gravity and the ball from the packet, boost from the match settings."""

from rlbot.messages.flat.BallBouncinessOption import BallBouncinessOption
from rlbot.messages.flat.BallTypeOption import BallTypeOption
from rlbot.messages.flat.BallWeightOption import BallWeightOption
from rlbot.messages.flat.BoostOption import BoostOption
from rlbot.messages.flat.GameMap import GameMap
from rlbot.messages.flat.GameMode import GameMode
from rlbot.messages.flat.MatchSettings import MatchSettings
from rlbot.utils.structures.game_data_struct import GameTickPacket, ShapeType

from tangent.physics.rules import STANDARD, Physics

_BOOST_STRENGTHS = {1: 1.5, 2: 2.0, 3: 10.0}  # by BoostStrengthOption
_SOCCAR_MODES = (GameMode.Soccer, GameMode.Rumble)
_MODES_WITHOUT_GOALS = (GameMode.Hoops, GameMode.Dropshot)
_ODD_MAPS = (
    GameMap.ThrowbackStadium,
    GameMap.Hoops_DunkHouse,
    GameMap.DropShot_Core707,
    GameMap.Badlands,
    GameMap.Badlands_Night,
    GameMap.TokyoUnderpass,
    GameMap.Arctagon,
    GameMap.Pillars,
    GameMap.Cosmic,
    GameMap.DoubleGoal,
    GameMap.Octagon,
    GameMap.Underpass,
    GameMap.UtopiaRetro,
)


def read_rules(packet: GameTickPacket, settings: MatchSettings | None) -> Physics:
    """Whatever is missing or absurd keeps its standard value."""
    rules = STANDARD
    gravity, shape = -packet.game_info.world_gravity_z, packet.game_ball.collision_shape
    if 1.0 < gravity < 10_000.0:
        rules = rules._replace(gravity=gravity)
    if shape.type == ShapeType.sphere and 20.0 < shape.sphere.diameter < 1000.0:
        rules = rules._replace(ball_radius=shape.sphere.diameter / 2.0)
    if settings is None:
        return rules
    standard = settings.GameMode() in _SOCCAR_MODES and settings.GameMap() not in _ODD_MAPS
    if mutators := settings.MutatorSettings():
        strength = _BOOST_STRENGTHS.get(mutators.BoostStrengthOption(), 1.0)
        unlimited = mutators.BoostOption() == BoostOption.Unlimited_Boost
        rules = rules._replace(
            ground_boost=rules.ground_boost * strength,
            air_boost=rules.air_boost * strength,
            boost_burn=0.0 if unlimited else rules.boost_burn,
        )
        standard = (
            standard
            and mutators.BallTypeOption() == BallTypeOption.Default
            and mutators.BallWeightOption() == BallWeightOption.Default
            and mutators.BallBouncinessOption() == BallBouncinessOption.Default
        )
    return rules._replace(
        standard_arena=standard, soccar_goals=settings.GameMode() not in _MODES_WITHOUT_GOALS
    )
