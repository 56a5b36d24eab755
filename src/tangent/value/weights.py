"""`tangent fit value` refits these. The tuple that reads each table explains it."""

MENACE = {
    "base": -5.9,
    "corner": 2.09,
    "far_side": 0.24,
    "height": 0.76,
    "pace": 1.46,
    "flight": -1.33,
    "stretch": 2.42,
}
FLICK = {
    "base": 2.82,
    "committed": -17.0,
    "gap": 20.9,
    "clearance": 21.7,
    "facing": -4.71,
    "run": -7.6,
    "run_facing": 5.16,
    "retreat": 2.23,
    "detour": -1.28,
    "warning": -3.81,
    "corner": 3.53,
    "height": 3.12,
    "flight": -4.24,
}
OUR_BALL = {
    "first": 0.044,
    "territory": -0.129,
    "sight": 1.63,
    "open_goal": -0.009,
    "outrun": -0.061,
    "pressed": -0.287,
    "run_up": 0.251,
    "rolling": 0.008,
    "runaway": -0.224,
    "high": -0.132,
}
THEIR_BALL = {
    "first": 0.016,
    "territory": 0.034,
    "sight": 0.355,
    "open_goal": 0.048,
    "outrun": 0.11,
    "pressed": -0.027,
    "run_up": 0.06,
    "rolling": 0.05,
    "runaway": -0.026,
    "high": -0.018,
}
OUR_TEAMS_BALL = {
    "first": 0.065,
    "territory": 0.058,
    "sight": 0.418,
    "open_goal": 0.044,
    "outrun": 0.079,
    "pressed": -0.068,
    "run_up": 0.1,
    "rolling": 0.058,
    "runaway": 0.083,
    "high": -0.041,
}
THEIR_TEAMS_BALL = {
    "first": -0.081,
    "territory": 0.053,
    "sight": 0.39,
    "open_goal": -0.008,
    "outrun": 0.13,
    "pressed": -0.041,
    "run_up": 0.041,
    "rolling": 0.027,
    "runaway": -0.017,
    "high": -0.034,
}
CARRY = {
    "promise": 0.181,
}
COVER = {
    "tank": 0.42,
    "outrun": -0.18,
    "outrun_covered": -0.05,
    "press": 0.32,
    "second_ball": 0.18,
    "open_goal": -0.32,
    "open_goal_covered": -0.12,
    "backed_in": -0.35,
    "room": -0.04,
    "room_behind": -0.02,
    "pace": 0.06,
    "crowding": -0.2,
    "wall": -0.8,
}
