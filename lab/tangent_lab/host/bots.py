"""A bot as the host knows it before it runs: its cfg, and what that says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from rlbot.parsing.agent_config_parser import load_bot_appearance
from rlbot.parsing.bot_config_bundle import get_bot_config_bundle

from tangent_lab.errors import LabError
from tangent_lab.host.cfg_files import explained

MAX_TEAM_SIZE = 4
_LAB = Path(__file__).resolve().parents[1]
_INSTALLED = _LAB / "entry"  # A wheel carries the checkout's top-level bot files here.
TANGENT_FOLDER = _INSTALLED if _INSTALLED.is_dir() else _LAB.parents[1]
BUILT_IN = {
    "tangent": TANGENT_FOLDER / "bot.cfg",
    "sparring": _LAB / "sparring" / "partner.ini",
    "idle": _LAB / "sparring" / "idle.ini",
}


@dataclass(frozen=True)
class Bot:
    """`car_ids` are for blue and orange. `settings` override the cfg's [Bot Parameters]."""

    cfg: Path
    name: str
    tick_rate: int
    car_ids: tuple[int, int]
    settings: Mapping[str, str] = field(default_factory=dict)

    def with_settings(self, settings: Mapping[str, object]) -> "Bot":
        return replace(self, settings={**self.settings, **{k: str(v) for k, v in settings.items()}})


@dataclass(frozen=True)
class Player:
    """A bot in a game. Team 0 is blue."""

    bot: Bot
    team: int


def read_bot(cfg: str | Path) -> Bot:
    """The bot of a cfg file, or one of `BUILT_IN` by name."""
    path = BUILT_IN.get(str(cfg).lower(), Path(cfg))
    with explained(path):
        bundle = get_bot_config_bundle(str(path))
        looks = bundle.get_looks_config()
        blue, orange = (load_bot_appearance(looks, team).car_id for team in (0, 1))
        rate = bundle.base_agent_config.getint("Locations", "maximum_tick_rate_preference")
    if bundle.python_file is None:
        raise LabError(f"{path}: [Locations] has no python_file.")
    if not Path(bundle.python_file).is_file():
        raise LabError(f"{path}: its python_file {bundle.python_file} does not exist.")
    if rate < 1:
        raise LabError(f"{path}: maximum_tick_rate_preference must be at least 1, not {rate}.")
    return Bot(path.resolve(), bundle.name, rate, (blue, orange))


def read_team(text: str, size: int | None = None) -> tuple[Bot, ...]:
    """The bots of "A.cfg" or "A.cfg+B.cfg". The last one is repeated to make up `size`."""
    bots = [read_bot(part) for part in _split_team(text)]
    if len(bots) > (most := size or MAX_TEAM_SIZE):
        raise LabError(f"{text} names {len(bots)} bots, but a team has at most {most}.")
    return (*bots, *bots[-1:] * ((size or 0) - len(bots)))


def team_name(bots: Sequence[Bot]) -> str:
    return "+".join(dict.fromkeys(bot.name for bot in bots))


def _split_team(text: str) -> list[str]:
    """Split at each plus that ends a bot's name, since a path may hold a plus too."""
    names: list[str] = []
    pieces: list[str] = []
    for piece in text.split("+"):
        pieces.append(piece)
        name = "+".join(pieces)
        if name.lower() in BUILT_IN or Path(name).is_file():
            names.append(name)
            pieces = []
    return [*names, "+".join(pieces)] if pieces else names
