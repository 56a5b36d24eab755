"""From a command's JSON to rows of a table, each as its cells by heading."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tangent_lab.reports.figures import figure, percentage, signed
from tangent_lab.stats.intervals import Estimate

Data = Mapping[str, Any]
Rows = Iterator[dict[str, object]]
Reader = Callable[[Data], Rows]

_PACK_LIMIT = 42 / (42 + 28)  # the goal share at which the pack's race against Nexto is even


def of_duels(data: Data) -> Rows:
    for duel in data["duels"].values():
        yield {
            "Goals": _goals(duel),
            "Goal share": _share(duel["goal_share"]),
            "Net goals an episode": signed(Estimate(**duel["net_goals"])),
        }


def of_matches(data: Data) -> Rows:
    yield {
        "In open play": _goals(data["in_open_play"]),
        "Open-play share": _share(data["in_open_play"]["goal_share"]),
        "From kickoffs": _goals(data["from_kickoffs"]),
        "All goals": _goals(data["score"]),
        "Goal share": _share(data["score"]["goal_share"]),
        "Games won-drawn-lost": "{won}-{drawn}-{lost}".format_map(data),
    }


def of_pack_limit(data: Data) -> Rows:
    share, verdict = data["score"]["goal_share"], "Too close to say"
    if share and not share["low"] <= _PACK_LIMIT <= share["high"]:
        verdict = "Yes" if share["high"] < _PACK_LIMIT else "No"
    yield {
        "Goals": _goals(data["score"]),
        "Goal share": _share(share),
        f"Under {_PACK_LIMIT:.0%}": verdict,
    }


def of_scenarios(data: Data) -> Rows:
    for family in data["scenarios"].values():
        yield {
            "Passed": "{passed} of {runs}".format_map(family),
            "Pass rate": _share(family["pass_rate"]),
        }


def of_bench(data: Data) -> Rows:
    for name, car in data["cars"].items():
        ticks = "{mean_ms:.2f} / {p99_ms:.2f} / {p999_ms:.2f}".format_map(car)
        yield {
            "Bot": name,
            "Tick: mean / 99th / 99.9th percentile, ms": ticks,
            "Ticks over 8.33 ms": f"{car['share_late']:.2%}",
            "Start-up, s": f"{car['startup_seconds']:.2f}",
            "Peak memory, MB": f"{car['peak_memory_mb']:.0f}",
        }


def of_planner(data: Data) -> Rows:
    for route, estimators in data["eta_error"].items():
        for name, spread in estimators.items():
            yield {
                "Route": route,
                "Estimator": name,
                "ETA error, median": figure(spread["median"], ".1%"),
                "90th percentile": figure(spread["p90"], ".1%"),
            }


def _goals(score: Data) -> str:
    return "{scored}-{conceded}".format_map(score)


def _share(estimate: Data | None) -> str:
    return percentage(Estimate(**estimate) if estimate else None)
