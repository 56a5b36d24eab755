"""The kickoffs from which the book is made."""

from random import Random

import pytest

from tangent.behaviours.kickoff_table import FINISHES, RUN_UPS
from tangent.control.kickoff import Finish, RunUp, spawn_of
from tangent.physics.rules import STANDARD
from tangent.sim.sky import Sky
from tangent_lab.cli import fit_kickoffs
from tangent_lab.fitting import kickoff_contest, kickoffs, run_ups
from tangent_lab.fitting.kickoff_contest import Heat, Result, Script, heat_task
from tangent_lab.fitting.kickoffs import Book, Effort, play_out, search
from tangent_lab.fitting.practice import Range
from tangent_lab.fitting.run_ups import arrival, fit_run_up
from tangent_lab.host.bots import read_bot
from tangent_lab.host.game.spawns import KICKOFF_SPAWNS, for_team
from tangent_lab.host.protocol import plain_state
from tangent_lab.scenarios.layout import Ball, Layout, driving
from tangent_lab.workers import Worker
from tests.bot.builders import car
from tests.lab.helpers import advance

QUICK = ("--rounds", 2, "--kickoffs", 2, "--keep", 1, "--jobs", 1)


@pytest.fixture
def shipped_run_ups(monkeypatch):
    monkeypatch.setattr(fit_kickoffs, "fit_run_ups", lambda pair, *_: RUN_UPS[pair])


def table_in(output):
    table = {}
    exec(output[output.index('"""') :], table)
    return table


@pytest.mark.parametrize("stride", [1, 2, 3, 4])
@pytest.mark.parametrize(("spawn", "within"), [(0, 1.98), (1, 1.98), (2, 2.3), (3, 2.3), (4, 2.55)])
def test_every_finish_reaches_the_ball_in_time_down_to_30_hz(spawn, within, stride):
    rig, pair = Range(pads=True), spawn // 2
    assert max(arrival(rig, pair, RUN_UPS[pair], f, stride) for f in FINISHES[spawn]) < within


def test_a_fitted_run_up_repeats_with_its_seed_and_is_quick():
    run_up = fit_run_up(0, 0.0, generations=2, seed=1)
    assert run_up == fit_run_up(0, 0.0, generations=2, seed=1)
    assert arrival(Range(pads=True), 0, {0.0: run_up}, Finish(0.0, 0.0), 1) < 2.1


def test_played_out_against_a_bot_that_never_moves_kickoffs_bring_goals_and_cost_none(pool):
    bots, worker = (read_bot("tangent"), read_bot("idle")), Worker(pool, lambda _: None)
    results = [
        r for spawn in (0, 3, 4) for r in heat_task(Heat(bots, spawn, 2, seed=spawn), worker)
    ]
    assert all(result.worth == result.goals >= 0 for result in results)
    assert any(result.goals for result in results)


def test_finishes_on_either_side_of_the_ball_are_judged_differently(pool):
    idle, script = read_bot("idle"), Script(RUN_UPS[0], (Finish(-60.0, 0.0), Finish(60.0, 0.0)))
    heat = Heat((idle, idle), 0, 2, 0, (script, None))
    left, right = heat_task(heat, Worker(pool, lambda _: None))
    assert abs(left.worth - right.worth) > 0.01


def test_a_ball_that_runs_round_their_corner_to_an_open_net_is_judged_a_likely_goal(
    start, write_bot
):
    session = start(write_bot(), write_bot())
    session.set_state(
        plain_state(
            Layout(
                Ball((-1550, 1100, 520), (-2200, 1500, 250)),
                [driving(-1000, 400, 2.7, 1600, 0), driving(100, -1300, -1.5, 2100, 0)],
            ).game_state()
        )
    )
    advance(session, 2)
    assert kickoff_contest._standing(session.frame, Sky(STANDARD)) > 0.5


def test_a_finish_that_ends_in_a_head_on_demolition_is_charged_for_it(pool):
    idle, past_the_ball = read_bot("idle"), (Finish(200.0, 0.0),)
    scripts = Script(RUN_UPS[2], past_the_ball), Script(RUN_UPS[2], (Finish(-200.0, 0.0),))
    (result,) = heat_task(Heat((idle, idle), 4, 1, 0, scripts), Worker(pool, lambda _: None))
    assert result.demolished and result.worth < 0


def test_a_bot_that_starts_late_sees_nothing_and_stands_still_until_then(start, write_bot):
    session = start(write_bot("self.say(self.ticks)\nreturn Controls(throttle=1)"))
    advance(session, 2)
    session.links[0].hold_back(session.frame.number + 3)
    seen = []
    for _ in range(4):
        session.tick()
        seen.append((session.frame.labels[0], session.frame.controls[0][0]))
    assert seen == [("2", 0), ("2", 0), ("2", 0), ("3", 1)]


