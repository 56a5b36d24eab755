"""One match between two sides, and its result.

result = play_match(Match(read_team("tangent"), read_team("sparring")), observer=print)
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tangent_lab.host.bodies import body_name
from tangent_lab.host.bots import Bot, Player, refuse_stand_ins, team_name
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.frame import Observer
from tangent_lab.host.link import Health
from tangent_lab.host.referee import referee
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.host.tape import Tape
from tangent_lab.replay.page import recording
from tangent_lab.watchers.driving import Driving, DrivingWatcher
from tangent_lab.watchers.goals import Goal, GoalWatcher
from tangent_lab.watchers.stand_ins import Shift, watch_stand_ins
from tangent_lab.watchers.teamwork import Teamwork, TeamworkWatcher


@dataclass(frozen=True)
class Match:
    """Side 0 is `first`, which plays blue unless `swapped`. Blue's cars have the low indices."""

    first: tuple[Bot, ...]
    second: tuple[Bot, ...]
    seed: int = 0
    swapped: bool = False
    rules: Rules = field(default_factory=Rules)
    conditions: Conditions = field(default_factory=Conditions)
    replay: Path | None = None  # a page to write
    taped: bool = False  # keep every tick's controls, so that a saved goal can happen again

    def __post_init__(self) -> None:
        if self.taped:
            refuse_stand_ins((*self.first, *self.second), "saved goals")

    @property
    def players(self) -> list[Player]:
        teams = (self.second, self.first) if self.swapped else (self.first, self.second)
        return [Player(bot, team) for team, bots in enumerate(teams) for bot in bots]

    @property
    def side_names(self) -> tuple[str, str]:
        first, second = team_name(self.first), team_name(self.second)
        return first, f"{second} (2)" if first == second else second

    def side_of(self, team: int) -> int:
        """Also the team of a side, since a swap undoes itself."""
        return team ^ self.swapped

    def series(self, games: int) -> list["Match"]:
        """This match and those after it, each on the next seed with the colours changed."""
        return [replace(self, seed=self.seed + n, swapped=bool(n % 2)) for n in range(games)]


@dataclass(frozen=True)
class CarResult:
    name: str
    side: int
    body: str
    goals: int
    shots: int
    saves: int
    demolitions: int
    driving: Driving
    health: Health


@dataclass(frozen=True)
class MatchResult:
    """Pairs are by side, not by colour. `cars` has the first side's first."""

    match: Match
    goals: tuple[int, int]
    overtime: bool
    conceded: tuple[list[Goal], list[Goal]]
    teamwork: tuple[Teamwork, Teamwork]
    cars: list[CarResult]
    game_seconds: float  # with countdowns
    wall_seconds: float  # without loading the bots
    tape: Tape = field(repr=False, compare=False)  # empty unless the match was `taped`
    shifts: Sequence[Shift] = ()


def play_match(match: Match, observer: Observer | None = None) -> MatchResult:
    """Play in fresh processes, so that nothing a bot remembers leaks from another match."""
    players = match.players
    drivers = [DrivingWatcher(index) for index in range(len(players))]
    teams = [TeamworkWatcher(match.side_of(side)) for side in (0, 1)]
    goals = GoalWatcher([player.team for player in players])
    tape = Tape(len(players))
    with BotPool() as pool:
        setup = players, match.rules, match.conditions, match.seed, pool
        session = Session(*setup, drawings=bool(match.replay), labels=True)
        session.observers += [*drivers, goals, *(teams if len(players) > 2 else ())]
        shifts = watch_stand_ins(session)
        if match.taped:
            session.observers.append(tape)
        if observer:
            session.observers.append(observer)
        names = match.side_names[:: -1 if match.swapped else 1]
        with recording(session, match.replay, f"{' v '.join(names)}, seed {match.seed}"):
            first_frame, began = session.frame.number, time.perf_counter()
            referee(session)
            wall_seconds = time.perf_counter() - began

    packet = session.frame.packet
    cars = []
    for index, player in enumerate(players):
        score = packet.game_cars[index].score_info
        cars.append(
            CarResult(
                player.bot.name,
                match.side_of(player.team),
                body_name(player.bot.car_ids[player.team]),
                *(score.goals, score.shots, score.saves, score.demolitions),
                drivers[index].driving,
                session.links[index].health,
            )
        )
    first, second = (
        [goal for goal in goals.goals if match.side_of(goal.against) == side] for side in (0, 1)
    )
    return MatchResult(
        match,
        goals=(len(second), len(first)),
        conceded=(first, second),
        teamwork=(teams[0].teamwork, teams[1].teamwork),
        overtime=packet.game_info.is_overtime,
        cars=sorted(cars, key=lambda car: car.side),
        game_seconds=(session.frame.number - first_frame) / TICK_RATE,
        wall_seconds=wall_seconds,
        tape=tape,
        shifts=shifts,
    )
