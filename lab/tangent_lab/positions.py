"""Moments of recorded games from which play can start again."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import RocketSim
from numpy.typing import NDArray

from tangent_lab.errors import LabError
from tangent_lab.games.file import read_games
from tangent_lab.games.game import AXES, MOMENT, MOTION, Game
from tangent_lab.host.cfg_files import spelt_as
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.layout import Ball, Car, Layout
from tangent_lab.scenarios.rerun import as_conceded_by
from tangent_lab.scenarios.saved import SavedGoal

APART = 2.0  # s between two positions of one game, at the least
_LEAD = 3  # moments by which a position comes before its label


class Position(NamedTuple):
    """The bots under test are blue, and have the first cars."""

    name: str
    layout: Layout
    size: int


def position_at(game: Game, index: int) -> Position:
    def motion(body: np.void) -> list[tuple[float, float, float]]:
        return [tuple(body[part].tolist()) for part in MOTION]

    def car(row: np.void) -> Car:
        turn = RocketSim.RotMat(*(RocketSim.Vec(*row[axis].tolist()) for axis in AXES)).as_angle()
        at, velocity, spin = motion(row)
        return Car(at, (turn.pitch, turn.yaw, turn.roll), velocity, spin, float(row["boost"]))

    moment = game.moments[index]
    layout = Layout(Ball(*motion(moment["ball"])), [*map(car, moment["cars"])])
    layout = as_conceded_by(game.team, layout, moment["cars"]["team"].tolist())
    return Position(f"game {game.seed} at {game.clock[index]:.1f} s", layout, game.size)


def can_start(game: Game) -> NDArray[np.bool_]:
    """By moment. A jump or a demolition cannot be set, so our car nearest the ball is on its
    wheels, and every car is in play.
    """
    cars = game.moments["cars"]
    nearest = game.ball_distances[:, game.ours].argmin(axis=1)
    landed = cars["on_wheels"][:, game.ours][np.arange(len(cars)), nearest]
    possible: NDArray[np.bool_] = landed & ~cars["demolished"].any(axis=1)
    return possible


def read_positions(path: Path, during: Collection[str]) -> list[Position]:
    """From a saved goal or a folder of them, or from a file of games: there, just before any of
    our cars shows a label or role in `during`, or throughout if none is given.
    """
    if not path.is_dir() and path.suffix.lower() != ".json":
        games = read_games(path)
        _check_shown(path, games, during)
        return [position for game in games for position in _during(game, during)]
    if during:
        raise LabError(f"--during picks from a file of games, and {path} holds saved positions.")
    return [
        Position(Path(saved.name).name, saved.start, saved.ours)
        for saved in find_families([str(path.resolve())])
        if isinstance(saved, SavedGoal) and saved.ours == len(saved.opponents)
    ]


def _check_shown(path: Path, games: Sequence[Game], during: Collection[str]) -> None:
    shown = sorted({str(word) for game in games for word in np.unique(_words(game))} - {""})
    for word in during:
        if not spelt_as(word, shown):
            listed = ", ".join(shown[:50]) or "none"
            raise LabError(f"{path} has no label or role {word}. It has: {listed}.")


def _words(game: Game) -> NDArray[np.str_]:
    return np.hstack([game.shown("label"), game.shown("role")])


def _during(game: Game, during: Collection[str]) -> Iterator[Position]:
    wanted = [word for word in game.words if spelt_as(word, during)]
    shown = np.isin(_words(game), wanted).any(axis=1)
    due = 0
    for index in np.flatnonzero(can_start(game)[:-_LEAD] & (shown[_LEAD:] | (not during))):
        if index >= due:
            due = index + round(APART / MOMENT)
            yield position_at(game, index)
