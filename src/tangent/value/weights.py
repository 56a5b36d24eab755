"""`tangent fit value` refits these. The tuple that reads each table explains it.

The columns of `BALL` are for our ball and theirs, and then the same in teams. Those of `COVER` are
for a car alone, a first man with a teammate behind and with none, a supporter and a guard.
"""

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
    "base": 2.63,
    "committed": -16.3,
    "gap": 21.8,
    "clearance": 19.5,
    "facing": -4.2,
    "run": -7.55,
    "run_facing": 5.63,
    "retreat": 1.43,
    "detour": -5.68,
    "warning": -1.98,
    "corner": 3.48,
    "height": 4.38,
    "flight": -4.71,
}
BALL = {
    "first": (0.202, -0.023, 0.06, -0.133),
    "territory": (0.066, 0.012, 0.057, 0.04),
    "sight": (0.709, 0.236, 0.32, 0.287),
    "corner": (-0.549, 0.018, -0.079, -0.002),
    "beaten": (-0.018, 0.017, -0.026, 0.099),
    "open_net": (-0.069, 0.141, 0.33, -0.011),
    "breakaway": (0.177, 0.138, 0.245, 0.066),
    "outrun": (0.022, 0.05, -0.005, 0.093),
    "contested": (-0.534, 0.072, -0.11, 0.04),
    "run_up": (0.438, 0.157, 0.189, 0.126),
    "runaway": (-0.133, 0.001, 0.039, 0.012),
    "high": (-0.055, 0.054, 0.016, 0.017),
}
CARRY = {
    "promise": 0.353,
}
COVER = {
    "tank": (0.42, 0.6, 0.4, 0.6, 0.65),
    "outrun": (-0.15, -0.05, -0.4, -0.05, -0.4),
    "press": (0.32, 0.4, 0.24, 0.28, 0.06),
    "open_goal": (-0.32, -0.12, -0.45, -0.12, -0.35),
    "backed_in": (-0.35, -0.35, -0.35, -0.35, -0.35),
    "room": (-0.04, -0.06, -0.02, -0.02, 0.0),
    "depth": (0.0, 0.0, 0.1, 0.0, 0.5),
    "pace": (0.04, 0.07, 0.04, 0.07, 0.06),
    "crowding": (0.0, -0.2, -0.1, -0.2, -0.2),
    "wall": (-0.8, -0.8, -0.8, -0.8, -0.8),
}
