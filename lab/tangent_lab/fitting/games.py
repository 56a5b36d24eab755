"""Records 1v1 episodes as the bot would see them, for the value to be fitted to."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from tangent.frontends.reading import read_ball, read_car
from tangent.physics.rules import STANDARD
from tangent.physics.vectors import Vec3
from tangent.world import Ball, Car
from tangent_lab.duels.run import DuelResult, DuelRun, play_duel
from tangent_lab.errors import LabError
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame
from tangent_lab.workers import Worker

_EVERY = 12  # ticks between two moments
MOMENT = _EVERY / TICK_RATE  # s


class Moment(NamedTuple):
    time: float
    ball: Ball
    cars: tuple[Car, Car]  # ours first
    touched: tuple[bool, bool]  # by each, since the moment before


class Game(NamedTuple):
    net: int  # 1 if we scored at its end, -1 if we conceded, 0 if time ran out
    limit: float  # s that it was allowed
    moments: list[Moment]


class Camera:
    """An observer for a bot under test that plays for `team`."""

    def __init__(self, team: int) -> None:
        self.moments: list[Moment] = []
        self._team = team
        self._touched: set[int] = set()

    def __call__(self, frame: Frame) -> None:
        self._touched.update(frame.touches)
        if frame.number % _EVERY:
            return
        ours, theirs = self._team, 1 - self._team
        us, them = car_in(frame, ours), car_in(frame, theirs)
        if us and them:
            touched = ours in self._touched, theirs in self._touched
            time = frame.number / TICK_RATE
            self.moments.append(Moment(time, ball_in(frame), (us, them), touched))
        self._touched.clear()


def ball_in(frame: Frame) -> Ball:
    ball = read_ball(frame.packet.game_ball.physics)
    assert ball, "The host's ball is always on the field."
    return ball


def car_in(frame: Frame, slot: int) -> Car | None:
    """None while it is demolished."""
    player = frame.packet.game_cars[slot]
    state = {"on_wheels": player.has_wheel_contact, "can_dodge": not player.double_jumped}
    car = read_car(player, slot, STANDARD, jump_held=False, **state)
    return None if player.is_demolished else car


def game_task(run: DuelRun, worker: Worker) -> tuple[DuelResult, Game]:
    camera = Camera(run.team)
    result = play_duel(run, worker.pool, camera, labels=False)
    worker.advance(1)
    return result, Game(result.net, run.duel.seconds, camera.moments)


def as_line(game: Game) -> str:
    """One line of JSON. Every car is taken to be an Octane."""

    def numbers(body: tuple[Any, ...]) -> list[object]:
        return [[round(n, 3) for n in part] if isinstance(part, Vec3) else part for part in body]

    rows = [
        [time, numbers(ball), [numbers((*car[:9], car.team)) for car in cars], touched]
        for time, ball, cars, touched in game.moments
    ]
    return (
        json.dumps({"net": game.net, "limit": game.limit, "moments": rows}, separators=(",", ":"))
        + "\n"
    )


def read_games(path: Path) -> list[Game]:
    games = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            games += [_game(json.loads(line))] if line.strip() else []
        except (ValueError, TypeError, LookupError) as error:
            raise LabError(f"{path}, line {number}, is not a recorded game: {error}") from error
    return games


def _game(data: Any) -> Game:
    def car(fields: list[Any]) -> Car:
        *physics, boost, on_wheels, can_dodge, team = fields
        position, velocity, spin, forward, right, up = (Vec3(*vector) for vector in physics)
        state = boost, on_wheels, can_dodge
        return Car(position, velocity, spin, forward, right, up, *state, slot=team, team=team)

    moments = [
        Moment(
            time, Ball(*(Vec3(*vector) for vector in ball)), (car(us), car(them)), (ours, theirs)
        )
        for time, ball, (us, them), (ours, theirs) in data["moments"]
    ]
    return Game(int(data["net"]), float(data["limit"]), moments)
