"""A family of scenarios: a random layout and a grader. `@family` adds one to the catalogue."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from rlbot.matchconfig.match_config import MatchConfig, PlayerConfig, Team
from rlbot.utils.game_state_util import GameState
from rlbottraining.match_configs import make_match_config_with_players
from rlbottraining.training_exercise import TrainingExercise

from tangent_lab.errors import LabError
from tangent_lab.scenarios.graders import Judge
from tangent_lab.scenarios.layout import Layout

Draw = Callable[[Random], Layout | None]  # None rejects an unfair draw, and it is drawn again

_MOST_DRAWS = 1000
_RELOAD_SECONDS = 2.0


@dataclass(frozen=True)
class Family:
    """The layout's first `ours` cars are the team under test; any others are its opponents."""

    name: str
    draw: Draw
    judge: Callable[[int], Judge]  # given our team
    ours: int = 1
    opponents: tuple[str, ...] = ()  # cfg paths
    kickoff: bool = False  # the host starts it with a countdown
    summary: str = ""

    def layout(self, rng: Random) -> Layout:
        for _ in range(_MOST_DRAWS):
            if (layout := self.draw(rng)) is not None:
                return layout
        raise LabError(f"Scenario {self.name} rejected {_MOST_DRAWS} draws in a row.")


FAMILIES: dict[str, Family] = {}


def family(
    judge: Callable[[int], Judge],
    *,
    ours: int = 1,
    opponents: tuple[str, ...] = (),
    kickoff: bool = False,
) -> Callable[[Draw], Draw]:
    def register(draw: Draw) -> Draw:
        name, summary = draw.__name__, draw.__doc__ or ""
        FAMILIES[name] = Family(name, draw, judge, ours, opponents, kickoff, summary=summary)
        return draw

    return register


@cache
def _match_config(line_up: tuple[tuple[Path, int], ...]) -> MatchConfig:
    """One object a line-up, since RLBotTraining's runner writes into the config that it starts,
    and then restarts the match for any config that is not equal to it.
    """
    players = [  # That runner is v4's, so only the host can seat a bot.toml.
        PlayerConfig.bot_config(cfg, Team(team))
        for cfg, team in line_up
        if cfg.suffix.lower() != ".toml"
    ]
    return make_match_config_with_players(players)


class Exercise(TrainingExercise):
    """One use of a family by one team. `cfgs` has a bot for each car of the layout."""

    def __init__(self, family: Family, team: int, cfgs: Sequence[Path]) -> None:
        teams = [team if index < family.ours else 1 - team for index in range(len(cfgs))]
        config = _match_config(tuple(zip(cfgs, teams, strict=True)))
        super().__init__(family.name, family.judge(team), config)
        self.teams = teams
        self._family = family

    def on_briefing(self) -> None:
        """RLBotTraining's runner has just told the bots to reload, and would not wait for them."""
        time.sleep(_RELOAD_SECONDS)

    def make_game_state(self, rng: Random) -> GameState:
        layout = self._family.layout(rng)
        return (layout.turned() if self.teams[0] else layout).game_state()

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "teams": self.teams, "grader": self.grader}
