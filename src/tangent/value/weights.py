"""Made by `tangent fit value`. `shot.Menace` and `possession.Chances` explain each."""

MENACE = {
    "base": -5.8,
    "corner": 2.28,
    "far_side": 0.28,
    "height": 0.86,
    "pace": 1.31,
    "flight": -1.47,
    "stretch": 1.91,
}
CHANCES = {
    "first": 0.05,
    "territory": 0.06,
    "sight": 0.38,
    "open_goal": 0.09,
    "onward": 0.05,
    "cramped": 0.0,
    "outrun": 0.03,
    "stranded": 0.02,
    "rolling": 0.06,
}
EXTRAS = {
    "tank": 0.19,
    "carry": 0.29,
}
