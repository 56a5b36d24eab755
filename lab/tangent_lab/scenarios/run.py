"""One run of a scenario in the host, and its result.

with BotPool() as pool:
    result = play_run(Run(find_families(["save"])[0], 7, read_team("tangent")), pool, print)
"""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from rlbot.training.training import Pass
from rlbottraining.training_exercise_adapter import TrainingExerciseAdapter

from tangent_lab.host.bots import Bot, Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.frame import Observer
from tangent_lab.host.protocol import plain_state
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.replay.page import recording
from tangent_lab.scenarios.family import Exercise, Family
from tangent_lab.scenarios.graders import Measures

_RULES = Rules(mutators={"match_length": "Unlimited"})


@dataclass(frozen=True)
class Run:
    """Odd seeds play orange. The last of `bots` fills any further places in the team."""

    family: Family
    seed: int
    bots: tuple[Bot, ...]
    conditions: Conditions = field(default_factory=Conditions)
    replay: Path | None = None  # a page to write

    @property
    def team(self) -> int:
        return self.seed % 2


@dataclass(frozen=True)
class RunResult:
    run: Run
    passed: bool
    outcome: str  # "pass", or why not
    measures: Measures
    label: str  # the first car's, at the touch or else at the end
    errors: int
    first_error: str


def play_run(run: Run, pool: BotPool, observer: Observer | None = None) -> RunResult:
    """A fresh arena and fresh agents, in whatever processes the pool already has."""
    family = run.family
    bots = [run.bots[min(index, len(run.bots) - 1)] for index in range(family.ours)]
    bots += map(read_bot, family.opponents)
    exercise = Exercise(family, run.team, [bot.cfg for bot in bots])
    adapter = TrainingExerciseAdapter(exercise)
    state = plain_state(adapter.setup(Random(run.seed)))
    players = [Player(bot, team) for bot, team in zip(bots, exercise.teams, strict=True)]

    session = Session(
        players, _RULES, run.conditions, run.seed, pool, drawings=bool(run.replay), labels=True
    )
    session.info.is_unlimited_time = True
    if family.kickoff:
        session.kick_off(state)
    else:
        session.start_from(state)
    if observer:
        session.observers.append(observer)
    measures, label = exercise.grader.measures, ""
    title = f"{bots[0].name}: {family.name}, seed {run.seed}"
    with recording(session, run.replay, title) as caption:
        while (grade := adapter.on_tick(session.frame.packet)) is None:
            session.tick()
            if measures.contact_seconds is None:
                label = session.frame.labels[0]
        passed = isinstance(grade, Pass)
        outcome = "pass" if passed else grade.reason
        caption.verdict, caption.passed = outcome, passed
    session.finish()

    healths = [link.health for link in session.links[: family.ours]]
    errors = sum(health.errors for health in healths)
    first_error = next((health.first_error for health in healths if health.errors), "")
    return RunResult(run, passed, outcome, measures, label, errors, first_error)
