"""Kickoffs, goals, the clock and overtime."""

from itertools import groupby

from pytest import approx

from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.frame import Phase
from tangent_lab.host.referee import referee
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.scenarios.layout import BALL_REST, Ball
from tests.lab.helpers import place

INTO_ORANGE_NET = Ball((700, 5000, BALL_REST), (0, 2000, 0))


def play(pool, rules, ball=None, when=lambda frame: False, cfg="idle"):
    """Places `ball` the first time that `when` holds. Returns each spell's flags and its ticks."""
    players = [Player(read_bot(cfg), team) for team in (0, 1)]
    session, flags, balls = Session(players, rules, Conditions(), 0, pool), [], [ball]

    def watch(frame):
        info = frame.packet.game_info
        flags.append((frame.phase, info.is_round_active, info.is_kickoff_pause))
        if balls and when(frame):
            place(session, balls.pop())

    session.observers.append(watch)
    referee(session)
    return session.frame.packet, [(*key, len(list(ticks))) for key, ticks in groupby(flags)]


def test_an_untouched_kickoff_times_out_and_only_then_the_clock_runs(pool):
    packet, spells = play(pool, Rules(seconds=2, overtime=False))
    assert spells == [
        (Phase.COUNTDOWN, False, False, 360),
        (Phase.KICKOFF, True, True, 240),
        (Phase.KICKOFF, True, False, 360),
        (Phase.PLAY, True, False, 240),
        (Phase.ENDED, False, False, 2),
    ]
    assert packet.game_info.is_match_ended and packet.game_info.game_time_remaining == 0


def test_cars_cannot_move_in_the_countdown(start, write_bot):
    session = start(write_bot("return Controls(throttle=1, boost=True)"), rules=Rules())
    car = session.frame.packet.game_cars[0]
    assert car.boost == 34 and abs(car.physics.velocity.y) < 1


def test_a_goal_is_counted_once_and_followed_by_a_kickoff(pool):
    packet, spells = play(pool, Rules(seconds=1), INTO_ORANGE_NET, lambda frame: frame.live)
    assert [team.score for team in packet.teams] == [1, 0]
    assert [spell[0] for spell in spells[2:5]] == [Phase.GOAL, Phase.COUNTDOWN, Phase.KICKOFF]
    assert not packet.game_info.is_overtime


def test_the_last_ball_is_live_until_it_lands(pool):
    _, spells = play(
        pool,
        Rules(seconds=1, overtime=False),
        Ball((0, 0, 1400)),
        lambda frame: frame.packet.game_info.game_time_remaining < 0.01,
    )
    assert spells[2][-1] / 120 == approx(1 + 2.03, abs=0.05)


def test_a_tie_goes_to_sudden_death_whose_countdown_looks_live(pool):
    packet, spells = play(
        pool,
        Rules(seconds=1),
        INTO_ORANGE_NET,
        lambda frame: frame.live and frame.packet.game_info.is_overtime,
    )
    assert spells[4] == (Phase.COUNTDOWN, True, False, 360)
    assert [spell[0] for spell in spells[5:]] == [Phase.KICKOFF, Phase.GOAL, Phase.ENDED]
    assert packet.teams[0].score == 1


def test_a_maximum_score_ends_the_match(pool):
    rules = Rules(mutators={"max_score": "1 Goal"})
    packet, _ = play(pool, rules, INTO_ORANGE_NET, lambda frame: frame.live)
    assert packet.game_info.is_match_ended and packet.game_info.game_time_remaining == 300
