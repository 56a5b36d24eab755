"""An Optuna study that holds the trials of one exam, and that several commands can share."""

import re
from collections.abc import Callable, Mapping, Sequence
from random import Random

import optuna
from optuna.samplers import TPESampler
from optuna.trial import FrozenTrial, TrialState
from sqlalchemy.exc import SQLAlchemyError

from tangent_lab.errors import LabError
from tangent_lab.locks import lock_named
from tangent_lab.tuning.exam import Exam
from tangent_lab.tuning.parameters import Parameter, find_parameters, read_parameters

_UNPLAYED = re.compile(r"\d+ runs of nothing;|\d+ games of \S+ s against nobody;")

Scorer = Callable[[Mapping[str, object], int], float]  # given the values and the first seed


class Study:
    """With no `names`, a new study tunes every fractional parameter and an old one its own."""

    def __init__(self, storage: str, name: str, exam: Exam, names: Sequence[str]) -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        self._name = name
        self._turn = lock_named("studies")  # SQLite locks no rows, so commands take turns
        known = read_parameters(exam.bot)
        tuned = [p.name for p in find_parameters(known, names) if p.name not in exam.bot.settings]
        if not tuned:
            raise LabError("--set fixes every parameter that was to be tuned.")
        with self._turn:
            try:
                self._study = optuna.create_study(
                    storage=storage, study_name=name, direction="maximize", load_if_exists=True
                )
            except (SQLAlchemyError, ImportError, ValueError) as error:
                raise LabError(f"--storage cannot be opened: {error}") from error
            if not names and (setup := self._study.user_attrs.get("setup")):
                tuned = setup.partition(" over ")[0].split(", ")
            self.parameters = [known[name] for name in tuned if name in known]
            # Its trials were scored before studies kept versions, so they cannot be checked.
            self.unchecked = bool(self.trials) and "versions" not in self._study.user_attrs
            self._hold_to(exam, tuned)
            self._queue_defaults()

    @property
    def trials(self) -> list[FrozenTrial]:
        """Those that have a score."""
        return self._study.get_trials(deepcopy=False, states=(TrialState.COMPLETE,))

    @property
    def best(self) -> FrozenTrial:
        return self._study.best_trial

    def run_trial(self, score: Scorer, first_seed: Callable[[int], int]) -> FrozenTrial:
        """`first_seed` is given the trial's number, and its answer also decides the values."""
        with self._turn:
            trial = self._study.ask()
        try:
            trial.set_user_attr("seed", seed := first_seed(trial.number))
            # Afresh for each trial, so that a resumed or shared study does not repeat its draws.
            self._study.sampler = TPESampler(seed=Random(seed).getrandbits(32))
            values = {parameter.name: _suggest(trial, parameter) for parameter in self.parameters}
            return self._study.tell(trial, score(values, seed))
        except BaseException:
            self._study.tell(trial, state=TrialState.FAIL, skip_if_finished=True)
            raise

    def _hold_to(self, exam: Exam, tuned: Sequence[str]) -> None:
        setup = f"{', '.join(sorted(tuned))} over {exam.describe()}"
        versions, earlier = exam.versions(), self._study.user_attrs
        if "setup" not in earlier and self._study.trials:
            raise LabError(f"Study {self._name} was not made by tune. Name another --study.")
        stored = earlier.get("setup", setup)
        if _UNPLAYED.sub("", stored) != _UNPLAYED.sub("", setup):
            raise LabError(
                f"Study {self._name} tunes {stored}. Repeat that, or name another --study."
            )
        for what, version in earlier.get("versions", versions).items():
            if versions[what] != version:
                raise LabError(
                    f"Study {self._name} cannot take these trials, since {what} is not as it was. "
                    "Put that back, or name another --study."
                )
        self._study.set_user_attr("setup", stored)
        self._study.set_user_attr("versions", versions)

    def _queue_defaults(self) -> None:
        """Again, if the trial that was to score them was stopped."""
        kept = self._study.get_trials(states=(TrialState.COMPLETE, TrialState.WAITING))
        if not any("fixed_params" in trial.system_attrs for trial in kept):
            self._study.enqueue_trial({p.name: p.default for p in self.parameters})


def _suggest(trial: optuna.Trial, parameter: Parameter) -> object:
    if isinstance(parameter.default, bool):
        return trial.suggest_categorical(parameter.name, (False, True))
    if isinstance(parameter.default, int):
        return trial.suggest_int(parameter.name, int(parameter.low), int(parameter.high))
    return trial.suggest_float(parameter.name, parameter.low, parameter.high)
