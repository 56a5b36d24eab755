"""The replay page, in a real browser."""

import base64
import gzip
import os
import re
import shutil
from dataclasses import replace
from itertools import combinations
from math import dist
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.frame import Phase
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.replay.page import Caption, recording, write_replay
from tangent_lab.replay.recorder import ReplayRecorder
from tangent_lab.scenarios.layout import BALL_REST, Ball, driving
from tests.lab.helpers import OUT_OF_THE_WAY, advance, place

MARKUP = "</script><img src=x onerror=alert(1)>"
PINK = "#ff00ffff"
DRAWING = [
    ("line", PINK, (0, -2000, 900), (2000, 0, 900)),
    ("line", PINK, (2000, 0, 900), (0, 2000, 900)),
    ("line", "#ff0000ff", (0, 0, 0), (float("nan"), 0, 0)),
    ("rect3d", PINK, (0, 0, 1500), 30, 30, True, True),
    ("rect2d", PINK, (20, 200, 0), 30, 30, False, False),
    *[("text3d", PINK, (-1500, -1000, 100), 1, f"label {n}") for n in range(4)],
    ("text3d", PINK, (0, 5900, 500), 1, "a long label at the very edge of the field"),
]
AERIAL = {"kind": "aerial", "in": 0.9, "score": 0.42}
DODGE = {"kind": MARKUP, "in": 0.8, "score": -0.31}
WHY = {
    "behaviours": [
        {"label": label, "applies": label != "save"} for label in ("save", "chase", MARKUP)
    ],
    "chosen": "chase",
    "plans": [{"kind": "flick", "in": 0.5, "score": None}, DODGE, AERIAL],
    "winner": AERIAL | {"terms": {"shot": 0.6, "time": -0.18}},
    "runner_up": DODGE | {"terms": {MARKUP: -0.31}},
}
LATER = WHY | {"chosen": "save", "plans": [], "winner": None, "runner_up": None}
NOTE_TEXTS = """
const pen = CanvasRenderingContext2D.prototype, { scale, fillText } = pen;
pen.scale = function (...given) { this.canvas.texts = []; scale.apply(this, given); };
pen.fillText = function (text, x, y) {
    const { width, actualBoundingBoxDescent: height } = this.measureText(text);
    this.canvas.texts.push({ text, x, y, right: x + width, bottom: y + height });
    fillText.call(this, text, x, y);
};"""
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
def open_page(browser):
    """Opens a file. It must raise nothing and ask for nothing more."""
    page, problems = browser.new_page(offline=True), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda r: r.is_navigation_request() or problems.append(r.url))
    page.add_init_script(NOTE_TEXTS)

    def visit(path):
        page.goto(path.as_uri())
        expect(page.locator("#viewer")).to_be_visible()
        return page

    yield visit
    page.close()
    assert not problems


@pytest.fixture(scope="module")
def game(pool, tmp_path_factory):
    """Ten seconds. Car 2 touches the ball after 1, car 1 is out from 4, blue scores after 6."""
    path = tmp_path_factory.mktemp("replay") / "game.html"
    bots = [replace(read_bot("idle"), name=name) for name in (MARKUP, "Twin", "Twin")]
    players = [Player(bot, team) for bot, team in zip(bots, (0, 0, 1), strict=True)]
    session = Session(players, Rules(countdown=False), Conditions(), 0, pool)
    session.info.game_time_remaining = 125
    session.kick_off()
    cars = [driving(x, -1000, 0.0, 0.0, 33) for x in (-1500, -1300, 2000)]
    place(session, OUT_OF_THE_WAY, *cars)
    began = session.frame.number

    def dress(frame):
        tick = frame.number - began
        frame.labels[0], frame.drawings[0] = MARKUP, {0: DRAWING}
        frame.explanations[:] = [WHY if tick < 240 else LATER, None, {"plans": MARKUP}]
        frame.packet.game_cars[0].is_demolished = 480 <= tick < 600

    session.observers.append(dress)
    with recording(session, path, MARKUP):
        advance(session, 120)
        place(session, Ball((-1300, -1000, 150), (0, 0, -1000)))
        advance(session, 10)
        place(session)
        advance(session, 590)
        place(session, Ball((0, 5210, BALL_REST), (0, 1000, 0)))
        session.tick()
        session.wait(Phase.GOAL, 479)
    return path


