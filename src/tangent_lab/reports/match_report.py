"""What `tangent match` prints."""

from collections import Counter
from collections.abc import Callable, Sequence

from tangent_lab.match import CarResult, MatchResult
from tangent_lab.reports.figures import drift, figure, mean, share, tick_times
from tangent_lab.reports.text import say, show_table
from tangent_lab.watchers.driving import BRIEF_LABEL, STUCK_SECONDS

Seat = Sequence[CarResult]  # one place in a line-up, over every game of a series


def game_line(result: MatchResult) -> str:
    match = result.match
    (first, second), colour = match.side_names, "orange" if match.swapped else "blue"
    score = f"{first} ({colour}) {result.goals[0]} - {result.goals[1]} {second}"
    return f"Seed {match.seed}: {score}{', overtime' if result.overtime else ''}"


def seats(results: Sequence[MatchResult]) -> dict[str, Seat]:
    """Each car's results by a name of its own."""
    named: dict[str, Seat] = {}
    copies: Counter[str] = Counter()
    for seat in zip(*(result.cars for result in results), strict=True):
        name = seat[0].name
        copies[name] += 1
        named[name if copies[name] == 1 else f"{name} ({copies[name]})"] = seat
    return named


def show_series(results: Sequence[MatchResult]) -> None:
    cars = seats(results)
    rows = [(title, *map(measure, cars.values())) for title, measure in _ROWS.items()]
    if results[0].match.conditions.real_time:
        missed = (sum(car.health.missed_frames for car in seat) for seat in cars.values())
        rows.append(("Frames missed", *map(str, missed)))
    show_table("Cars", list(cars), rows)
    show_errors(cars)
    _show_score(results)


def show_errors(cars: dict[str, Seat]) -> None:
    for name, seat in cars.items():
        if errors := [car.health.first_error for car in seat if car.health.errors]:
            say(f"\nThe first error of {name}:\n{errors[0].rstrip()}")


def _show_score(results: Sequence[MatchResult]) -> None:
    first, second = results[0].match.side_names
    scored, conceded = (sum(result.goals[side] for result in results) for side in (0, 1))
    wins = sum(result.goals[0] > result.goals[1] for result in results)
    losses = sum(result.goals[0] < result.goals[1] for result in results)
    speed = sum(r.game_seconds for r in results) / sum(r.wall_seconds for r in results)
    say(f"\nPlayed at {speed:.1f} times real time a game.")
    say(f"{first} won {wins}, drew {len(results) - wins - losses}, lost {losses}.")
    goal_share = f"; goal share {share(scored, scored + conceded)}" if scored + conceded else ""
    say(f"{first} {scored} - {conceded} {second}{goal_share}")


def _mean_boost(seat: Seat) -> str:
    samples = sum(car.driving.boost_samples for car in seat)
    return f"{sum(car.driving.boost_total for car in seat) / max(1, samples):.0f}"


def _brief_labels(seat: Seat) -> str:
    labels = sum(car.driving.labels for car in seat)
    brief = sum(car.driving.brief_labels.total() for car in seat)
    return f"{brief / labels:.1%} of {labels}" if labels else "-"


def _most_often_brief(seat: Seat) -> str:
    brief = sum((car.driving.brief_labels for car in seat), Counter[str]())
    return (
        ", ".join(f"{' '.join(label.split())[:24]} {n}" for label, n in brief.most_common(1)) or "-"
    )


def _ticks(seat: Seat) -> str:
    times = tick_times(car.health for car in seat)
    return f"{times.mean:.2f} / {times.p99:.2f} / {times.p999:.2f}"


def _drifts(seat: Seat) -> str:
    ticks = mean(drift(car.health.tick_seconds) for car in seat)
    memory = mean(drift(car.health.memory) for car in seat)
    return f"{figure(ticks, '+.1%')} / {figure(memory, '+.1%')}"


def _total(count: Callable[[CarResult], int]) -> Callable[[Seat], str]:
    return lambda seat: str(sum(map(count, seat)))


_ROWS: dict[str, Callable[[Seat], str]] = {
    "Body": lambda seat: "/".join(sorted({car.body for car in seat})),
    "Goals": _total(lambda car: car.goals),
    "Shots": _total(lambda car: car.shots),
    "Saves": _total(lambda car: car.saves),
    "Demolitions": _total(lambda car: car.demolitions),
    "Mean boost": _mean_boost,
    f"Labels under {BRIEF_LABEL} s": _brief_labels,
    "  most often": _most_often_brief,
    f"Stuck for {STUCK_SECONDS} s": _total(lambda car: car.driving.stuck),
    "Tick ms: mean / 99% / 99.9%": _ticks,
    "Drift: tick time / memory": _drifts,
    "Errors": _total(lambda car: car.health.errors),
}
