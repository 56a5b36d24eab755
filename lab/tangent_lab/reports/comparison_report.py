"""What `tangent compare` prints and logs."""

from statistics import fmean

from tangent_lab.comparison.rounds import Ledger, points
from tangent_lab.duels.run import OUTCOMES, DuelResult
from tangent_lab.host.bots import team_name
from tangent_lab.reports.figures import as_data, figure, signed
from tangent_lab.reports.files import Row
from tangent_lab.reports.text import say, show_table
from tangent_lab.stats.sequential import Verdict
from tangent_lab.tasks import EpisodeResult


def comparison_row(side: str, result: EpisodeResult) -> Row:
    return {
        "on": _contest(result),
        "seed": result.run.seed,
        "side": side,
        "bot": team_name(result.run.bots),
        "points": points(result),
        "outcome": OUTCOMES[result.net] if isinstance(result, DuelResult) else result.outcome,
        "errors": result.errors,
    }


def comparison_data(ledger: Ledger) -> dict[str, object]:
    test, comparison = ledger.test, ledger.comparison
    return {
        "verdict": test.verdict(),
        "effect": as_data(test.effect()),
        "samples": test.samples,
        "margin": test.margin,
        "alpha": test.alpha,
        "new": team_name(comparison.new),
        "old": team_name(comparison.old),
        "on": {
            name: {side: fmean(scores) for side, scores in sides.items() if scores}
            for name, sides in _points(ledger).items()
        },
    }


def show_comparison(ledger: Ledger) -> None:
    test, comparison = ledger.test, ledger.comparison
    new, old = team_name(comparison.new), team_name(comparison.old)
    rows = [
        (
            name,
            len(sides["new"]),
            *(figure(fmean(s) if s else None, "+.2f") for s in sides.values()),
        )
        for name, sides in _points(ledger).items()
    ]
    show_table("Points an episode", ["Seeds", f"New: {new}", f"Old: {old}"], rows)
    say("A pass or a goal is 1 point, and a goal against in a duel is -1.")
    if any(map(comparison.is_head_to_head, comparison.contests)):
        say("In open play the two met each other.")
    interval = f"a {100 * (1 - test.alpha):g}% interval that allows for the early stop"
    say(f"\nEffect: {signed(test.effect(), 3)} points an episode, with {interval}.")
    meaning = {
        Verdict.BETTER: f"{new} is better than {old}",
        Verdict.WORSE: f"{new} is worse than {old}",
        Verdict.SAME: f"they are within {test.margin:g} points of each other",
        Verdict.UNDECIDED: "it needs more --runs, or a wider --margin",
    }
    say(f"Verdict: {test.verdict()} ({meaning[test.verdict()]}).")


def _contest(result: EpisodeResult) -> str:
    return result.run.duel.name if isinstance(result, DuelResult) else result.run.family.name


def _points(ledger: Ledger) -> dict[str, dict[str, list[int]]]:
    """By contest and side, of the episodes that the test has counted."""
    scores: dict[str, dict[str, list[int]]] = {}
    for place in range(ledger.counted):
        result = ledger.results[place]
        sides = scores.setdefault(_contest(result), {"new": [], "old": []})
        sides[ledger.sides[place]].append(points(result))
    return scores
