"""Made by `tangent fit value`. `shot.Menace` and `possession.Chances` explain each."""

MENACE = {
    "base": -5.8,
    "corner": 2.63,
    "far_side": 0.28,
    "height": 0.57,
    "pace": 1.15,
    "flight": -1.27,
    "stretch": 1.94,
}
CHANCES = {
    "first": 0.02,
    "territory": 0.04,
    "sight": 0.42,
    "open_goal": 0.39,
    "room": -0.04,
    "onward": 0.0,
    "cramped": -0.02,
}
EXTRAS = {
    "tank": 0.34,
    "carry": 0.54,
}
