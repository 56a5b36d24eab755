"""Duels that are played in order to be recorded."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random

from tangent_lab.duels.run import DuelResult, DuelRun, play_duel
from tangent_lab.games.camera import Camera
from tangent_lab.games.game import Game
from tangent_lab.host.bots import team_name, with_settings
from tangent_lab.workers import Worker


@dataclass(frozen=True, kw_only=True)
class Recorded(DuelResult):
    game: Game


Choices = Mapping[str, tuple[str, str]]  # by setting


def game_task(choices: Choices, run: DuelRun, worker: Worker) -> Recorded:
    """The first bot and its copies play with one of each choice, drawn by lot for the start."""
    drawn = {key: Random(f"{key} {run.seed // 2}").choice(pair) for key, pair in choices.items()}
    varied = {key: (*pair, drawn[key]) for key, pair in choices.items()}
    run, camera = replace(run, bots=with_settings(run.bots, drawn)), Camera()
    result = play_duel(run, worker.pool, camera)
    worker.advance(1)
    names = team_name(run.bots), team_name(run.opponents)
    about = run.team, result.net, run.duel.seconds, run.seed, names, tuple(camera.words), varied
    return Recorded(**vars(result), game=Game(camera.moments, *about))


def new_games(kinds: Sequence[DuelRun], runs: int, known: Iterable[Game]) -> list[DuelRun]:
    """`runs` of each kind, in turns. Seeds go up from the kinds' own, past the starts that are
    known, and no two kinds share a start.
    """
    taken = {game.start for game in known}

    def series(place: int, kind: DuelRun) -> Iterable[DuelRun]:
        free = (start for start in count(kind.seed // 2) if start not in taken)
        twins = kind.duel.paired and kind.bots == kind.opponents  # both seeds give one game
        for start in islice(free, place, None, len(kinds)):
            seeds = [2 * start + start % 2] if twins else [2 * start, 2 * start + 1]
            yield from (replace(kind, seed=seed) for seed in seeds if seed >= kind.seed)

    turns = zip(*(series(place, kind) for place, kind in enumerate(kinds)), strict=False)
    return [run for turn in islice(turns, runs) for run in turn]
