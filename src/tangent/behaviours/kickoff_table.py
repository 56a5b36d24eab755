"""The kickoff book, as `tangent fit kickoffs` wrote it.

Both tables go by spawn: corner, off centre, back. A run-up is under the swing that it is for. A
finish has its prior: the goals that it was worth in the 10 s from the start.
"""

from tangent.control.kickoff import Finish, RunUp

RUN_UPS = (
    {
        -300.0: RunUp(914.0, -0.04, 1.0, 0.4),
        -150.0: RunUp(949.0, -0.13, 1.0, 0.51),
        0.0: RunUp(881.0, 0.2, -1.0, 0.59),
        150.0: RunUp(936.0, 0.09, -1.0, 0.4),
        300.0: RunUp(963.0, 0.02, -1.0, 0.35),
    },
    {
        -300.0: RunUp(922.0, 0.03, 1.0, 0.4),
        -150.0: RunUp(894.0, 0.02, 1.0, 0.33),
        0.0: RunUp(978.0, 0.16, -1.0, 0.32),
        150.0: RunUp(970.0, 0.13, -1.0, 0.38),
        300.0: RunUp(958.0, 0.08, -1.0, 0.33),
    },
    {
        -300.0: RunUp(970.0, -0.05, 1.0, 0.33),
        -150.0: RunUp(1006.0, -0.06, 1.0, 0.27),
        0.0: RunUp(1006.0, 0.1, -1.0, 0.29),
        150.0: RunUp(1004.0, 0.06, -1.0, 0.27),
        300.0: RunUp(972.0, 0.06, -1.0, 0.29),
    },
)
FINISHES = (
    {
        Finish(-50.0, 0.0, 0.0, 0.0, 170.0): 0.4,
        Finish(-65.0, 0.0, 0.0, 0.0, -250.0): 0.25,
        Finish(-35.0, 0.17, 0.02, 1.0, -240.0): 0.11,
    },
    {
        Finish(20.0, 0.1, 0.0, -1.3, 370.0): 0.39,
        Finish(15.0, 0.15, 0.0, -1.2, 380.0): 0.32,
        Finish(-5.0, 0.13, 0.0, -0.8, 440.0): 0.21,
    },
    {
        Finish(45.0, 0.18, 0.0, -1.1, -140.0): 0.29,
        Finish(60.0, 0.1, 0.01, -1.0, -390.0): 0.26,
        Finish(45.0, 0.15, 0.0, -1.1, -320.0): 0.22,
    },
)