@pytest.fixture
def page(open_page, game):
    return open_page(game)


def texts(page, view="above"):
    """The text last drawn on a view, each with its box."""
    return page.locator(f"#{view}").evaluate("canvas => canvas.texts")


def rows(page, table):
    return [row.split("\t") for row in page.locator(f"#{table} tr").all_inner_texts()[1:]]


def behaviours(page):
    return page.locator("#behaviours li span span").all()


def number_at(page, number):
    return next((label["x"], label["y"]) for label in texts(page) if label["text"] == number)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_bots_name_and_label_stay_text(page):
    for selector in ("#title", ".car .name", ".car .label"):
        expect(page.locator(selector).first).to_have_text(MARKUP)
    expect(page.locator("#asked")).to_have_text(f"1 {MARKUP}")
    assert page.locator("img").count() == 0


def test_drawings_show_in_both_views_and_can_be_hidden(page):
    views = page.locator("canvas").all()
    assert [view.evaluate(COUNT_PINK) > 300 for view in views] == [True, True]
    page.get_by_label("drawing").first.uncheck()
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
        ("Shift+T", "1.03 s"),
        ("Home", "0.00 s"),
        ("t", "1.03 s"),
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
    page.get_by_label("One second back").click()
    expect(position).to_have_text("1.07 s")
    page.get_by_label("Time").click()
    assert float(position.inner_text().split()[0]) == pytest.approx(5, abs=0.2)
    page.get_by_label("Speed").select_option("0.1")
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#play")).to_have_text("Play")


def test_why_shows_the_behaviours_the_plans_and_the_terms_of_that_moment(page):
    shown = [(item.inner_text(), item.get_attribute("class")) for item in behaviours(page)]
    assert shown == [("save", "idle"), ("chase", "chosen"), (MARKUP, "applies")]
    assert rows(page, "plans") == [
        ["aerial", "0.90 s", "0.420"],
        [MARKUP, "0.80 s", "-0.310"],
        ["flick", "0.50 s", "miss"],
    ]
    assert rows(page, "terms") == [
        ["plan", "aerial", MARKUP],
        ["touch in", "0.90 s", "0.80 s"],
        ["shot", "0.600", "0.000"],
        ["time", "-0.180", "0.000"],
        [MARKUP, "0.000", "-0.310"],
        ["score", "0.420", "-0.310"],
    ]
    expect(page.locator("#outcome")).to_have_text(
        f"Driving: aerial. It beat {MARKUP} by 0.730 goals."
    )
    press(page, "n")
    expect(page.locator("#behaviours .chosen")).to_have_text("save")
    expect(page.locator("#why")).to_contain_text("No plan for the ball is being driven")


@pytest.mark.parametrize(
    ("car", "message"), [(1, "gives no reasons"), (2, "not in the documented")]
)
def test_why_says_so_when_a_bot_explains_nothing_or_nonsense(page, car, message):
    page.locator(".car .name").nth(car).click()
    expect(page.locator("#why")).to_contain_text(message)
    assert page.locator("img").count() == 0


def test_a_bots_explain_method_reaches_the_page_of_a_match(open_page, tangent, write_bot, tmp_path):
    bot = write_bot(methods=f"def explain(self): return {WHY!r}")
    tangent("match", "idle", bot, "--seconds", 1, "--no-overtime", "--jobs", 1, "--replay=m.html")
    page = open_page(tmp_path / "m.html")
    press(page, "End")
    expect(page.locator("#asked")).to_have_text("2 Probe")
    assert rows(page, "terms")[-1] == ["score", "0.420", "-0.310"]


@pytest.mark.parametrize("view", ["above", "side"])
def test_cars_are_numbered_and_no_label_overprints_or_leaves_the_view(page, view):
    drawn = texts(page, view)
    assert {"1", "2", "3", "label 0", "label 3"} <= {label["text"] for label in drawn}
    width = page.locator(f"#{view}").bounding_box()["width"]
    assert all(label["x"] >= 0 and label["right"] <= width for label in drawn)
    for a, b in combinations(drawn, 2):
        apart = (a["right"] <= b["x"], b["right"] <= a["x"])
        assert any((*apart, a["bottom"] <= b["y"], b["bottom"] <= a["y"])), (a, b)


