"""Each term of the evaluator, on a situation whose answer is plain."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tangent.control.flicking import STEPS
from tangent.control.gathering import FITTED
from tangent.control.route import Route
from tangent.physics.vectors import Vec3
from tangent.reach.race import RaceTimer
from tangent.strikes.flick import Flick
from tangent.strikes.gather import Gather
from tangent.strikes.hit.driving import Way
from tangent.strikes.hit.plan import Hit
from tangent.tuning import Tuning
from tangent.value.catalogue import TERMS
from tangent.value.evaluator import Evaluator
from tangent.value.outcome import Outcome, Term
from tests.bot.builders import NORTH, SOUTH, ball, car, predicted, rival, world

TUNING = Tuning()
EVALUATOR = Evaluator(TERMS, TUNING)
KEEPER = rival(0, 5000)
AT_GOAL, WIDE, SLOW = (0, 2600, 300), (2600, 0, 300), (0, 1200, 0)


def outcome(velocity, *others, at=(0, 2000), time=0.5, me=None, spent=0, lead=0.0, **fields):
    """We hit a still ball at `time`, and it leaves with `velocity`."""
    me = me or car(at[0], at[1] - 700, speed=1200)
    now = world(me, ball(*at), *others, **fields)
    spot = now.ball.position
    plan = Hit(way=Way.DODGE, time=time, ball=spot, point=spot, route=Route(spot), lead=lead)
    after = car(at[0], at[1] - 150, speed=1000, boost=me.boost - spent)
    path = predicted(ball(*at, velocity=velocity), time)
    return Outcome(now, RaceTimer().update(now), time, after, path, plan)


def terms(*arguments, **options):
    return EVALUATOR.explain(outcome(*arguments, **options))


def worth(touch, evaluator=EVALUATOR):
    return sum(evaluator.explain(touch).values())


def test_a_shot_at_an_empty_net_is_nearly_a_goal_and_a_tame_one_at_the_keeper_is_not():
    assert terms(AT_GOAL, rival(0, -4000))["shot"] > 0.7
    assert terms(SLOW, KEEPER)["shot"] < 0.1


def test_a_flick_by_the_post_is_worth_more_than_a_soft_pop_in_front_of_the_keeper():
    def flicked(velocity):
        hit = outcome(velocity, KEEPER, at=(0, 2700, 200), time=0.2)
        moment = {"time": hit.time, "ball": hit.plan.ball, "route": hit.plan.route, "lead": 0.2}
        plan = Flick(**moment, moves=STEPS, place=(60, 0), set_up=0, speed=2000)
        return worth(hit._replace(plan=plan))

    assert flicked((600, 2500, 600)) > flicked((0, 600, 300)) + 0.1


def test_a_fierce_high_shot_troubles_a_keeper_more_than_a_low_one():
    assert terms((620, 2900, 750), KEEPER)["shot"] > terms((410, 1900, 0), KEEPER)["shot"] + 0.15


@pytest.mark.parametrize("side", [-1, 1])
def test_a_shot_by_the_post_troubles_a_keeper_more_than_one_down_the_middle(side):
    by_the_post, middle = (terms((side * x, 2900, 750), KEEPER)["shot"] for x in (620, 0))
    assert by_the_post > middle + 0.15


def test_an_own_goal_is_worse_than_anything_else():
    assert sum(terms((0, -3000, 300), at=(0, -3000)).values()) < -0.7


def test_the_next_touch_goes_to_whoever_the_ball_is_sent_to():
    waiting = rival(3000, 2000, 3.14)
    given_away, kept = terms(WIDE, waiting), terms((-600, 300, 0), waiting)
    assert given_away["their next touch"] < -0.02 < kept["their next touch"]
    assert kept["our next touch"] > given_away["our next touch"] + 0.1


def test_a_later_touch_is_charged_by_the_second():
    soon, late = (terms(SLOW, KEEPER, time=time)["time"] for time in (0.5, 1.5))
    assert soon - late == pytest.approx(TUNING.time_cost)


def test_the_last_of_the_tank_is_dearer_than_the_first():
    def cost(boost):
        return terms(WIDE, KEEPER, me=car(0, 1300, boost=boost), spent=20)["boost"]

    assert cost(20) < cost(100) < 0 == terms(WIDE, KEEPER)["boost"]


def test_a_touch_that_an_opponent_will_beat_us_to_is_charged_and_a_free_one_is_not():
    assert terms(AT_GOAL, rival(0, 2300, SOUTH, 1200), time=1.0)["lost race"] < -0.3
    assert terms(AT_GOAL, KEEPER)["lost race"] == pytest.approx(0, abs=0.01)


def test_a_long_jump_before_the_opponent_has_shot_is_charged():
    shooter = rival(0, 2300, SOUTH, 1200)
    assert terms(WIDE, shooter, time=1.0, lead=0.9)["blind jump"] < -0.3
    assert terms(WIDE, shooter, time=1.0, lead=0.2)["blind jump"] == 0


def test_not_shooting_is_charged_only_while_the_net_is_open():
    assert terms(WIDE)["directness"] < -0.5
    assert terms(WIDE, KEEPER)["directness"] == 0


def test_no_net_counts_as_open_from_our_own_corner():
    assert (
        terms(WIDE, at=(3000, -4000, 600))["high ball"]
        == 0
        < terms(WIDE, at=(0, 2000, 600))["high ball"]
    )


def test_behind_at_full_time_a_touch_must_keep_the_ball_up():
    def last_ball(velocity):
        return terms(velocity, KEEPER, at=(0, 0, 900), clock=0.0, score=(0, 1))["last ball"]

    assert last_ball((0, 500, -1500)) < -0.3 < last_ball((0, 500, 600))
    assert "last ball" not in terms(WIDE, KEEPER)


@pytest.mark.parametrize(("score", "sign"), [((0, 1), 1), ((1, 0), -1)])
def test_late_in_a_close_match_the_side_behind_minds_a_risk_less(score, sign):
    given_away = terms(WIDE, rival(3000, 2000, 3.14), clock=10.0, score=score)
    assert given_away["daring"] * sign > 0


def carry_worth(boost=60, ahead=15, yaw=NORTH, defender=KEEPER):
    me = car(0, -1000, yaw, 900, boost)
    on_roof = ball(*(me.position + me.forward * ahead)[:2], 150, me.velocity)
    now = world(me, on_roof, defender)
    plan = Gather(time=0.0, ball=on_roof.position, route=Route(Vec3()), knack=FITTED)
    held = Outcome(now, RaceTimer().update(now), 0.0, me, now.path, plan)
    return EVALUATOR.explain(held)["carry"]


def test_a_carry_needs_the_ball_on_the_roof_a_tank_room_and_a_way_to_goal():
    best = carry_worth()
    assert best > 0.8 * TUNING.catch_worth
    assert carry_worth(ahead=400) < 0.05 * best
    assert carry_worth(boost=0) < 0.7 * best
    assert carry_worth(yaw=SOUTH) < 0.5 * best
    assert carry_worth(defender=rival(0, -300, SOUTH, 1000)) < 0.3 * best


def test_a_new_term_takes_one_line_to_register():
    midfield = Term(lambda outcome, tuning: {"midfield": -abs(outcome.car.position.x) / 1e4})
    wide = outcome(SLOW, KEEPER, at=(2000, 0))
    extended = Evaluator((*TERMS, midfield), TUNING)
    assert extended.explain(wide)["midfield"] == -0.2
    assert worth(wide, extended) == pytest.approx(worth(wide) - 0.2)


speeds = st.floats(-3500, 3500)
spots = st.tuples(st.floats(-3000, 3000), st.floats(-4000, 4800), st.floats(94, 1500))
rivals = st.builds(rival, st.floats(-3000, 3000), st.floats(-5000, 5000), st.floats(-3, 3))


@given(
    st.tuples(speeds, speeds, speeds),
    st.lists(rivals, max_size=1),
    spots,
    st.floats(0, 3),
    st.floats(0, 60),
    st.sampled_from([(0, 0), (0, 1), (1, 0)]),
)
def test_no_touch_is_worth_more_than_the_ceiling(velocity, others, at, time, spent, score):
    touch = outcome(velocity, *others, at=at, time=time, spent=spent, clock=10.0, score=score)
    assert worth(touch) <= EVALUATOR.ceiling(time, touch.world, touch.race) + 1e-9


def test_the_ceiling_is_nearly_met_by_a_tap_in():
    tap_in = outcome((0, 3000, 0), at=(0, 4900), time=0.1)
    assert worth(tap_in) > EVALUATOR.ceiling(0.1, tap_in.world, tap_in.race) - 0.05


def test_a_catch_that_fails_is_worth_a_second_try_only_with_time_in_hand():
    def second_try(defender):
        fumble = outcome((1000, 0, 0), defender, at=(0, -1000))
        plan = Gather(time=0.5, ball=Vec3(0, -1000, 93), route=Route(Vec3()), knack=FITTED)
        return EVALUATOR.explain(fumble._replace(plan=plan))["second try"]

    assert second_try(rival(0, 3000, NORTH, 1000)) > 0.15
    assert second_try(rival(0, 200, SOUTH, 1200)) < 0.05
