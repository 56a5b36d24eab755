"""`tangent fit value` refits these. The tuple that reads each table explains it."""

MENACE = {
    "base": -5.8,
    "corner": 2.28,
    "far_side": 0.28,
    "height": 0.86,
    "pace": 1.31,
    "flight": -1.47,
    "stretch": 1.91,
}
FLICK = {
    "base": 4.57,
    "committed": -16.3,
    "gap": 18.7,
    "clearance": 22.0,
    "facing": -4.69,
    "run": -8.54,
    "run_facing": 4.85,
    "retreat": 1.25,
    "detour": -4.86,
    "warning": -1.33,
    "corner": 3.27,
    "height": 2.31,
    "flight": -4.72,
}
BLOCK = {
    "base": -4.58,
    "stretch": 4.01,
    "overhead": 5.08,
    "grounded": 1.32,
    "spent": -5.45,
    "facing": 1.18,
}
CHANCES = {
    "first": 0.0,
    "territory": 0.06,
    "siege": 0.13,
    "sight": 0.55,
    "open_goal": 0.16,
    "onward": 0.05,
    "cramped": 0.0,
    "outrun": 0.12,
    "rolling": 0.06,
}
EXTRAS = {
    "tank": 0.19,
    "carry": 0.29,
}
COVER = {
    "tank": 0.42,
    "outrun": -0.2,
    "outrun_covered": -0.05,
    "press": 0.2,
    "second_ball": 0.18,
    "open_goal": -0.32,
    "open_goal_covered": -0.12,
    "backed_in": -0.35,
    "room": -0.04,
    "room_behind": -0.02,
    "pace": 0.04,
    "crowding": -0.2,
    "wall": -0.8,
}