def test_the_search_finds_the_finish_that_pays_through_the_noise():
    rng, met = Random(0), set()

    def play(heats):
        met.update("itself" if heat.scripts[1] else heat.bots[1] for heat in heats)
        return [
            [
                Result(rng.gauss(-abs(f.offset + 40) / 50, 0.3), 0, False)
                for f in heat.scripts[0].finishes
            ]
            for heat in heats
        ]

    *_, book = search(play, RUN_UPS, ["other"], Effort(rounds=5, kickoffs=64), Random(0))
    assert all(abs(next(iter(priors)).offset + 40) <= 15 for priors in book.priors.values())
    assert met == {"itself", "other"}


def test_playing_out_overturns_a_finish_that_only_looked_best(tmp_path):
    flattered, sound = Finish(10.0, 0.0), Finish(-50.0, 0.1)

    def play(heats):
        def worth(bot, spawn):
            table = (bot.cfg.parent / "src" / "tangent" / kickoffs.TABLE).read_text()
            finishes = list(table_in(table)["FINISHES"][spawn])
            return 0.5 * (finishes[int(bot.settings["kickoff_finish"]) - 1] == sound)

        return [[Result(worth(h.bots[0], h.spawn), 0, False)] * h.kickoffs for h in heats]

    book = Book(RUN_UPS, {spawn: {flattered: 0.6, sound: 0.1} for spawn in range(5)})
    *_, book = play_out(play, book, [], Effort(play_outs=40, keep=1), Random(0), tmp_path)
    for priors in table_in(book.cut_to(1).as_source())["FINISHES"]:
        assert priors == {sound: pytest.approx((10 * 0.1 + 60 * 0.5) / 70, abs=0.01)}


def test_the_command_makes_the_same_whole_book_from_one_seed(tangent, monkeypatch, shipped_run_ups):
    monkeypatch.setattr(kickoffs, "_FIELDS", (1,))
    monkeypatch.setattr(kickoffs, "_PLAYED_HEAT", 1)
    monkeypatch.setattr(kickoff_contest, "_PLAYED_OUT", 360)
    command = "fit", "kickoffs", "--opponent", "idle", *QUICK, "--play-outs", 1
    output = tangent(*command)
    table = table_in(output)
    assert table["RUN_UPS"] == RUN_UPS and [len(some) for some in table["FINISHES"]] == [1] * 5
    assert "back 1: 0-0 in 1 kickoffs, demolished in 0%" in output
    assert tangent(*command) == output


def test_making_one_spawn_keeps_the_run_ups_and_every_other_spawn(tangent, monkeypatch):
    monkeypatch.setattr(kickoffs, "_FIELDS", (1,))
    monkeypatch.setattr(kickoff_contest, "_PLAYED_OUT", 360)
    output = tangent("fit", "kickoffs", "--spawn", "Left-Corner", *QUICK, "--play-outs", 1)
    table = table_in(output)
    changed = [new != old for new, old in zip(table["FINISHES"], FINISHES, strict=True)]
    assert table["RUN_UPS"] == RUN_UPS and changed == [False, True, False, False, False]
    assert "left-corner 1: " in output


@pytest.mark.parametrize("team", [0, 1])
def test_the_bot_looks_a_spawn_up_where_the_fit_files_it(team):
    places = (for_team(spawn, team) for spawn in KICKOFF_SPAWNS)
    assert [spawn_of(car(*place)._replace(team=team)) for place in places] == [0, 1, 2, 3, 4]


def test_searching_the_run_ups_alone_prints_one_for_each_spawn_and_swing(tangent, monkeypatch):
    monkeypatch.setattr(run_ups, "_SWINGS", (150.0,))
    table = {"RunUp": RunUp}
    exec(tangent("fit", "run-ups", "--generations", 1), table)
    assert [list(some) for some in table["RUN_UPS"]] == [[150.0]] * 3


def test_ctrl_c_keeps_the_book_so_far(tangent, monkeypatch, shipped_run_ups):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(kickoffs, "play_out", interrupt)
    table = table_in(tangent("fit", "kickoffs", *QUICK, code=130))
    assert [len(some) for some in table["FINISHES"]] == [1] * 5


def test_an_opponent_that_raises_on_every_tick_is_refused(tangent, write_bot, shipped_run_ups):
    broken = write_bot("raise ValueError('no wheels')")
    output = tangent("fit", "kickoffs", "--opponent", broken, *QUICK, code=1)
    assert "no wheels" in output
    assert "Finish(" not in output
