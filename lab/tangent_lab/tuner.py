"""Scores a set of Tangent's parameters, and keeps an Optuna study of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import optuna
from sqlalchemy.exc import SQLAlchemyError

from tangent.tuning import Parameter
from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot, team_name
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.run import Run
from tangent_lab.tasks import match_task, scenario_task
from tangent_lab.workers import Workers


@dataclass(frozen=True)
class Exam:
    """What every trial sits. Its score averages the pass rate and each pairing's goal share."""

    bot: Bot
    families: Sequence[Family]
    runs: int
    opponents: Sequence[tuple[Bot, ...]]
    games: int
    seconds: float
    conditions: Conditions

    @property
    def jobs(self) -> int:
        return len(self.families) * self.runs + len(self.opponents) * self.games

    @property
    def seeds(self) -> int:
        """How many one sitting uses. Even, so that each has the same colours."""
        return 2 * max(self.runs, self.games)

    def describe(self) -> str:
        """Everything that a score depends on, in words that are the same on every machine."""
        families = ", ".join(family.name for family in self.families) or "nothing"
        teams = ", ".join(f"{len(t)} x {team_name(t)}" for t in self.opponents) or "nobody"
        host = self.conditions
        return (
            f"{self.runs} runs of {families}; {self.games} games of {self.seconds:g} s against "
            f"{teams}; delay {host.delay}, loss {host.loss}, {host.tick_rate} Hz, "
            f"skew {host.skew}; fixed {dict(sorted(self.bot.settings.items()))}"
        )

    def score(
        self,
        values: Mapping[str, object],
        seed: int,
        workers: Workers,
        advance: Callable[[float], None],
    ) -> float:
        """From 0 to 1. Each side starts with half a goal, so that no goals at all is a draw."""
        bot = self.bot.with_settings(values)
        runs = [
            Run(family, seed + n, (bot,), self.conditions)
            for family in self.families
            for n in range(self.runs)
        ]
        passes = [result.passed for result in workers.run(scenario_task, runs, advance)]
        rules = Rules(self.seconds, overtime=False)
        openers = [
            Match((bot,) * len(t), t, seed, False, rules, self.conditions) for t in self.opponents
        ]
        games = [game for opener in openers for game in opener.series(self.games)]
        results = list(workers.run(match_task, games, advance))
        parts = [fmean(passes)] if passes else []
        for team in self.opponents:
            goals = [result.goals for result in results if result.match.second == team]
            parts.append((sum(ours for ours, _ in goals) + 0.5) / (sum(map(sum, goals)) + 1))
        return fmean(parts)


def open_study(
    storage: str, name: str, exam: Exam, parameters: Sequence[Parameter]
) -> optuna.Study:
    """A new study starts from the defaults. An old one must have been set the same exam."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        study = optuna.create_study(
            storage=storage, study_name=name, direction="maximize", load_if_exists=True
        )
    except (SQLAlchemyError, ImportError, ValueError) as error:
        raise LabError(f"--storage cannot be opened: {error}") from error
    setup = f"{', '.join(sorted(p.name for p in parameters))} over {exam.describe()}"
    if "setup" not in study.user_attrs:
        study.set_user_attr("setup", setup)
        study.enqueue_trial({parameter.name: parameter.default for parameter in parameters})
    elif (earlier := study.user_attrs["setup"]) != setup:
        raise LabError(f"Study {name} tunes {earlier}. Repeat that, or name another --study.")
    return study


def suggest(trial: optuna.Trial, parameter: Parameter) -> object:
    if isinstance(parameter.default, bool):
        return trial.suggest_categorical(parameter.name, (False, True))
    if isinstance(parameter.default, int):
        return trial.suggest_int(parameter.name, int(parameter.low), int(parameter.high))
    return trial.suggest_float(parameter.name, parameter.low, parameter.high)


def finished_trials(study: optuna.Study) -> int:
    return len(study.get_trials(deepcopy=False, states=(optuna.trial.TrialState.COMPLETE,)))
