"""What is measured. A table is a command, and the values to run it with."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tangent_lab.host.bots import Bot
from tangent_lab.results import cells

NAMES = (
    *("open_play", "matches", "kickoffs", "duels", "scenarios"),
    *("levels", "pack_limit", "speed", "planner"),
)
_SIZES = (1, 2, 3)
_PHASES = "carry loose fifty face_carry face_loose"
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
    games = f"--games 4 --seconds {scaled(300)} --no-overtime"
    in_each_size: list[Case] = [{"OPPONENT": first, "SIZE": size} for size in _SIZES]
    one_on_one: list[Case] = [{"OPPONENT": bot, "SIZE": 1} for bot in others]
    plain: list[Case] = [{"OPPONENT": bot, "CONDITIONS": ""} for bot in opponents]
    top_two = f"level={max(levels) + 1}", f"level={max(levels)}"
    made = (
        Table(
            f"duels open_play --opponent OPPONENT --size SIZE --runs {scaled(120)} --seed 114000",
            in_each_size,
            cells.of_duels,
        ),
        Table(
            f"match tangent OPPONENT --size SIZE {games} --seed 115000",
            [*in_each_size, *one_on_one],
            cells.of_matches,
        ),
        Table(
            "duels from_kickoff --seconds 10 --opponent OPPONENT CONDITIONS "
            f"--runs {scaled(100)} --seed 110000",
            [*plain, {"OPPONENT": first, "CONDITIONS": "--like-game"}],
            cells.of_duels,
        ),
        Table(
            f"duels DUEL --opponent OPPONENT --runs {scaled(200)} --seed 97000",
            [{"DUEL": duel, "OPPONENT": first} for duel in _PHASES.split()],
            cells.of_duels,
        ),
        Table(
            f"scenarios FAMILY --runs {scaled(50)} --seed 97000",
            [{"FAMILY": family} for family in _SET_PIECES.split()],
            cells.of_scenarios,
        ),
        Table(
            f"match tangent OPPONENT --set SETTING {games} --seed 81000",
            [{"SETTING": f"level={n + 1}", "OPPONENT": levels[n]} for n in sorted(levels)[::-1]],
            cells.of_matches,
        ),
        Table(
            f"match tangent OPPONENT --set SETTING --size SIZE {games} --seed 117000",
            [{"SETTING": level, **case} for level in top_two for case in in_each_size],
            cells.of_pack_limit,
        ),
        Table(
            f"bench tangent OPPONENT --seconds {scaled(60)} --seed 97000",
            [{"OPPONENT": first}],
            cells.of_bench,
        ),
        Table(f"calibrate --runs {scaled(500)} --seed 50000", [{}], cells.of_planner),
    )
    return dict(zip(NAMES, made, strict=True))
