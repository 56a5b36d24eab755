"""A bot as the host knows it before it runs: its cfg, and what that says."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from rlbot.parsing.agent_config_parser import load_bot_appearance
from rlbot.parsing.bot_config_bundle import BotConfigBundle, get_config_obj_and_directory

from tangent_lab.errors import LabError
from tangent_lab.host.bodies import KNOWN_BODIES
from tangent_lab.host.built_in import cfg_of, is_bot
from tangent_lab.host.cfg_files import explained, spelt_as
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.protocol import Program
from tangent_lab.host.toml_files import read_bot_toml
from tangent_lab.notices import notice

MAX_TEAM_SIZE = 4


@dataclass(frozen=True)
class Bot:
    """`car_ids` are for blue and orange. `settings` override the cfg's [Bot Parameters].

    A bot for RLBot v5 has a `program`. Its cfg is its `bot.toml`, and its `settings` override the
    environment there.
    """

    cfg: Path
    name: str
    tick_rate: int
    car_ids: tuple[int, int]
    settings: Mapping[str, str] = field(default_factory=dict)
    stand_in: "StandIn | None" = None
    program: Program | None = None

    def with_settings(self, settings: Mapping[str, object]) -> "Bot":
        return replace(self, settings={**self.settings, **{k: str(v) for k, v in settings.items()}})


@dataclass(frozen=True)
class StandIn:
    """Another bot, which sees the same packets and drives `during` some labels or roles."""

    bot: Bot
    during: tuple[str, ...]

    def drives(self, label: str, role: str) -> bool:
        """Given what the car's own bot shows."""
        return bool(spelt_as(label, self.during) or spelt_as(role, self.during))


def refuse_stand_ins(bots: Iterable[Bot], record: str) -> None:
    """A stand-in only measures. Whatever keeps play, to replay or to fit to, calls this first."""
    if any(bot.stand_in for bot in bots):
        raise LabError(f"A stand-in's play is never kept, so it cannot go into {record}.")


@dataclass(frozen=True)
class Player:
    """A bot in a game. Team 0 is blue."""

    bot: Bot
    team: int


def read_bot(cfg: str | Path) -> Bot:
    """The bot of a cfg or a bot.toml, or a built-in one by name. @REVISION may follow."""
    path = cfg_of(str(cfg))
    if path.suffix.lower() == ".toml":
        name, program, car_ids = read_bot_toml(path)
        return Bot(path.resolve(), name, TICK_RATE, _noted(car_ids, path), program=program)
    with explained(path):
        written, folder = get_config_obj_and_directory(str(path))
        bundle = BotConfigBundle(folder, written, path.name)
        rate = bundle.base_agent_config.getint("Locations", "maximum_tick_rate_preference")
    if not bundle.name or not bundle.looks_path:
        raise LabError(f"{path}: [Locations] needs a name and a looks_config.")
    if bundle.python_file is None:
        raise LabError(f"{path}: [Locations] has no python_file.")
    if not Path(bundle.python_file).is_file():
        raise LabError(f"{path}: its python_file {bundle.python_file} does not exist.")
    if rate < 1:
        raise LabError(f"{path}: maximum_tick_rate_preference must be at least 1, not {rate}.")
    looks_path = Path(bundle.looks_path)
    if not looks_path.is_file():
        raise LabError(f"{path} names a looks_config that is missing: {looks_path}")
    with explained(looks_path):
        looks = bundle.get_looks_config()
        blue, orange = (load_bot_appearance(looks, team).car_id for team in (0, 1))
    return Bot(path.resolve(), bundle.name, rate, _noted((blue, orange), looks_path))


def _noted(car_ids: tuple[int, int], source: Path) -> tuple[int, int]:
    for car_id in sorted({*car_ids} - KNOWN_BODIES.keys()):
        notice(f"{source}: the hitbox of car_id {car_id} is not known. It plays as an Octane.")
    return car_ids


def read_team(text: str, size: int | None = None) -> tuple[Bot, ...]:
    """The bots of "A.cfg" or "A.cfg+B.cfg". The last one is repeated to make up `size`."""
    bots = [read_bot(part) for part in split_team(text)]
    if len(bots) > (most := size or MAX_TEAM_SIZE):
        raise LabError(f"{text} names {len(bots)} bots, but a team has at most {most}.")
    return filled(bots, size or 0)


def filled(bots: Sequence[Bot], size: int) -> tuple[Bot, ...]:
    return (*bots, *[bots[-1]] * (size - len(bots)))


def with_settings(team: Sequence[Bot], settings: Mapping[str, str]) -> tuple[Bot, ...]:
    """For the team's first bot and its copies."""
    return tuple(bot.with_settings(settings) if bot.cfg == team[0].cfg else bot for bot in team)


def team_name(bots: Sequence[Bot]) -> str:
    return "+".join(dict.fromkeys(bot.name for bot in bots))


def split_team(text: str) -> list[str]:
    """Split at each plus that ends a bot's name, since a path may hold a plus too."""
    names: list[str] = []
    pieces: list[str] = []
    for piece in text.split("+"):
        pieces.append(piece)
        name = "+".join(pieces)
        if is_bot(name):
            names.append(name)
            pieces = []
    return [*names, "+".join(pieces)] if pieces else names
