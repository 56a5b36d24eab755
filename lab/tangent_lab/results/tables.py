"""What is measured. A table is a command, and the values to run it with."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tangent_lab.host.bots import Bot
from tangent_lab.results import cells

NAMES = (
    *("kickoffs", "open_play", "matches", "duels", "scenarios"),
    *("levels", "pack_limit", "speed", "planner"),
)
_EPISODES, _GAMES = {1: 300, 2: 60, 3: 20}, {1: 6, 2: 2, 3: 2}  # by size; teams take far longer
_PHASES = "carry loose fifty face_carry"
_SET_PIECES = "still rolling bouncing wrong_side aerial wall save chase_back"

Case = Mapping[str, Bot | int | str]


class Table(NamedTuple):
    """A word of `command` in capitals is a key of each case, and heads a column."""

    command: str
    cases: Sequence[Case]
    reader: cells.Reader

    def words(self, case: Case) -> list[str]:
        values = (case.get(word, word) for word in self.command.split())
        return [str(value.cfg if isinstance(value, Bot) else value) for value in values if value]


def tables(opponents: Sequence[Bot], levels: Mapping[int, Bot], scale: float) -> dict[str, Table]:
    """The first opponent is met in every way. `levels` has all but the strongest."""

    def scaled(count: int) -> int:
        return max(1, round(count * scale))

    first, *others = opponents
    length = f"--seconds {scaled(300)} --no-overtime"
    match = f"match tangent OPPONENT --size SIZE --games GAMES {length} --seed 515000"
    in_each_size: list[Case] = [
        {"OPPONENT": first, "SIZE": size, "GAMES": games} for size, games in _GAMES.items()
    ]
    one_on_one: list[Case] = [{"OPPONENT": bot, "SIZE": 1, "GAMES": 2} for bot in others]
    conditions = [(first, ""), (first, "--like-game"), *((bot, "") for bot in others)]
    top, below = max(levels) + 1, max(levels)
    one, *in_teams = in_each_size
    handicapped: list[tuple[int, Case]] = [(below, {**one, "GAMES": 2})]
    handicapped += [(below - 1, case) for case in ({**one, "GAMES": 4}, *in_teams)]
    made = (
        Table(
            "duels from_kickoff --seconds 10 --opponent OPPONENT CONDITIONS "
            f"--runs {scaled(100)} --seed 510000",
            [{"OPPONENT": bot, "CONDITIONS": words} for bot, words in conditions],
            cells.of_duels,
        ),
        Table(
            "duels open_play --opponent OPPONENT --size SIZE --runs RUNS --seed 514000",
            [{"OPPONENT": first, "SIZE": size, "RUNS": scaled(n)} for size, n in _EPISODES.items()],
            cells.of_duels,
        ),
        Table(match, [*in_each_size, *one_on_one], cells.of_matches),
        Table(
            f"duels DUEL --opponent OPPONENT --runs {scaled(100)} --seed 597000",
            [{"DUEL": duel, "OPPONENT": first} for duel in _PHASES.split()],
            cells.of_duels,
        ),
        Table(
            f"scenarios FAMILY --runs {scaled(25)} --seed 597000",
            [{"FAMILY": family} for family in _SET_PIECES.split()],
            cells.of_scenarios,
        ),
        Table(
            f"match tangent OPPONENT --set SETTING --games 2 {length} --seed 581000",
            [{"SETTING": f"level={n + 1}", "OPPONENT": levels[n]} for n in sorted(levels)[::-1]],
            cells.of_matches,
        ),
        # At full strength these are the matches above. Tangent's share is highest in 1v1.
        Table(
            f"{match} SETTING",
            [
                *({"LEVEL": top, **case, "SETTING": ""} for case in in_each_size),
                *({"LEVEL": n, **case, "SETTING": f"--set=level={n}"} for n, case in handicapped),
            ],
            cells.of_pack_limit,
        ),
        Table(
            f"bench tangent OPPONENT --size SIZE --seconds {scaled(60)} --seed 597000",
            [{"OPPONENT": first, "SIZE": size} for size in (1, 3)],
            cells.of_bench,
        ),
        Table(f"calibrate --runs {scaled(500)} --seed 50000", [{}], cells.of_planner),
    )
    return dict(zip(NAMES, made, strict=True))
