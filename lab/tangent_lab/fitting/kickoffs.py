"""Makes the kickoff book: it searches for finishes, and then plays the best of them out.

A spawn that is made takes nothing from the book in use, so one seed and one pool give one result.
Left and right are made apart: many bots flip the same way from both, so a finish that wins from one
side may lose from the other.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from tangent.behaviours.kickoff_book import believed
from tangent.behaviours.kickoff_table import FINISHES
from tangent.control.kickoff import Finish, RunUps
from tangent_lab.entries.files import entry_files
from tangent_lab.fitting.kickoff_contest import Heat, Result, Script
from tangent_lab.fitting.kickoff_finishes import Survey
from tangent_lab.host.bots import Bot, read_bot
from tangent_lab.host.built_in import tangent_folder
from tangent_lab.host.game.spawns import SPAWN_NAMES

TABLE = "behaviours/kickoff_table.py"
_ABOUT = """The kickoff book, as `tangent fit kickoffs` wrote it.

Finishes go by spawn: right corner, left corner, right off centre, left off centre, back. Each has
its prior: the goals that it was worth in the 10 s from the start. Two spawns that mirror each other
share their run-ups, each of which is under the swing that it is for.
"""
_SEARCH_HEAT, _PLAYED_HEAT = 8, 2  # kickoffs under one draw of the conditions
_TRUST = 10.0  # kickoffs played out that the search's opinion of a finish counts for
_FIELDS = (2.0, 4 / 3)  # finishes in each round of playing out, for every one that is kept

Play = Callable[[Sequence[Heat]], Sequence[Sequence[Result]]]  # in the order of the heats
Priors = Mapping[Finish, float]  # the best first


class Effort(NamedTuple):
    rounds: int = 7
    kickoffs: int = 160  # from each spawn, in each round
    play_outs: int = 72  # from each spawn, in each round of playing out
    keep: int = 3
    spawns: Sequence[int] = range(len(SPAWN_NAMES))


class Book(NamedTuple):
    run_ups: Sequence[RunUps]
    priors: Mapping[int, Priors]  # by spawn; any other keeps the finishes in use
    played: Mapping[tuple[int, Finish], Sequence[Result]] = {}

    def cut_to(self, count: int) -> "Book":
        cut = {spawn: dict(list(some.items())[:count]) for spawn, some in self.priors.items()}
        return self._replace(priors=cut)

    def as_source(self) -> str:
        lines = [f'"""{_ABOUT}"""', "", "from tangent.control.kickoff import Finish, RunUp", ""]
        whole = (self.priors.get(spawn, some) for spawn, some in enumerate(FINISHES))
        rows = ([f"Finish{tuple(f)}: {round(p, 2)}" for f, p in some.items()] for some in whole)
        return "\n".join([*lines, run_ups_source(self.run_ups), _by_spawn("FINISHES", rows), ""])


def run_ups_source(run_ups: Sequence[RunUps]) -> str:
    rows = ([f"{swing}: RunUp{tuple(r)}" for swing, r in some.items()] for some in run_ups)
    return _by_spawn("RUN_UPS", rows)


def _by_spawn(name: str, rows: Iterable[list[str]]) -> str:
    tables = ("".join(f"        {row},\n" for row in some) for some in rows)
    return f"{name} = (\n" + "".join(f"    {{\n{table}    }},\n" for table in tables) + ")"


def kickoffs_in(effort: Effort) -> int:
    """About how many a whole fit plays."""
    return len(effort.spawns) * (effort.rounds * effort.kickoffs + len(_FIELDS) * effort.play_outs)


def search(
    play: Play, run_ups: Sequence[RunUps], others: Sequence[Bot], effort: Effort, rng: Random
) -> Iterator[Book]:
    """The finishes worth playing out, after each round. `others` and our own script take turns."""
    seat, surveys, turn = read_bot("idle"), {spawn: Survey() for spawn in effort.spawns}, 0
    for _ in range(effort.rounds):
        heats = []
        for spawn, survey in surveys.items():
            ways, trials = run_ups[spawn // 2], survey.trials(effort.kickoffs, rng)
            for first in range(0, len(trials), _SEARCH_HEAT):
                ours = Script(ways, tuple(trials[first : first + _SEARCH_HEAT]))
                count, other = len(ours.finishes), [*others, seat][turn % (len(others) + 1)]
                theirs = Script(ways, tuple(rng.sample(trials, count))) if other is seat else None
                heats.append(Heat((seat, other), spawn, count, rng.getrandbits(31), (ours, theirs)))
                turn += 1
        tried: dict[int, dict[Finish, float]] = {spawn: {} for spawn in surveys}
        for heat, results in zip(heats, play(heats), strict=True):
            assert heat.scripts[0]
            worths = (result.worth for result in results)
            tried[heat.spawn] |= zip(heat.scripts[0].finishes, worths, strict=True)
        for spawn, survey in surveys.items():
            survey.add(tried[spawn])
        field = round(_FIELDS[0] * effort.keep)
        yield Book(run_ups, {spawn: survey.best(field) for spawn, survey in surveys.items()})


def play_out(
    play: Play, book: Book, others: Sequence[Bot], effort: Effort, rng: Random, scratch: Path
) -> Iterator[Book]:
    """The book after each round, in which the whole bot plays its finishes and the worst drop out.

    All finishes of a spawn meet the same opponents under the same conditions.
    """
    first = book.priors
    played: dict[tuple[int, Finish], list[Result]] = {}
    for number, share in enumerate(_FIELDS):
        book = book.cut_to(round(share * effort.keep))
        bot = _bot_with(book, scratch / str(number))
        pool, entrants, heats = [*others, bot], [], []
        for spawn, priors in book.priors.items():
            for turn in range(max(1, effort.play_outs // (_PLAYED_HEAT * len(priors)))):
                seed, other = rng.getrandbits(31), pool[turn % len(pool)]
                for row, finish in enumerate(priors, 1):
                    ours = bot.with_settings({"kickoff_finish": row})
                    entrants.append((spawn, finish))
                    heats.append(Heat((ours, other), spawn, _PLAYED_HEAT, seed))
        for entrant, results in zip(entrants, play(heats), strict=True):
            played.setdefault(entrant, []).extend(results)
        ranked = {}
        for spawn, priors in book.priors.items():
            worths = {
                finish: believed(
                    first[spawn][finish], [r.worth for r in played[spawn, finish]], _TRUST
                )
                for finish in priors
            }
            ranked[spawn] = dict(sorted(worths.items(), key=lambda pair: -pair[1]))
        yield (book := Book(book.run_ups, ranked, played))


def _bot_with(book: Book, folder: Path) -> Bot:
    """A copy of the bot that has this book."""
    files = entry_files(tangent_folder(), 4) | {f"src/tangent/{TABLE}": book.as_source().encode()}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return read_bot(folder / "bot.cfg")
