"""One episode of a duel in the host, and its result.

with BotPool() as pool:
    run = DuelRun(DUELS["carry"], 7, read_team("tangent"), read_team("sparring"))
    result = play_duel(run, pool, print)
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tangent_lab.duels.duel import Duel
from tangent_lab.host.bots import Bot, Player, refuse_stand_ins, team_name
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.frame import Observer
from tangent_lab.host.link import Health
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.host.tape import Tape
from tangent_lab.replay.page import recording
from tangent_lab.scenarios.layout import CAR_REST, Layout, on_roof
from tangent_lab.scenarios.rerun import Opening
from tangent_lab.watchers.goals import Goal, GoalWatcher
from tangent_lab.watchers.stand_ins import Shift, watch_stand_ins

RULES = Rules(mutators={"match_length": "Unlimited"})
OUTCOMES = {1: "scored", 0: "no goal", -1: "conceded"}


@dataclass(frozen=True)
class DuelRun:
    """`bots` are under test, and play orange on odd seeds. The two teams are of one size."""

    duel: Duel
    seed: int
    bots: tuple[Bot, ...]
    opponents: tuple[Bot, ...]
    conditions: Conditions = field(default_factory=Conditions)
    replay: Path | None = None  # a page to write
    taped: bool = False  # keep every tick's controls, so that a saved goal can happen again

    def __post_init__(self) -> None:
        if self.taped:
            refuse_stand_ins((*self.bots, *self.opponents), "saved goals")

    @property
    def team(self) -> int:
        return self.seed % 2

    @property
    def players(self) -> list[Player]:
        """By car index. Blue's come first, as in a match."""
        teams = (self.opponents, self.bots) if self.team else (self.bots, self.opponents)
        return [Player(bot, team) for team, bots in enumerate(teams) for bot in bots]


@dataclass(frozen=True)
class DuelResult:
    run: DuelRun
    net: int  # 1 if we scored, -1 if we conceded, 0 if time ran out
    seconds: float
    healths: list[Health]  # by car
    goal: Goal | None = None
    opening: Opening | None = None
    tape: Tape | None = field(default=None, repr=False, compare=False)  # if the run was `taped`
    shifts: Sequence[Shift] = ()

    @property
    def errors(self) -> int:
        """Of the bots under test."""
        seats = zip(self.run.players, self.healths, strict=True)
        return sum(health.errors for player, health in seats if player.team == self.run.team)


def play_duel(
    run: DuelRun, pool: BotPool, observer: Observer | None = None, *, labels: bool = True
) -> DuelResult:
    """Play until a goal or the time limit. An observer sees the bots' `labels`, at some cost."""
    duel, seed = run.duel, run.duel.start_seed(run.seed)
    shown = {"drawings": bool(run.replay), "labels": bool(observer) and labels}
    session = Session(run.players, RULES, run.conditions, seed, pool, **shown)
    tape = Tape(len(run.players)) if run.taped else None
    if tape is not None:
        session.observers.append(tape)
    opening = Opening(_layout(run, session), duel.kickoff)
    opening.begin(session)
    goals = GoalWatcher([player.team for player in run.players])
    session.observers.append(goals)
    shifts = watch_stand_ins(session)
    if observer:
        session.observers.append(observer)

    frame, began = session.frame, session.frame.number
    title = f"{team_name(run.bots)} v {team_name(run.opponents)}: {duel.name}, seed {run.seed}"
    with recording(session, run.replay, title) as caption:
        while frame.live and frame.number - began < duel.seconds * TICK_RATE:
            session.tick()
        net = frame.packet.teams[run.team].score - frame.packet.teams[1 - run.team].score
        caption.verdict, caption.passed = OUTCOMES[net], net > 0 if net else None
    goals(frame)  # no tick follows a goal here
    session.finish()

    healths = [link.health for link in session.links]
    seconds, goal = (frame.number - began) / TICK_RATE, next(iter(goals.goals), None)
    return DuelResult(run, net, seconds, healths, goal, opening, tape, shifts)


def _layout(run: DuelRun, session: Session) -> Layout:
    size = len(run.bots)
    layout = run.duel.layout(run.seed, size)
    if not run.duel.on_roof:
        return layout
    body = session.pitch.cars[size if run.duel.is_turned(run.seed) else 0].get_config()
    roof = CAR_REST + body.hitbox_pos_offset.z + body.hitbox_size.z / 2
    return layout._replace(ball=on_roof(layout.ball, roof))
