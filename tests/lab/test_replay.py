"""The replay page, in a real browser."""

import os
import shutil
from random import Random
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.frame import Phase
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.replay.page import Caption, recording, write_replay
from tangent_lab.replay.recorder import ReplayRecorder
from tangent_lab.scenarios.layout import BALL_REST, Ball
from tests.lab.helpers import advance, place

MARKUP = "</script><img src=x onerror=alert(1)>"
DRAWS_EVERYTHING = f"""
pen, pink = self.renderer, self.renderer.pink()
self.say({MARKUP!r})
pen.draw_polyline_3d([(0, -2000, 900), (2000, 0, 900), (0, 2000, 900)], pink)
pen.draw_line_3d((0, 0, 0), (float("nan"), 0, 0), pen.red())
pen.draw_rect_3d((0, 0, 1500), 30, 30, True, pink, True)
pen.draw_rect_2d(20, 200, 30, 30, False, pink)
pen.draw_string_3d((0, 0, 500), 1, 1, "here", pink)
"""
COUNT_PINK = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pink = (red, i) => i % 4 == 0 && red > 200 && data[i + 1] < 60 && data[i + 2] > 200;
    return data.filter(pink).length;
}"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium and not os.environ.get("TANGENT_REQUIRE_BROWSER"):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, pool, write_bot, tmp_path):
    """Ten seconds of a game in which blue scores after six."""
    players = [Player(read_bot(write_bot(DRAWS_EVERYTHING, name=MARKUP)), 0)]
    session = Session(players, Rules(countdown=False), Conditions(), 0, pool, drawings=True)
    session.info.game_time_remaining = 125
    session.kick_off()
    with recording(session, tmp_path / "game.html", MARKUP):
        advance(session, 720)
        place(session, Ball((0, 5210, BALL_REST), (0, 1000, 0)))
        session.tick()
        session.wait(Phase.GOAL, 479)
    page, problems = browser.new_page(offline=True), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda r: r.url.endswith("game.html") or problems.append(r.url))
    page.goto((tmp_path / "game.html").as_uri())
    expect(page.locator("#clock")).to_have_text("2:05")
    yield page
    page.close()
    assert not problems


def test_a_bots_name_and_label_stay_text(page):
    for selector in ("#title", ".car .name", ".car .label"):
        expect(page.locator(selector)).to_have_text(MARKUP)
    assert page.locator("img").count() == 0


def test_drawings_show_in_both_views_and_can_be_hidden(page):
    views = page.locator("canvas").all()
    assert [view.evaluate(COUNT_PINK) > 300 for view in views] == [True, True]
    page.get_by_label("drawing").uncheck()
    assert [view.evaluate(COUNT_PINK) for view in views] == [0, 0]


def test_the_keyboard_steps_jumps_and_plays(page):
    position = page.locator("#position")
    for key, shown in [
        ("ArrowRight", "0.03 s"),
        ("Shift+ArrowRight", "1.03 s"),
        ("ArrowLeft", "1.00 s"),
        ("n", "2.03 s"),
        ("End", "10.00 s"),
        ("p", "2.03 s"),
        ("Home", "0.00 s"),
    ]:
        page.keyboard.press(key)
        expect(position).to_have_text(shown)
    for key in ("ArrowUp", "ArrowUp", "ArrowUp", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_label("Speed")).to_have_value("8")
    expect(position).to_have_text("10.00 s", timeout=60_000)
    expect(page.locator("#blue-score")).to_have_text("1")


def test_the_mouse_steps_scrubs_jumps_and_pauses(page):
    position = page.locator("#position")
    page.get_by_role("button", name="1-0 at").click()
    page.get_by_label("One frame forward").click()
    expect(position).to_have_text("2.07 s")
    page.get_by_label("Time").click()
    assert float(position.inner_text().split()[0]) == pytest.approx(5, abs=0.2)
    page.get_by_label("Speed").select_option("0.1")
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#play")).to_have_text("Play")


def test_five_minutes_of_a_bot_that_draws_too_much_stay_under_ten_megabytes(start, tmp_path):
    session, rng = start("idle"), Random(0)
    recorder = ReplayRecorder(session)
    recorder.sample(session.frame)
    shapes = [("text2d", "#ffffffff", 0, 0, 0, 1, rng.randbytes(1200).hex()) for _ in range(9000)]
    drawings = [[[index]] for index in range(9000)]
    frames = recorder.frames * 9000
    noisy = SimpleNamespace(scene=recorder.scene, frames=frames, shapes=shapes, drawings=drawings)
    write_replay(tmp_path / "big.html", noisy, Caption(""))
    assert 4e6 < (tmp_path / "big.html").stat().st_size < 10e6