def test_a_followed_car_is_in_the_middle_and_the_view_zooms_and_moves(page):
    box = page.locator("#above").bounding_box()
    middle = box["width"] / 2, box["height"] / 2
    whole = number_at(page, "3")
    assert dist(whole, middle) > 80
    page.get_by_role("button", name="Follow").nth(2).click()
    assert dist(number_at(page, "3"), middle) < 45  # its number stands beside it
    press(page, "0")
    assert number_at(page, "3") == whole
    page.mouse.move(box["x"] + middle[0], box["y"] + middle[1])
    page.mouse.wheel(0, -200)
    page.wait_for_function("y => above.texts.find(t => t.text == '3').y < y - 30", arg=whole[1])
    zoomed = number_at(page, "3")
    page.mouse.down()
    page.mouse.move(box["x"] + middle[0], box["y"] + middle[1] + 40)
    assert number_at(page, "3")[1] == pytest.approx(zoomed[1] + 40, abs=2)


def test_a_demolished_car_draws_nothing(page):
    press(page, *["Shift+ArrowRight"] * 4)
    assert [view.evaluate(COUNT_PINK) for view in page.locator("canvas").all()] == [0, 0]
    assert [label["text"] for label in texts(page)] == ["2", "3"]
    assert not behaviours(page)


def test_goals_and_touches_are_marked_where_they_happened(page):
    track = page.locator("#marks").bounding_box()
    for title, seconds in (("Touch by 2 Twin", 1), ("Goal: 1-0", 6)):
        mark = page.get_by_title(title).bounding_box()
        share = (mark["x"] + mark["width"] / 2 - track["x"]) / track["width"]
        assert 10 * share == pytest.approx(seconds, abs=0.1)
    page.get_by_title("Goal: 1-0").click()
    expect(page.locator("#position")).to_have_text("2.03 s")


