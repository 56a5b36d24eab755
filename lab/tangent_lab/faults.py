"""The errors that bots raised in play, and when they are too many for the figures to stand."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tangent_lab.duels.run import DuelResult
from tangent_lab.errors import LabError
from tangent_lab.host.link import Health
from tangent_lab.match import MatchResult
from tangent_lab.scenarios.run import RunResult
from tangent_lab.scenarios.saved import conditions_of


class Fault(NamedTuple):
    """One bot's errors in one game or run."""

    bot: str
    place: str
    errors: int
    ticks: float  # about how many it was asked for while the cars could move
    first: str
    alone: bool = False  # no opponent was on the field

    @property
    def hint(self) -> str:
        return "\nIt had no opponent, which some bots need. --bystander parks one." * self.alone

    @classmethod
    def of(cls, bot: str, place: str, health: Health) -> "Fault":
        return cls(bot, place, health.errors, len(health.tick_seconds), health.first_error)


def faults_in(results: Iterable[object]) -> list[Fault]:
    return [fault for result in results for fault in _faults(result) if fault.errors]


def refuse_broken_bots(results: Iterable[object]) -> None:
    """A bot that raised on most ticks of a game or run did not play it."""
    for fault in faults_in(results):
        refuse_if_broken(fault)


def refuse_if_broken(fault: Fault) -> None:
    if fault.errors > fault.ticks / 2:
        cause = fault.first.strip().splitlines()[-1]
        raise LabError(
            f"{fault.bot} raised an error on most ticks of {fault.place}, "
            f"so the figures do not measure its play: {cause}{fault.hint}"
        )


def _faults(result: object) -> Iterator[Fault]:
    if isinstance(result, RunResult):
        run, bot = result.run, result.run.bots[0]
        host = conditions_of(run.family, run.conditions)
        rate = min(bot.tick_rate, host.tick_rate, host.fps)
        ticks = result.measures.seconds * rate * (1 - host.loss)
        place = f"{run.family.name} seed {run.seed}"
        yield Fault(
            bot.name, place, result.errors, ticks, result.first_error, not run.family.opponents
        )
        return
    if isinstance(result, DuelResult):
        place = f"{result.run.duel.name} seed {result.run.seed}"
        seats = list(zip((p.bot.name for p in result.run.players), result.healths, strict=True))
    elif isinstance(result, MatchResult):
        place = f"seed {result.match.seed}"
        seats = [(car.name, car.health) for car in result.cars]
    else:
        return
    seats += [(f"{s.stand_in.bot.name} (stand-in)", s.health) for s in result.shifts]
    for name, health in seats:
        yield Fault.of(name, place, health)
