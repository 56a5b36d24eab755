"""What `tangent match` prints."""

from collections import Counter
from collections.abc import Callable, Sequence
from textwrap import fill
from typing import NamedTuple

from tangent_lab.match import CarResult, MatchResult
from tangent_lab.reports.cause_report import show_causes
from tangent_lab.reports.figures import drift, figure, mean, percentage, tick_times
from tangent_lab.reports.files import Row
from tangent_lab.reports.score import Score, score_of, tallies
from tangent_lab.reports.text import distinct, say, show_table
from tangent_lab.watchers.driving import BRIEF_LABEL, STUCK_SECONDS

Seat = Sequence[CarResult]  # one place in a line-up, over every game of a series

_LABELS, _DRIFT = f"Labels under {BRIEF_LABEL} s", "Drift: tick time / memory"
_TOO_LITTLE = "too little play"
_SHORTEST_FOR_DRIFT = 60  # seconds of one game
_SHORTEST_FOR_LABELS = 60  # seconds of all games
_FEWEST_LABELS = 30
_LABEL_WIDTH = 28  # columns, past which it takes more lines
_CAR_KEYS = ("name", "side", "body", "goals", "shots", "saves", "demolitions")


class Series(NamedTuple):
    """As the first side sees it."""

    won: int
    drawn: int
    lost: int
    score: Score
    from_kickoffs: Score
    in_open_play: Score


def series_figures(results: Sequence[MatchResult]) -> Series:
    leads = [result.goals[0] - result.goals[1] for result in results]
    goals = [goal for result in results for goal in tallies(result)]
    return Series(
        *(sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)),
        score_of(goals),
        score_of([goal for goal in goals if goal.start]),
        score_of([goal for goal in goals if not goal.start]),
    )


def game_row(result: MatchResult) -> Row:
    match = result.match
    return {
        "seed": match.seed,
        "sides": match.side_names,
        "colour": "orange" if match.swapped else "blue",
        "goals": result.goals,
        "overtime": result.overtime,
        "causes_of_goals_against": [[goal.causes for goal in side] for side in result.conceded],
        "cars": [
            {
                **{key: getattr(car, key) for key in _CAR_KEYS},
                "stuck": car.driving.stuck,
                "errors": car.health.errors,
                "tick_ms": tick_times([car.health])._asdict(),
            }
            for car in result.cars
        ],
    }


def game_line(result: MatchResult) -> str:
    match = result.match
    (first, second), colour = match.side_names, "orange" if match.swapped else "blue"
    score = f"{first} ({colour}) {result.goals[0]} - {result.goals[1]} {second}"
    return f"Seed {match.seed}: {score}{', overtime' if result.overtime else ''}"


def seats(results: Sequence[MatchResult]) -> dict[str, Seat]:
    """Each car's results by a name of its own."""
    names = distinct(car.name for car in results[0].cars)
    return dict(zip(names, zip(*(result.cars for result in results), strict=True), strict=True))


def show_series(results: Sequence[MatchResult]) -> None:
    cars = seats(results)
    measures = dict(_MEASURES)
    seconds = results[0].match.rules.seconds
    if min(seconds, *(result.game_seconds for result in results)) < _SHORTEST_FOR_DRIFT:
        measures[_DRIFT] = lambda _: _TOO_LITTLE
    if sum(min(seconds, result.game_seconds) for result in results) < _SHORTEST_FOR_LABELS:
        measures[_LABELS] = lambda _: _TOO_LITTLE
        del measures["  most often"]
    if results[0].match.conditions.real_time:
        measures["Frames missed"] = _total(lambda car: car.health.missed_frames)
    for side in ((0, 1),) if len(cars) <= 3 else ((0,), (1,)):  # six cars are too wide for one
        shown = {name: seat for name, seat in cars.items() if seat[0].side in side}
        rows = [(title, *map(measure, shown.values())) for title, measure in measures.items()]
        show_table("Cars", list(shown), rows)
    _show_goals_against(results)
    if len(cars) > 2:
        _show_teamwork(results)
    _show_score(results)


