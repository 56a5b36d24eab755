"""Takes up a comparison from the JSON file that it was writing."""

import json
from pathlib import Path

from tangent_lab.comparison.rounds import Ledger, Score
from tangent_lab.errors import LabError


def resume(ledger: Ledger, path: Path) -> None:
    """Refuses a file whose scores are not all this comparison's, since it will be rewritten."""
    try:
        stored = json.loads(path.read_bytes())
        plan = stored["plan"]
        changed = [part for part, value in ledger.comparison.plan.items() if plan[part] != value]
        scores = {
            (row["seed"], row["side"]): Score(
                row["points"], str(row["outcome"]), int(row["errors"])
            )
            for row in stored["runs"]
        }
        if not all(-1 <= score.points <= 1 for score in scores.values()):
            raise ValueError
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise LabError(f"{path} is not from a comparison that this version can resume.") from error
    if changed:
        raise LabError(
            f"{path} cannot be resumed: it was played with other {' and '.join(changed)}."
        )
    places = {(entry.seed, entry.side): place for place, entry in enumerate(ledger.entries)}
    if scores.keys() - places.keys():
        raise LabError(f"{path} has more seeds than --runs allows. Raise that to resume it.")
    for key, score in scores.items():
        ledger.add(places[key], score)
