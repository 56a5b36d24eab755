"""A saved goal happens again, a changed bot takes over shortly before it, and old files open."""

import base64
import json
import zlib
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from tangent_lab.conceded import save_conceded
from tangent_lab.duels.catalogue import DUELS
from tangent_lab.duels.run import DuelRun, play_duel
from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_team
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.game.pitch import Pitch
from tangent_lab.host.rules import Rules
from tangent_lab.match import Match, play_match
from tangent_lab.scenarios.graders import Hold
from tangent_lab.scenarios.run import Run, play_run
from tangent_lab.scenarios.saved import load_goal
from tangent_lab.scenarios.snapshot import snapshot
from tests.lab.measuring import ONE_JOB, read_json

FORMAT_1 = Path(__file__).with_name("goals_format_1")  # as version 0.1.0 wrote them
FORMAT_2 = Path(__file__).with_name("goals_format_2") / "second_kickoff.json"  # and 0.2.0
# Where it steers depends on every packet that it has ever had.
WANDERER = """\
import random
from rlbot.agents.base_agent import BaseAgent, SimpleControllerState

class Wanderer(BaseAgent):
    @staticmethod
    def create_agent_configurations(config):
        config.get_header("Bot Parameters").add_value("pace", float, default=0.1)

    def load_config(self, header):
        self.pace = header.get("pace")

    def get_output(self, packet):
        return SimpleControllerState(throttle=self.pace, steer=random.uniform(0.5, 1))
"""


def course(seen):
    """An observer that notes where everything is on each frame."""

    def watch(frame):
        bodies = frame.packet.game_ball, *frame.packet.game_cars[:2]
        seen[frame.number] = b"".join(bytes(body.physics) for body in bodies)

    return watch


@pytest.fixture(scope="module")
def conceded(tmp_path_factory):
    """A rough match's last goal against orange: its file, the bot, the match's course, the goal."""
    folder = tmp_path_factory.mktemp("conceded")
    (folder / "bot.py").write_text(WANDERER)
    (folder / "looks.cfg").write_text("[Bot Loadout Orange]\ncar_id = 403\n")
    cfg = folder / "bot.cfg"
    cfg.write_text("[Locations]\nname = Wanderer\npython_file = bot.py\nlooks_config = looks.cfg\n")
    bots, seen = read_team(str(cfg)), {}
    rules = Rules(30, overtime=False, mutators={"boost_amount": "Unlimited"})
    rough = Conditions(delay=(0, 3), loss=0.05, skew=0.03, fps=60, debounce=3)
    match = Match(bots, read_team("sparring"), 1, True, rules, rough, taped=True)
    result = play_match(match, course(seen))
    save_conceded(result, folder)
    assert len(result.conceded[0]) > 1
    return max(folder.glob("seed*.json")), bots, seen, result.conceded[0][-1]


def test_unchanged_bots_concede_again_tick_for_tick(conceded, pool):
    path, bots, match, goal = conceded
    run, again = Run(load_goal(path), 0, bots), {}
    result = play_run(run, pool, course(again))
    assert result.outcome.startswith("conceded")
    assert again == {frame: match[frame] for frame in goal.frames}
    other = replace(run, seed=4)
    assert play_run(other, pool) == play_run(other, pool, course({})) == replace(result, run=other)


def test_a_changed_bot_takes_over_at_the_start_or_by_seed_a_little_later(conceded, pool):
    path, (bot,), match, goal = conceded

    def parts_after(seed):
        again = {}
        run = Run(load_goal(path), seed, (bot.with_settings({"pace": -1}),))
        play_run(run, pool, course(again))
        return min(f for f in again if again[f] != match.get(f)) - goal.frames.start

    assert 3 * 120 <= len(goal.frames) <= 15 * 120
    assert 0 < parts_after(0) <= 2
    assert 2 < parts_after(2) < parts_after(1) <= 120


def test_compared_bots_meet_the_same_fresh_variations_in_the_matchs_cars(conceded, pool):
    path, (bot,), *_ = conceded
    goal = replace(load_goal(path), exact=False, judge=partial(Hold, within=0.1))

    def start(seed, pace):
        seen = []

        def watch(frame):
            car = frame.packet.game_cars[0]
            seen.append((snapshot(frame.packet), car.hitbox.length, car.boost))

        play_run(Run(goal, seed, (bot.with_settings({"pace": pace}),)), pool, watch)
        return seen[0]

    assert start(0, 0.1) == start(0, -1) != start(2, 0.1)
    _, length, boost = start(0, 0.1)
    assert length > 125 and boost == 100  # orange's Dominus, and the mutator


def test_the_bot_that_conceded_does_not_repeat_itself_in_a_comparison(conceded, tangent):
    path, (bot,), *_ = conceded
    sweep = ("sweep", "pace", path, "--bot", bot.cfg, "--values", 0.1, "--runs", 3, *ONE_JOB)
    tangent(*sweep, "--json", "a.json")
    runs = read_json("a.json")["runs"]
    assert [run["colour"] for run in runs] == ["blue", "orange", "blue"]
    assert len({(run["seconds"], run["contact_seconds"]) for run in runs}) > 1