def _show_goals_against(results: Sequence[MatchResult]) -> None:
    sides = enumerate(results[0].match.side_names)
    show_causes({name: [g for r in results for g in r.conceded[side]] for side, name in sides})


def _show_teamwork(results: Sequence[MatchResult]) -> None:
    rows = []
    for side, name in enumerate(results[0].match.side_names):
        games = [result.teamwork[side] for result in results]
        minutes = sum(game.live_seconds for game in games) / 60
        counts = sum(game.double_commits for game in games), sum(game.bumps for game in games)
        rows.append((name, *(f"{count} ({count / minutes:.2f} a minute)" for count in counts)))
    show_table("Teamwork", ["Double commits", "Teammate bumps"], rows)


def _show_score(results: Sequence[MatchResult]) -> None:
    first, second = results[0].match.side_names
    series = series_figures(results)
    speed = sum(r.game_seconds for r in results) / sum(r.wall_seconds for r in results)
    record = f"won {series.won}, drew {series.drawn}, lost {series.lost}"
    say(f"\n{first} {record}, at {speed:.1f} times real time a game.")
    total, kickoffs, play = series.score, series.from_kickoffs, series.in_open_play
    say(
        f"From kickoffs {kickoffs.scored} - {kickoffs.conceded}, "
        f"in open play {play.scored} - {play.conceded}{_share(play, 'open-play share')}."
    )
    say(f"{first} {total.scored} - {total.conceded} {second}{_share(total, 'goal share')}")


def _share(score: Score, title: str) -> str:
    return f"; {title} {percentage(score.goal_share)}" if score.goal_share else ""


def _scores(seat: Seat) -> str:
    games = [(car.goals, car.shots, car.saves, car.demolitions) for car in seat]
    return " / ".join(str(sum(column)) for column in zip(*games, strict=True))


def _mean_boost(seat: Seat) -> str:
    samples = sum(car.driving.boost_samples for car in seat)
    return f"{sum(car.driving.boost_total for car in seat) / max(1, samples):.0f}"


def _brief_labels(seat: Seat) -> str:
    labels = sum(car.driving.labels for car in seat)
    brief = sum(car.driving.brief_labels.total() for car in seat)
    if labels < _FEWEST_LABELS:
        return f"{brief} of only {labels}" if labels else "-"
    return f"{brief / labels:.1%} of {labels}"


def _most_often_brief(seat: Seat) -> str:
    brief = sum((car.driving.brief_labels for car in seat), Counter[str]())
    commonest = (f"{label} {count}" for label, count in brief.most_common(1))
    return fill(" ".join(next(commonest, "-").split()), _LABEL_WIDTH)


def _ticks(seat: Seat) -> str:
    times = tick_times(car.health for car in seat)
    return f"{times.mean:.2f} / {times.p99:.2f} / {times.p999:.2f}"


def _drifts(seat: Seat) -> str:
    ticks = mean(drift(car.health.tick_seconds) for car in seat)
    memory = mean(drift(car.health.memory) for car in seat)
    return f"{figure(ticks, '+.1%')} / {figure(memory, '+.1%')}"


def _total(count: Callable[[CarResult], int]) -> Callable[[Seat], str]:
    return lambda seat: str(sum(map(count, seat)))


_MEASURES: dict[str, Callable[[Seat], str]] = {
    "Body": lambda seat: "/".join(sorted({car.body for car in seat})),
    "Goals / shots / saves / demos": _scores,
    "Mean boost": _mean_boost,
    _LABELS: _brief_labels,
    "  most often": _most_often_brief,
    f"Stuck for {STUCK_SECONDS} s": _total(lambda car: car.driving.stuck),
    "Tick ms: mean / 99% / 99.9%": _ticks,
    _DRIFT: _drifts,
    "Errors": _total(lambda car: car.health.errors),
}
