"""What `tangent compare` prints and logs."""

from collections.abc import Iterator
from statistics import fmean

from tangent_lab.comparison.forks import Forks
from tangent_lab.comparison.rounds import PARTED, Heat, Ledger
from tangent_lab.host.bots import team_name
from tangent_lab.reports.figures import as_data, figure, signed
from tangent_lab.reports.files import Row
from tangent_lab.reports.text import distinct, say, show_table
from tangent_lab.stats.sequential import Verdict


def comparison_row(ledger: Ledger, place: int) -> Row:
    (heat, seed, side), comparison = ledger.entries[place], ledger.comparison
    contest = heat.contest
    return {
        "on": contest.name,
        "seed": seed,
        "side": side,
        "bot": team_name(comparison.new if side == "new" else comparison.old),
        **ledger.scores[place]._asdict(),
        "opponent": team_name(heat.opponents or ()),
        **({"position": contest.duel(seed).name} if isinstance(contest, Forks) else {}),
    }


def comparison_data(ledger: Ledger) -> dict[str, object]:
    test, comparison = ledger.test, ledger.comparison
    return {
        "verdict": test.verdict(),
        "effect": as_data(test.effect()),
        "samples": test.samples,
        **({"acted_differently": _parted(ledger)} if _forks(ledger) else {}),
        "margin": test.margin,
        "alpha": test.alpha,
        "new": team_name(comparison.new),
        "old": team_name(comparison.old),
        "on": {
            name: {side: fmean(scores) for side, scores in sides.items() if scores}
            for name, sides in _points(ledger)
        },
    }


def running_effect(ledger: Ledger, seconds_an_episode: float) -> str:
    test, minutes = ledger.test, ledger.episodes_left() * seconds_an_episode / 60
    parted = f", {_parted(ledger)} {PARTED}" if _forks(ledger) else ""
    so_far = f"Effect {signed(test.effect(), 3)} after {test.samples} starts{parted}"
    return f"{so_far}. About {max(1, minutes):.0f} min left, if that holds."


def show_comparison(ledger: Ledger, *, stopped: bool) -> None:
    test, comparison = ledger.test, ledger.comparison
    new, old = team_name(comparison.new), team_name(comparison.old)
    unit = "goals a start" if _forks(ledger) else "points an episode"
    if forks := _forks(ledger):
        _show_forks(ledger, forks)
    else:
        _show_episodes(ledger, [f"New: {new}", f"Old: {old}"])
    interval = f"a {100 * (1 - test.alpha):g}% interval that allows for the early stop"
    say(f"\nEffect: {signed(test.effect(), 3)} {unit}, with {interval}.")
    meaning = {
        Verdict.BETTER: f"{new} is better than {old}",
        Verdict.WORSE: f"{new} is worse than {old}",
        Verdict.SAME: f"they are within {test.margin:g} {unit} of each other",
        Verdict.NO_WORSE: f"if {new} loses anything, it is under {test.margin:g} {unit}",
        Verdict.UNDECIDED: "it was stopped"
        if stopped
        else "it needs more --runs, or a wider --margin",
    }
    say(f"Verdict: {test.verdict()} ({meaning[test.verdict()]}).")


def _show_episodes(ledger: Ledger, names: list[str]) -> None:
    rows = [
        (
            name,
            len(sides["new"]),
            *(figure(fmean(s) if s else None, "+.2f") for s in sides.values()),
        )
        for name, sides in _points(ledger)
    ]
    show_table("Points an episode", ["Seeds", *names], rows)
    say("A pass or a goal is 1 point, and a goal against in a duel is -1.")
    if any(heat.head_to_head for heat in ledger.comparison.heats):
        say("In open play the two met each other.")


def _show_forks(ledger: Ledger, forks: Forks) -> None:
    rows = [(name, len(s["new"]), f"{fmean(s['new']):+.3f}") for name, s in _points(ledger)]
    show_table(f"From {len(forks.positions)} positions", ["Starts", "New less old"], rows)
    say(f"Each is scored by a goal, or by the judge {forks.seconds:g} s after the two part.")
    if parted := _parted(ledger):
        say(f"The two acted differently on {parted} of {ledger.counted} starts.")
    elif ledger.counted:
        say(
            f"The two acted alike on all {ledger.counted} starts. "
            "If they differ at all, these positions do not show it."
        )


def _forks(ledger: Ledger) -> Forks | None:
    contest = ledger.comparison.contests[0]
    return contest if isinstance(contest, Forks) else None


def _parted(ledger: Ledger) -> int:
    return sum(ledger.scores[place].outcome == PARTED for place in range(ledger.counted))


def _points(ledger: Ledger) -> Iterator[tuple[str, dict[str, list[float]]]]:
    """By heat and side, of the episodes that the test has counted."""

    def name(heat: Heat) -> str:
        several = heat.opponents and len(ledger.comparison.opponents) > 1
        return heat.contest.name + (f" v {team_name(heat.opponents or ())}" if several else "")

    heats = ledger.comparison.heats
    points: dict[int, dict[str, list[float]]] = {id(h): {"new": [], "old": []} for h in heats}
    for place, (heat, _, side) in enumerate(ledger.entries[: ledger.counted]):
        points[id(heat)][side].append(ledger.scores[place].points)
    if ledger.counted:
        yield from zip(distinct(map(name, heats)), points.values(), strict=True)
