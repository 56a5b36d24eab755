"""The game's imperfections, as the host imitates them, and what is left out when nobody watches."""

from collections import Counter
from itertools import pairwise
from math import dist, pi

import click
from click.testing import CliRunner
from pytest import approx

from tangent_lab.cli import host_options
from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.scenarios.layout import Ball, Car, driving
from tests.lab.helpers import OUT_OF_THE_WAY, advance, place

SAYS_A_SLICE = """
piece = self.get_ball_prediction_struct().slices[{}]
at = piece.physics.location
self.say(f"{{piece.game_seconds}} {{at.x}} {{at.y}} {{at.z}}")
"""


def test_at_60_fps_packets_and_controls_pass_only_on_uneven_frames(start, write_bot):
    session = start(write_bot("return Controls(steer=packet.game_info.frame_num / 1e4)"), fps=60)
    acting = {}  # the frame of each packet, and that on which its answer first acted
    session.observers.append(lambda f: acting.setdefault(round(f.controls[0][1] * 1e4), f.number))
    advance(session, 600)
    del acting[0]
    gaps = Counter(b - a for a, b in pairwise(acting))
    assert set(gaps) == {1, 2, 3} and gaps[2] > 0.7 * len(acting)
    assert len(acting) == approx(300, abs=6)
    assert all(acting[packet] == following for packet, following in pairwise(acting))


def test_an_approximate_prediction_is_right_in_flight_and_off_after_a_bounce(start, write_bot):
    def miss(bot, error):
        session = start(bot, prediction_error=error)
        place(session, Ball((0, 0, 900), (800, 300, 0)))
        advance(session, 1)
        when, *predicted = map(float, session.frame.labels[0].split())
        advance(session, round(120 * (when - session.info.seconds_elapsed)))
        return dist(predicted, (session.ball.x, session.ball.y, session.ball.z))

    soon, late = write_bot(SAYS_A_SLICE.format(60)), write_bot(SAYS_A_SLICE.format(180))
    assert miss(soon, 0.03) < 1 and miss(late, 0) < 0.1
    assert 10 < miss(late, 0.03) < 60


def test_the_prediction_of_a_carried_ball_stays_with_the_ball(start, write_bot):
    session = start(write_bot(SAYS_A_SLICE.format(0) + "return Controls(throttle=0.05)"))
    place(session, Ball((5, -2000, 150), (0, 600, 0)), driving(0, -2000, pi / 2, 600, 0))
    misses, touches = [], []

    def watch(frame):
        when, *predicted = map(float, frame.labels[0].split())
        touches.extend(frame.touches)
        if when == session.info.seconds_elapsed:
            misses.append(dist(predicted, (session.ball.x, session.ball.y, session.ball.z)))

    session.observers.append(watch)
    advance(session, 120)
    assert len(touches) > 20 and max(misses) < 4


def test_debounced_wheels_leave_at_once_in_a_jump_and_land_late(start, write_bot):
    def changes(bot, car, debounce):
        session, flags = start(bot, debounce=debounce), []
        place(session, OUT_OF_THE_WAY, car)
        session.observers.append(lambda f: flags.append(f.packet.game_cars[0].has_wheel_contact))
        advance(session, 90)
        return [tick for tick, (a, b) in enumerate(pairwise(flags)) if a != b]

    dropped = Car((0, 0, 100), (0, 0, 0))
    assert changes("idle", dropped, 3) == [tick + 3 for tick in changes("idle", dropped, 0)] != []
    jumper = write_bot("return Controls(jump=self.ticks > 20)"), driving(0, 0, 0, 0, 0)
    assert changes(*jumper, 3) == [21] and changes(*jumper, 0) > [21]


def test_like_game_gives_defaults_that_options_override_and_that_can_be_typed_again():
    seen = []
    command = click.command()(host_options.host(lambda conditions: seen.append(conditions)))
    CliRunner().invoke(command, ["--like-game", "--fps", "120", "--delay", "0-2"])
    CliRunner().invoke(command, host_options.host_arguments(seen[0]))
    assert seen == [Conditions(delay=(0, 2), prediction_error=0.03, debounce=3)] * 2


def test_a_bot_draws_and_explains_only_as_much_as_is_watched(pool, write_bot):
    bot = write_bot(
        """
        self.say(self.shown)
        self.renderer.draw_line_3d((0, 0, 0), (1, 1, 1), self.renderer.red())
        return Controls(throttle=self.shown)
        """,
        methods="""
        asked = 0

        def init_match_config(self, config):
            self.shown = config.enable_rendering

        def explain(self):
            self.asked += 1
            return {"asked": self.asked}
        """,
    )

    def seen(**watching):
        players = [Player(read_bot(bot), 0), Player(read_bot("idle"), 1)]
        session = Session(players, Rules(), Conditions(), 0, pool, **watching)
        advance(session, 240)
        frame = session.frame
        shapes = sum(map(len, frame.drawings[0].values()))
        assert not session.links[0].health.errors
        return frame.controls[0][0], frame.labels[0], shapes, frame.explanations

    assert seen() == (0, "", 0, [None, None])
    assert seen(labels=True) == (1, "True", 0, [None, None])
    assert seen(drawings=True) == (1, "True", 2, [{"asked": 20}, None])
