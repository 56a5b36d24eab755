from tangent.reach.race import RaceTimer
from tests.bot.builders import SOUTH, ball, car, played, rival, world


def test_a_ball_that_an_opponent_only_stands_behind_is_taken():
    start = world(car(0, -4000), ball(-1500, -1000), rival(-1500, -400))
    balls = [thought.situation.world.ball for thought in played(start, 6.0, rehearsal_ticks=80)]
    assert max(seen.velocity.length() for seen in balls) > 500


def test_an_opponent_that_sets_off_at_last_is_believed_again_at_once():
    timer, start = RaceTimer(), world(car(0, -4000), ball(0, 0), rival(0, 900))
    for tick in range(150):
        idle = timer.update(start._replace(time=tick / 60)).their_time - tick / 60
    going = start._replace(time=2.6, opponents=(rival(0, 700, SOUTH, 700),))
    assert idle > 2.5
    assert timer.update(going).their_time - 2.6 < 1.0