def test_space_plays_and_pauses_wherever_the_focus_is(page):
    for control in page.locator("button, input, select").all():
        control.focus()
        for caption in ("Pause", "Play"):
            press(page, "Space")
            assert page.locator("#play").inner_text() == caption
    assert page.locator(":checked[type=checkbox]").count() == 3
    assert page.locator(".follow[aria-pressed=true]").count() == 0


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (900, 600), (360, 740)])
def test_the_field_controls_legend_and_keys_fit_the_window(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    for part in ("above", "side", "play", "scrubber", "legend", "keys"):
        expect(page.locator(f"#{part}")).to_be_in_viewport(ratio=0.99)
    assert page.locator("#above").bounding_box()["width"] >= min(width, 500)


def test_a_scenarios_page_has_its_verdict_the_balls_height_and_a_last_tick_goal(
    open_page, start, tmp_path
):
    session = start("idle")
    session.info.is_unlimited_time = True
    place(session, Ball((0, 4900, 500), (0, 1000, 0)))
    with recording(session, tmp_path / "run.html", "run") as caption:
        while session.frame.live:
            session.tick()
        caption.verdict, caption.passed = MARKUP, False
    page = open_page(tmp_path / "run.html")
    expect(page.locator("#verdict[data-passed=false]")).to_have_text(MARKUP)
    expect(page.locator("#height")).to_have_text("500 uu")
    expect(page.locator("#height-trace")).to_be_visible()
    expect(page.locator("#graph")).to_be_hidden()  # There is no other team to judge it against.
    press(page, "End")
    expect(page.locator("#height")).to_have_text(f"{session.ball.z:.0f} uu")
    expect(page.locator("#blue-score")).to_have_text("1")


@pytest.mark.parametrize("kept", [0.02, 0.1, 0.5, 0.97, 0.999])
def test_a_truncated_file_says_so(browser, game, tmp_path, kept):
    whole = game.read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: int(len(whole) * kept)])
    with browser.new_page() as page:
        page.goto((tmp_path / "cut.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("truncated")
        expect(page.locator("#viewer")).to_be_hidden()


def test_five_minutes_of_a_bot_that_says_too_much_stay_under_ten_megabytes(
    open_page, start, tmp_path
):
    session, rng = start("idle"), Random(0)
    recorder, frame = ReplayRecorder(session), session.frame
    for _ in range(9000):
        frame.labels[0] = noise = rng.randbytes(600).hex()
        frame.drawings[0] = {0: [("text2d", PINK, (0, 0, 0), 1, noise)]}
        frame.explanations[0] = {"chosen": rng.randbytes(600).hex()}
        recorder(frame)
    write_replay(tmp_path / "big.html", recorder, Caption(""))
    assert 4e6 < (tmp_path / "big.html").stat().st_size < 10e6
    page = open_page(tmp_path / "big.html")
    press(page, "End")
    expect(page.locator("#note")).to_contain_text("change every 2 frames")


LONG_NAME = "Beast from the East and West"
LONG_LABEL = "Beast from the East: ClearBall(UtilityState) 0.82"
GOAL_FRAMES = [60, *range(400, 8000, 200), 8000, 8100]  # 41, of which the last two are close
GUIDE = {
    "glossary": {
        "behaviours": {"chase": "go for a near ball", "save": MARKUP},
        "plans": {"aerial": "fly to the ball"},
        "terms": {"shot": "the chance that it scores"},
    },
    "legend": [["line", "red", "their shot"], ["text", "lime", MARKUP], "nonsense"],
}
IN_RED = [
    ("line", "#ff0000ff", (-2000, -2000, 0), (-2000, 2000, 0)),
    ("rect3d", "#ff0000ff", (-3000, 0, 0), 30, 30, True, True),
]


@pytest.fixture(scope="module")
def long_game(pool, tmp_path_factory):
    """Five minutes in which nothing moves, but for the ball's leap to orange's goal at 100 s."""
    path = tmp_path_factory.mktemp("replay") / "long.html"
    players = [Player(replace(read_bot("idle"), name=LONG_NAME), team) for team in (0, 1)]
    session = Session(players, Rules(countdown=False), Conditions(), 0, pool)
    session.kick_off()
    place(session, Ball((0, 0, BALL_REST)), *(driving(0, y, 1.6, 0, 33) for y in (-900, 900)))
    recorder, frame = ReplayRecorder(session), session.frame
    frame.drawings[:] = {0: DRAWING}, {0: [*IN_RED, ("text3d", PINK, (0, 900, 0), 1, "mine")]}
    whys = WHY | GUIDE | {"because": MARKUP}, LATER | GUIDE
    for index in range(9000):
        frame.packet.teams[0].score += index in GOAL_FRAMES
        frame.labels[1], frame.explanations[0] = LONG_LABEL * (index % 2), whys[index % 2]
        leapt = 3000 <= index < 3300
        session.ball.y, frame.packet.game_ball.physics.velocity.y = 4900 * leapt, 2000 * leapt
        recorder(frame)
    write_replay(path, recorder, Caption(f"{LONG_NAME} v {LONG_NAME}, seed 0"))
    return path


@pytest.fixture
def long_page(open_page, long_game):
    return open_page(long_game)


def shown_frame(page):
    return int(page.locator("#scrubber").input_value())


def go_to(page, frame):
    page.locator("#scrubber").fill(str(frame))


def resize(page, width):
    page.set_viewport_size({"width": width, "height": 640})


def test_each_name_is_explained_in_place_and_stored_once(long_page, long_game):
    for part, words in [
        ("#doing", "go for a near ball"),
        ("#because", MARKUP),
        ("#terms", "the chance that it scores"),
        ("#plans", "fly to the ball"),
        ("#behaviours", MARKUP),
    ]:
        expect(long_page.locator(part)).to_contain_text(words)
    assert long_page.locator("img").count() == 0
    data = re.search('octet-stream">(.*)</script>', long_game.read_text(encoding="utf-8"))[1]
    assert gzip.decompress(base64.b64decode(data)).count(b"go for a near ball") == 1


def test_the_legend_is_the_bots_own_and_its_red_is_readable(long_page):
    legend = long_page.locator(".bot-legend li")
    assert legend.all_inner_texts() == [f"{LONG_NAME} (1) draws", " their shot", f"Aa {MARKUP}"]
    reds = long_page.locator("#above").evaluate("""canvas => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const isRed = (_, i) => i % 4 == 1 && data[i - 1] > 200 && data[i] == data[i + 1];
        return [...data.filter(isRed)];
    }""")
    assert len(reds) > 100
    assert min(reds) > 80  # of green: pure red is too dark on the turf


def test_drawings_name_their_car_and_one_cars_can_be_shown_alone(long_page):
    def written():
        return {label["text"] for label in texts(long_page)} - {"1", "2"}

    both = written()
    assert {"1: label 0", "2: mine", "(1)", "(2)"} <= both
    only = long_page.get_by_role("button", name="Only").nth(1)
    only.click()
    assert written() == {"mine"}
    only.click()
    assert written() == both


@pytest.mark.parametrize("width", [320, 600])
def test_a_click_on_a_goals_mark_opens_that_goal(long_page, width):
    resize(long_page, width)
    for goal in (0, 19, 20, 39, 40):
        long_page.locator("#marks .goal").nth(goal).click()
        assert shown_frame(long_page) == max(0, GOAL_FRAMES[goal] - 120)


@pytest.mark.parametrize(
    ("start", "stops"),
    [(0, [0, 280, 480]), (350, [400, 480]), (399, [400]), (7810, [7880, 7980, 7980])],
)
def test_n_never_skips_a_goal(long_page, start, stops):
    go_to(long_page, start)
    assert [(press(long_page, "n"), shown_frame(long_page))[1] for _ in stops] == stops


def test_the_list_of_goals_follows_play(long_page):
    go_to(long_page, GOAL_FRAMES[19] - 50)
    current = long_page.locator("#goals [aria-current]")
    expect(current).to_contain_text("20. 20-0")
    expect(current).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("width", [320, 600, 1400])
def test_long_names_and_labels_are_whole_and_nothing_scrolls_sideways(long_page, width):
    resize(long_page, width)
    go_to(long_page, 1)
    expect(long_page.locator(".car .label").nth(1)).to_have_text(LONG_LABEL)
    for part in long_page.locator("html, aside, #title, #asked, .name, .label").all():
        assert part.evaluate("part => part.scrollWidth <= part.clientWidth")


def test_a_narrow_page_keeps_still_as_why_changes_and_scrolls_from_the_field(long_page):
    resize(long_page, 320)
    long_page.mouse.move(160, 200)
    long_page.mouse.wheel(0, 9000)
    long_page.wait_for_function("scrollY + innerHeight >= document.documentElement.scrollHeight")
    before = long_page.locator("#why").bounding_box()["y"]
    assert before < 640
    for _ in range(3):
        press(long_page, "ArrowRight")
        assert long_page.locator("#why").bounding_box()["y"] == before


def test_a_click_that_slips_keeps_following_and_a_drag_does_not(page):
    follow = page.get_by_role("button", name="Follow").first
    follow.click()
    for slip, holds in ((3, "true"), (30, "false")):
        page.mouse.move(300, 200)
        page.mouse.down()
        page.mouse.move(300 + slip, 201, steps=3)
        page.mouse.up()
        expect(follow).to_have_attribute("aria-pressed", holds)


def test_the_judges_graph_shows_who_is_ahead_and_leads_to_its_swings(long_page):
    assert long_page.locator("#swings button").all_inner_texts()[0].startswith("1. blue +0.")
    assert long_page.locator("#swings button").count() == 2
    press(long_page, "s")
    assert 2940 <= shown_frame(long_page) < 3000
    graph = long_page.locator("#graph").bounding_box()
    long_page.locator("#graph").click(position={"x": graph["width"] * 0.35, "y": 5})
    assert shown_frame(long_page) == pytest.approx(3150, abs=20)
    side, value = long_page.locator("#value").inner_text().split()
    assert side == "blue"
    assert float(value) > 0.5
    peak = graph["y"] + graph["height"] / 2 * (1 - float(value))
    assert long_page.locator("#area0").bounding_box()["y"] == pytest.approx(peak, abs=1)


def test_why_never_lags_the_label(pool):
    players = [Player(read_bot("tangent").with_settings({"rehearsal": False}), 0)]
    session = Session(players, Rules(), Conditions(), 0, pool, drawings=True)
    frame, shown = session.frame, set()
    for y in (3000, 900, 3000, 900):
        place(session, Ball((0, y, BALL_REST)), driving(0, 0, 1.57, 0, 33))
        for _ in range(41):
            session.tick()
            shown.add((frame.labels[0], frame.explanations[0]["chosen"]))
    assert shown == {("track_ball", "track_ball"), ("chase", "chase")}
