"""Files of recorded games, and the commands that add to them."""

import json
from pathlib import Path
from random import Random

import numpy as np
import pytest

from tangent_lab.errors import LabError
from tangent_lab.fitting.games import as_seen
from tangent_lab.games.file import add_game, as_line, read_games
from tests.lab.measuring import ONE_JOB
from tests.lab.recorded import rolling_in

STORED = Path(__file__).parent / "stored" / "games-0.2.0.jsonl"
LINE = as_line(rolling_in(Random(0), 0))


def test_games_that_an_earlier_version_stored_open_whole_and_can_be_added_to(tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_bytes(STORED.read_bytes())
    add_game(file, rolling_in(Random(0), 9, size=2))
    *old, new = read_games(file)
    assert (new.seed, new.size, [game.team for game in old]) == (9, 2, [0, 1])
    for game, line in zip(map(as_seen, old), STORED.read_text().split(), strict=True):
        stored = json.loads(line)
        assert (game.net, game.limit) == (stored["net"], stored["limit"])
        for moment, (time, ball, cars, touched) in zip(
            game.moments, stored["moments"], strict=True
        ):
            assert (moment.time, [*moment.touched]) == (time, touched)
            assert np.array(moment.ball[:3]) == pytest.approx(np.array(ball), abs=1e-3)
            for car, fields in zip(moment.cars, cars, strict=True):
                assert np.hstack([*car[:9], car.team]) == pytest.approx(np.hstack(fields), abs=1e-3)


def test_recorded_games_come_back_however_their_lines_end(tmp_path):
    other, file = as_line(rolling_in(Random(1), 1)), tmp_path / "games.jsonl"
    file.write_bytes(b"\xef\xbb\xbf" + f"{LINE}\r\n\r\n{other}\r\n".encode())
    assert [as_line(game) for game in read_games(file)] == [LINE, other]


@pytest.mark.parametrize(
    "line",
    [
        LINE[:200],
        "[" * 100_000,
        "3",
        '{"net": 0, "limit": 5, "moments": []}',
        LINE.replace('"format":2', '"format":3'),
        LINE.replace('"cars":2', '"cars":3'),
        LINE.replace('"words":[""]', '"words":[]'),
        LINE.replace('"team":0', '"team":5'),
    ],
    ids=range(8),
)
def test_a_line_that_is_no_game_is_named(tmp_path, line):
    (file := tmp_path / "games.jsonl").write_text(f"{LINE}\n{line}")
    with pytest.raises(LabError, match="line 2, is not a recorded game"):
        read_games(file)


def gather(tangent, *words):
    """Too few games to fit, so the command fails once it has played them."""
    words = "--bot", "sparring", "--on", "keeper", *ONE_JOB, *words
    return tangent("fit", "judge", "games.jsonl", *words, code=1)


def test_a_second_run_and_a_second_opponent_get_new_starts(tangent):
    for _ in range(2):
        gather(tangent, "--opponent", "idle", "--opponent", "sparring", "--runs", 1)
    games = read_games(Path("games.jsonl"))
    assert len({game.moments["ball"][0].tobytes() for game in games}) == 4


@pytest.mark.parametrize("tick", ["1 / 0", "assert self.ticks != 50", "import os; os._exit(3)"])
def test_no_game_is_kept_in_which_a_bot_crashed(tangent, write_bot, tick):
    output = gather(tangent, "--opponent", "idle", "--opponent", write_bot(tick), "--runs", 1)
    assert "Probe" in output
    assert [game.names[1] for game in read_games(Path("games.jsonl"))] == ["Idle"]


def test_a_file_that_holds_something_else_is_not_added_to(tangent):
    Path("games.jsonl").write_text("notes")
    assert "line 1, is not a recorded game" in gather(tangent, "--opponent", "idle")
    assert Path("games.jsonl").read_text() == "notes"


def test_two_files_of_games_can_be_joined_end_to_end(tmp_path):
    one, other, both = (tmp_path / name for name in ("one", "other", "both"))
    for seed, file in enumerate((one, one, other)):
        add_game(file, rolling_in(Random(seed), seed))
    both.write_bytes(one.read_bytes() + other.read_bytes())
    assert [game.seed for game in read_games(both)] == [0, 1, 2]