def test_an_option_beats_the_matchs_condition_and_the_record_says_what_was_played(
    conceded, tangent, write_bot
):
    bot = write_bot("""
        self.last_ten = [*getattr(self, "last_ten", [])[-9:], packet.game_info.frame_num]
        self.say(self.last_ten[-1] - self.last_ten[0])
    """)

    def played(*words):
        once = ("--bot", bot, "--runs", 1, "--json", "a.json", "--force", *ONE_JOB)
        tangent("scenarios", conceded[0], *words, "--vary", *once)
        data = read_json("a.json")
        return data, data["conditions"]

    data, conditions = played("--fps", 120, "--loss", 0)
    assert (conditions["fps"], conditions["debounce"], data["runs"][0]["label"]) == (120, 3, "9")
    data, conditions = played("save")
    assert conditions["fps"] is None and int(data["runs"][0]["label"]) > 13
    assert [each["fps"] for each in data["conditions_of"].values()] == [60, 120]


def test_a_tape_of_format_2_is_followed_by_the_physics_that_made_it(
    pool, write_bot, tmp_path, monkeypatch
):
    taps = "return Controls(steer=1, boost=self.ticks % 20 == 0, jump=self.ticks in (40, 50), "
    bots, seen = read_team(str(write_bot(f"{taps}pitch=-1 if self.ticks <= 50 else 1)"))), {}
    follow = Pitch.follow_the_game
    with monkeypatch.context() as patch:
        patch.setattr(Pitch, "follow_the_game", lambda pitch, _: follow(pitch, False))
        runs = (
            DuelRun(DUELS["face_loose"], n, bots, read_team("sparring"), taped=True)
            for n in range(9)
        )
        result = next(r for run in runs if (r := play_duel(run, pool, course(seen))).net < 0)
    save_conceded(result, tmp_path)
    (path,) = tmp_path.glob("seed*.json")

    def repeats_as(version):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"format": version}))
        again = {}
        play_run(Run(load_goal(path), 0, bots), pool, course(again))
        return again == {frame: seen[frame] for frame in result.goal.frames}

    assert repeats_as(2) and not repeats_as(3)


def test_a_file_of_format_2_opens_whole_and_plays(pool):
    saved, goal = json.loads(FORMAT_2.read_text()), load_goal(FORMAT_2)
    assert goal.record.controls == base64.b64decode(saved["match"]["controls"])
    assert (goal.record.start, goal.record.as_the_game) == (saved["match"]["start"], False)
    seen, run = [], Run(replace(goal, opponents=("idle",)), 0, read_team("idle"))
    play_run(run, pool, lambda frame: seen.append(snapshot(frame.packet)))
    assert seen[0].cars[1].at == pytest.approx(goal.start.cars[1].at, abs=1)


def test_a_layout_that_was_edited_is_played_as_edited(conceded, pool, tmp_path, capsys):
    path, bots, *_ = conceded
    saved = json.loads(path.read_text())
    saved["ball"] |= {"at": [0, 5100, 100], "velocity": [0, 2000, 0]}
    saved["kickoff"] = False
    (edited := tmp_path / "edited.json").write_text(json.dumps(saved), encoding="utf-16")
    assert play_run(Run(load_goal(edited), 0, bots), pool).measures.goal_seconds < 0.2
    assert "starts from its layout" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["open_play", "team_kickoff"])
def test_a_file_of_format_1_opens_whole(name):
    path = FORMAT_1 / f"{name}.json"
    saved, goal = json.loads(path.read_text()), load_goal(path)
    assert goal.opponents == tuple(car.pop("cfg") for car in saved["theirs"])
    bodies = json.loads(
        json.dumps([body._asdict() for body in (goal.start.ball, *goal.start.cars)])
    )
    assert bodies == [saved["ball"], *saved["ours"], *saved["theirs"]]
    assert (goal.ours, goal.kickoff) == (len(saved["ours"]), saved["kickoff"])
    assert goal.judge(0).within == saved["seconds"]


def test_a_file_of_format_1_is_played_from_its_layout(pool):
    goal, seen = load_goal(FORMAT_1 / "open_play.json"), []
    run = Run(goal, 0, read_team("idle"))
    result = play_run(run, pool, lambda frame: seen.append(snapshot(frame.packet)))
    assert seen[0].ball.at == pytest.approx(goal.start.ball.at, abs=0.01)
    assert seen[0].cars[1].at == pytest.approx(goal.start.cars[1].at, abs=1)
    assert result.passed and len(seen) == pytest.approx(120 * goal.judge(0).within, abs=1)


def deflated(data):
    return base64.b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (("ours", 0, "boost"), float("nan"), "boost takes a number from 0 to 100, not nan"),
        (("ball", "at"), [0, float("inf"), 0], "at takes a number"),
        (("kickoff",), "false", "kickoff takes true or false"),
        (("match", "teams"), [0, 0], "not those of its match"),
        (("match", "conditions", "fps"), 0, "fps takes a whole number"),
        (("match", "rules", "mutators"), {"gravity": 3}, "not a saved goal"),
        (("match", "controls"), deflated(bytes(46 * 400_000)), "too long"),
        (("match", "controls"), deflated(b"\xff" * 46), "not all numbers"),
        (("match", "start"), 10**9, "start takes a whole number"),
    ],
    ids=lambda value: value[-1] if isinstance(value, tuple) else "",
)
def test_a_bad_value_is_refused_by_name(conceded, tmp_path, place, value, message):
    part = saved = json.loads(conceded[0].read_text())
    for key in place[:-1]:
        part = part[key]
    part[place[-1]] = value
    (path := tmp_path / "bad.json").write_text(json.dumps(saved))
    with pytest.raises(LabError, match=message):
        load_goal(path)


@pytest.mark.parametrize(("size", "message"), [(10**5, "nested too deeply"), (5 * 10**7, "larger")])
def test_a_deep_or_huge_file_is_refused(tmp_path, size, message):
    (path := tmp_path / "bad.json").write_bytes(b"[" * size)
    with pytest.raises(LabError, match=message):
        load_goal(path)
