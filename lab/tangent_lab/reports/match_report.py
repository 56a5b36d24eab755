"""What `tangent match` prints."""

from collections import Counter
from collections.abc import Callable, Sequence

from tangent_lab.match import CarResult, MatchResult
from tangent_lab.reports.figures import drift, figure, mean, share, tick_times
from tangent_lab.reports.text import distinct, say, show_table
from tangent_lab.watchers.driving import BRIEF_LABEL, STUCK_SECONDS
from tangent_lab.watchers.goals import CAUSES

Seat = Sequence[CarResult]  # one place in a line-up, over every game of a series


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
    if results[0].match.conditions.real_time:
        measures["Frames missed"] = _total(lambda car: car.health.missed_frames)
    for side in ((0, 1),) if len(cars) <= 3 else ((0,), (1,)):  # six cars are too wide for one
        shown = {name: seat for name, seat in cars.items() if seat[0].side in side}
        rows = [(title, *map(measure, shown.values())) for title, measure in measures.items()]
        show_table("Cars", list(shown), rows)
    _show_goals_against(results)
    if len(cars) > 2:
        _show_teamwork(results)
    show_errors(cars)
    _show_score(results)


def show_errors(cars: dict[str, Seat]) -> None:
    for name, seat in cars.items():
        if errors := [car.health.first_error for car in seat if car.health.errors]:
            say(f"\nThe first error of {name}:\n{errors[0].rstrip()}")


def _show_goals_against(results: Sequence[MatchResult]) -> None:
    """Each goal counts under its main cause, and in brackets under every cause that held."""
    rows = []
    for side, name in enumerate(results[0].match.side_names):
        goals = [goal for result in results for goal in result.conceded[side]]
        main = Counter(goal.causes[0] for goal in goals)
        held = Counter(cause for goal in goals for cause in goal.causes)
        cells = (f"{main[c]}" if main[c] == held[c] else f"{main[c]} ({held[c]})" for c in CAUSES)
        if goals:
            rows.append((name, *cells))
    if rows:
        show_table("Goals against", [cause.replace(" ", "\n") for cause in CAUSES], rows)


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
    scored, conceded = (sum(result.goals[side] for result in results) for side in (0, 1))
    wins = sum(result.goals[0] > result.goals[1] for result in results)
    losses = sum(result.goals[0] < result.goals[1] for result in results)
    speed = sum(r.game_seconds for r in results) / sum(r.wall_seconds for r in results)
    kickoff_against, kickoff_for = (
        sum("kickoff" in goal.causes for result in results for goal in result.conceded[side])
        for side in (0, 1)
    )
    record = f"won {wins}, drew {len(results) - wins - losses}, lost {losses}"
    say(f"\n{first} {record}, at {speed:.1f} times real time a game.")
    open_play = f"{scored - kickoff_for} - {conceded - kickoff_against}"
    say(f"From kickoffs {kickoff_for} - {kickoff_against}, in open play {open_play}.")
    goal_share = f"; goal share {share(scored, scored + conceded)}" if scored + conceded else ""
    say(f"{first} {scored} - {conceded} {second}{goal_share}")


def _scores(seat: Seat) -> str:
    games = [(car.goals, car.shots, car.saves, car.demolitions) for car in seat]
    return " / ".join(str(sum(column)) for column in zip(*games, strict=True))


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


_MEASURES: dict[str, Callable[[Seat], str]] = {
    "Body": lambda seat: "/".join(sorted({car.body for car in seat})),
    "Goals / shots / saves / demos": _scores,
    "Mean boost": _mean_boost,
    f"Labels under {BRIEF_LABEL} s": _brief_labels,
    "  most often": _most_often_brief,
    f"Stuck for {STUCK_SECONDS} s": _total(lambda car: car.driving.stuck),
    "Tick ms: mean / 99% / 99.9%": _ticks,
    "Drift: tick time / memory": _drifts,
    "Errors": _total(lambda car: car.health.errors),
}
